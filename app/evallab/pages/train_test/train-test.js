// Let a tree grow, and watch its score on its training items part from its score on new ones.

import { evenStops } from "../../widgets/controls/slider.js";
import { box, coveredBy, el, equation, fill, stack, write } from "../../widgets/core/dom.js";
import { grouped, nearest } from "../../widgets/core/numbers.js";
import { fraction, readout } from "../../widgets/worked/worked.js";
import { LinkState } from "../shared/link-state.js";
import { depthChart, spreadChart } from "./charts.js";
import { splitBar } from "./split-bar.js";

/**
 * @typedef {import("../../widgets/core/dom.js").Child} Child
 * @typedef {[number, number, number]} Score Right answers, items, and the accuracy to three places.
 * @typedef {{train: Score, test: Score, gap: string}} Scores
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

/** Shows both accuracies and their gap. @param {string} title @param {Scores} scores @param {boolean} withCounts */
function scoreboard(title, scores, withCounts) {
  /** @param {string} name @param {Child} line @param {Child} [below] */
  const entry = (name, line, below) =>
    el("div", {}, el("span", { class: "note" }, name), equation(line), below);
  /** @param {string} key @param {Score} score */
  const accuracy = (key, [right, items, value]) => [
    withCounts && coveredBy(key, fraction(right, items), " ="),
    readout(key, "", { result: value.toFixed(3), reason: "" }).element,
  ];
  const gap = readout("gap", "", { result: scores.gap, reason: "" }).element;
  gap.dataset.covers = "gap train_accuracy test_accuracy";
  const exact = el(
    "span",
    { class: "note", "data-covers": gap.dataset.covers },
    "from exact values",
  );
  return [
    el("h2", {}, title),
    entry("Training accuracy", accuracy("train_accuracy", scores.train)),
    entry("Test accuracy", accuracy("test_accuracy", scores.test)),
    entry("Gap", gap, !withCounts && exact),
  ];
}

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
  const byDepth = depthChart(bulk, signal);
  byDepth.onDrag(depth.dragBy((at) => nearest(bulk.depths, at)));
  const spread = spreadChart(bulk, splits, signal);
  const [average, single] = [box("scoreboard average"), box("scoreboard single")];
  const luck = el("p", { class: "note luck", "data-covers": "test_accuracy" });
  const bar = box("split-bar");

  function show() {
    const now = setting();
    const run = now.splits[choice.split - 1];
    const [training, test] = [run.train[1], choice.size];
    byDepth.show(choice, now.average);
    spread.show(choice);
    fill(bar, splitBar({ training, test }));
    const ofAll = `Average of ${splits} splits, at depth ${choice.depth}`;
    const ofOne = `Split ${choice.split} alone: n = ${grouped(training)} training items, m = ${test} test items`;
    fill(average, scoreboard(ofAll, now.average, false));
    fill(single, scoreboard(ofOne, run, true));
    write(
      luck,
      `The splits score from ${now.range.join(" to ")} on their test items. This one alone gives a 95% Wilson interval of ${run.interval.join(" to ")}.`,
    );
  }

  const ofSplits = stack(box("splitting", sizes, split.element), bar, spread.element, single, luck);
  ofSplits.dataset.at = "splits";
  const ofDepths = stack(box("main-slider", depth.element), byDepth.element, average);
  root.append(box("columns", ofDepths, ofSplits));
  show();
  return {};
}
