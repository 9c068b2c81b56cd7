// Drag the share of positives, and watch accuracy reward a system that never looks at an item.

import { chart, lineSample } from "../../widgets/chart/chart.js";
import { names } from "../../widgets/core/definitions.js";
import { el, fill, stack } from "../../widgets/core/dom.js";
import { table } from "../../widgets/core/table.js";
import { matrix } from "../../widgets/matrix/matrix.js";
import { LinkState } from "../shared/link-state.js";

/**
 * @typedef {object} Balance Each list has one entry for each stop of the slider.
 * @property {number[]} shares Whole percentages, from 0.01.
 * @property {Counts[]} majority
 * @property {{name: string, heights: number[], values: Record<string, string[]>}[]} series
 * @property {Figure} figure
 */

/** @type {Build<{share: number}, Balance>} */
export default function build(root, data, { bulk, remember, signal }) {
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
  const [scores, counted] = [el("div"), matrix()];
  const state = new LinkState(data, remember, show);
  const asPercent = (/** @type {number} */ share) => `${Math.round(share * 100)}%`;
  const control = state.slider("share", "Share of positives", shares, asPercent);
  plot.onDrag(control.dragBy((share) => share * 100 - 1));

  function show() {
    const stop = shares.indexOf(state.values.share);
    plot.place(upright, shares[stop], 0.5);
    for (const [i, each] of series.entries())
      plot.place(marks[i], shares[stop], each.heights[stop]);
    counted.show(majority[stop]);
    const rows = series.map(({ name, values }, i) => [
      el("span", { class: "system" }, lineSample(i), name),
      ...keys.map((key) => el("span", { "data-metric": key }, values[key][stop])),
    ]);
    fill(
      scores,
      table("Scores at this balance", ["System", ...keys.map((key) => names[key])], rows),
    );
  }
  show();

  root.append(
    plot.element,
    stack(control.element, scores),
    stack(el("h3", {}, "Always the majority class"), counted.element),
  );
  return {};
}
