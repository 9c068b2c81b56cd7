// Drag the share of positives, and watch the accuracy of systems that only guess.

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
    title: "Accuracy for each share of positives",
    description:
      "The majority class has accuracy 0.5 when the classes are equal. It gets close to 1 when one class is much larger. The table gives the values.",
    signal,
    part: "balance",
  });
  plot.element.dataset.covers = "accuracy";
  const upright = plot.mark("upright");
  const marks = series.map((_, i) => plot.seriesMark(i));
  const [scores, counted] = [el("div", { "data-part": "balance_scores" }), matrix()];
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
      table("Results at this share", ["System", ...keys.map((key) => names[key])], rows),
    );
  }
  show();

  const ofMajority = stack(el("h3", {}, "Always predict the majority class"), counted.element);
  ofMajority.dataset.part = "majority";
  counted.element.removeAttribute("data-part");
  control.element.dataset.part = "share";
  root.append(plot.element, stack(control.element, scores), ofMajority);
  return {};
}
