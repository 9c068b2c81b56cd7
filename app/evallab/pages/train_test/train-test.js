// Let a tree grow, and watch its score on its training items part from its score on new ones.

import { presets } from "../../widgets/controls/controls.js";
import { evenStops, slider } from "../../widgets/controls/slider.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { grouped, nearest } from "../../widgets/core/numbers.js";
import { fraction, readout } from "../../widgets/worked/worked.js";
import { depthChart, spreadChart } from "./charts.js";
import { splitBar } from "./split-bar.js";

/**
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

/** Training accuracy, test accuracy and the gap. @param {string} style @param {boolean} withCounts */
function scoreboard(style, withCounts) {
  const heading = el("h2");
  /** @param {string} key @param {string} name */
  const entry = (key, name) => {
    const [counts, value] = [el("span", { "data-covers": key }), readout(key, "")];
    const line = el("div", { class: "equation" }, withCounts && counts, value.element);
    return { counts, value, element: el("div", {}, el("span", { class: "note" }, name), line) };
  };
  const train = entry("train_accuracy", "Training accuracy");
  const test = entry("test_accuracy", "Test accuracy");
  const gap = entry("gap", "Gap");
  gap.counts.remove();
  const covers = "gap train_accuracy test_accuracy";
  gap.value.element.dataset.covers = covers;
  const exact = el("span", { class: "note", "data-covers": covers }, "from exact values");
  if (!withCounts) gap.element.append(exact);
  return {
    element: el(
      "div",
      { class: `scoreboard ${style}` },
      heading,
      train.element,
      test.element,
      gap.element,
    ),
    /** @param {string} title @param {Scores} scores */
    show(title, scores) {
      write(heading, title);
      for (const [{ counts, value }, [right, items, accuracy]] of /** @type {const} */ ([
        [train, scores.train],
        [test, scores.test],
      ])) {
        fill(counts, fraction(right, items), " =");
        value.show({ result: accuracy.toFixed(3), reason: "" });
      }
      gap.value.show({ result: scores.gap, reason: "" });
    },
  };
}

/** @type {Build<Choice, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  const choice = { ...data };
  const setting = () => bulk.settings[`${choice.depth}:${choice.size}`];
  const { splits } = setting();
  const release = () => remember(choice);
  /** @param {Partial<Choice>} changes */
  const choose = (changes) => {
    Object.assign(choice, changes);
    show();
  };
  /** @param {"depth" | "split"} key @param {string} label @param {number[]} stops */
  const control = (key, label, stops) =>
    slider({
      label,
      stops,
      value: choice[key],
      onInput: (value) => choose({ [key]: value }),
      onRelease: release,
    });
  const depth = control("depth", "Depth of the tree", bulk.depths);
  const split = control("split", "Random split", evenStops(1, splits.length));
  const sizes = presets(
    "Test items",
    Object.fromEntries(bulk.sizes.map((size) => [size, size])),
    (size) => {
      choose({ size });
      release();
    },
  );
  sizes.element.prepend(el("span", { class: "field" }, "Test items, m"));
  const byDepth = depthChart(bulk, choice.size, signal);
  byDepth.onDrag(depth.dragBy((at) => nearest(bulk.depths, at)));
  const spread = spreadChart(bulk, splits.length, signal);
  const [average, single] = [scoreboard("average", false), scoreboard("single", true)];
  const luck = el("p", { class: "note luck", "data-covers": "test_accuracy" });
  const bar = splitBar();
  const trained = grouped(splits[0].train[1]);

  function show() {
    const now = setting();
    const run = now.splits[choice.split - 1];
    sizes.mark((size) => size === choice.size);
    byDepth.show(choice, now.average);
    spread.show(choice);
    bar.show([
      ["training", run.train[1]],
      ["test", choice.size],
    ]);
    average.show(`Average of ${splits.length} splits, at depth ${choice.depth}`, now.average);
    single.show(
      `Split ${choice.split} alone: n = ${trained} training items, m = ${choice.size} test items`,
      run,
    );
    write(
      luck,
      `The splits score from ${now.range.join(" to ")} on their test items. This one alone gives a 95% Wilson interval of ${run.interval.join(" to ")}.`,
    );
  }

  const splitting = el("div", { class: "splitting" }, sizes.element, split.element);
  root.append(
    el(
      "div",
      { class: "columns" },
      el("div", { class: "stack" }, depth.element, byDepth.element, average.element),
      el(
        "div",
        { class: "stack", "data-at": "splits" },
        splitting,
        bar.element,
        spread.element,
        single.element,
        luck,
      ),
    ),
  );
  show();
  return {};
}
