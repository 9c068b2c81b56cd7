// Give a spam filter more messages to learn from, and watch the gap close.

import { box, el, fill, stack } from "../../widgets/core/dom.js";
import { grouped, nearest } from "../../widgets/core/numbers.js";
import { LinkState } from "../shared/link-state.js";
import { gapChart } from "./charts.js";
import { scoreboard } from "./scoreboard.js";
import { splitBar } from "./split-bar.js";

/**
 * @typedef {object} Bulk
 * @property {number[]} sizes
 * @property {Record<number, import("./scoreboard.js").Scores>} averages By size.
 * @property {number} splits
 * @property {number} tested
 * @property {Figure} figure
 */

/** @type {Build<{messages: number}, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  const state = new LinkState(data, remember, show);
  const control = state.slider("messages", "Training messages", bulk.sizes, grouped);
  control.element.dataset.part = "messages";
  const plot = gapChart(bulk.figure, "Accuracy for each training size", signal);
  plot.onDrag(control.dragBy((power) => nearest(bulk.sizes.map(Math.log10), power)));
  const average = el("div", { class: "scoreboard average", "data-part-group": true });
  const bar = el("div", { class: "split-bar", "data-part": "split" });

  function show() {
    const { messages } = state.values;
    const [scores, learned] = [bulk.averages[messages], `${grouped(messages)} training messages`];
    plot.show(Math.log10(messages), `With ${learned}`, scores);
    fill(average, scoreboard(`Average of ${bulk.splits} splits, with ${learned}`, scores, false));
    fill(bar, splitBar({ training: messages, test: bulk.tested }));
  }
  show();

  const left = stack(box("main-slider", control.element), plot.element);
  root.append(box("columns", left, stack(average, bar)));
  return {};
}
