// Drag the share of positives, and watch accuracy reward a system that never looks at an item.

import { chart, lineSample } from "../../widgets/chart/chart.js";
import { slider } from "../../widgets/controls/slider.js";
import { names } from "../../widgets/core/definitions.js";
import { el, write } from "../../widgets/core/dom.js";
import { table } from "../../widgets/core/table.js";
import { matrix } from "../../widgets/matrix/matrix.js";

/**
 * @typedef {object} Balance Each list has one entry for each stop of the slider.
 * @property {number[]} shares Whole percentages, from 0.01.
 * @property {Counts[]} majority
 * @property {{name: string, heights: number[], values: Record<string, string[]>}[]} series
 * @property {Figure} figure
 */

/** @type {Build<{share: number}, Balance>} */
export default function build(root, { share: first }, { bulk, remember, signal }) {
  const { shares, majority, series, figure } = bulk;
  const keys = Object.keys(series[0].values);
  const plot = chart(figure, {
    title: "Accuracy by class balance",
    description:
      "The majority class has accuracy 0.5 when the classes are even, and nears 1 as either takes over. The table gives the values.",
    signal,
  });
  plot.element.dataset.covers = "accuracy";
  const upright = plot.mark("upright");
  const marks = series.map((_, i) => plot.seriesMark(i));
  const values = series.map(() => keys.map((key) => el("span", { "data-metric": key })));
  const counted = matrix();

  /** @param {number} stop */
  function show(stop) {
    plot.place(upright, shares[stop], 0.5);
    counted.show(majority[stop]);
    series.forEach((each, i) => {
      plot.place(marks[i], shares[stop], each.heights[stop]);
      for (const [k, key] of keys.entries()) write(values[i][k], each.values[key][stop]);
    });
  }

  const control = slider({
    label: "Share of positives",
    stops: shares,
    value: first,
    format: (share) => `${Math.round(share * 100)}%`,
    onInput: (_, stop) => show(stop),
    onRelease: (share) => remember({ share }),
  });
  plot.onDrag(control.dragBy((share) => share * 100 - 1));
  show(shares.indexOf(first));

  const scores = table(
    "Scores at this balance",
    ["System", ...keys.map((key) => names[key])],
    series.map(({ name }, i) => [
      el("span", { class: "system" }, lineSample(i), name),
      ...values[i],
    ]),
  );
  root.append(
    plot.element,
    el("div", { class: "stack" }, control.element, scores),
    el("div", { class: "stack" }, el("h3", {}, "Always the majority class"), counted.element),
  );
  return {};
}
