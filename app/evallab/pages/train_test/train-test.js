// Let a tree grow, and compare its accuracy on its training items with its accuracy on new ones.

import { evenStops } from "../../widgets/controls/slider.js";
import { box, el, fill, stack, write } from "../../widgets/core/dom.js";
import { grouped, nearest } from "../../widgets/core/numbers.js";
import { LinkState } from "../shared/link-state.js";
import { gapChart, spreadChart } from "./charts.js";
import { scoreboard } from "./scoreboard.js";
import { splitBar } from "./split-bar.js";

/**
 * @typedef {import("./scoreboard.js").Scores} Scores
 * @typedef {{average: Scores, splits: (Scores & {interval: string[]})[], range: string[]}} Setting
 * @typedef {{depth: number, size: number, split: number}} Choice
 *
 * @typedef {object} Bulk
 * @property {number[]} depths
 * @property {number[]} sizes
 * @property {Record<string, Setting>} settings By "depth:size".
 * @property {Record<number, Figure>} depthFigures
 * @property {Figure} spreadFigure
 */

/** @type {Build<Choice, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  const state = new LinkState(data, remember, show);
  const choice = state.values;
  const setting = () => bulk.settings[`${choice.depth}:${choice.size}`];
  const splits = setting().splits.length;
  const depth = state.slider("depth", "Depth of the tree", bulk.depths);
  const split = state.slider("split", "Random split", evenStops(1, splits));
  const sizes = state.buttons("size", bulk.sizes, {
    label: "Test items",
    caption: "Test items, m",
  });
  const byDepth = gapChart(bulk.depthFigures[choice.size], "Accuracy at each depth", signal);
  byDepth.onDrag(depth.dragBy((at) => nearest(bulk.depths, at)));
  const spread = spreadChart(bulk, splits, signal);
  const average = el("div", { class: "scoreboard average", "data-part-group": true });
  const single = el("div", {
    class: "scoreboard single",
    "data-part": "single",
    "data-title": "One split",
  });
  const luck = el("p", { class: "note luck", "data-covers": "test_accuracy" });
  const bar = el("div", { class: "split-bar", "data-part": "split" });

  function show() {
    const now = setting();
    const run = now.splits[choice.split - 1];
    const [training, test] = [run.train[1], choice.size];
    byDepth.redraw(bulk.depthFigures[choice.size].traces);
    byDepth.show(choice.depth, `At depth ${choice.depth}`, now.average);
    spread.show(choice);
    fill(bar, splitBar({ training, test }));
    const ofAll = `Average of ${splits} splits, at depth ${choice.depth}`;
    const ofOne = `Split ${choice.split} alone: n = ${grouped(training)} training items, m = ${test} test items`;
    fill(average, scoreboard(ofAll, now.average, false));
    fill(single, scoreboard(ofOne, run, true));
    write(
      luck,
      `Across the splits, test accuracy goes from ${now.range.join(" to ")}. For this split alone, the 95% Wilson interval is ${run.interval.join(" to ")}.`,
    );
  }

  depth.element.dataset.part = "depth";
  sizes.dataset.part = "size";
  split.element.dataset.part = "random_split";
  const ofSplits = stack(box("splitting", sizes, split.element), bar, spread.element, single, luck);
  ofSplits.dataset.at = "splits";
  const ofDepths = stack(box("main-slider", depth.element), byDepth.element, average);
  root.append(box("columns", ofDepths, ofSplits));
  show();
  return {};
}
