// Let one part of a split choose the depth, and see whether the test score can still be trusted.

import { chart, lineSample } from "../../widgets/chart/chart.js";
import { evenStops } from "../../widgets/controls/slider.js";
import { box, el, fill, note, stack, write } from "../../widgets/core/dom.js";
import { grouped } from "../../widgets/core/numbers.js";
import { table } from "../../widgets/core/table.js";
import { LinkState } from "../shared/link-state.js";
import { splitBar } from "./split-bar.js";

/**
 * @typedef {import("./split-bar.js").Part} Part
 * @typedef {{test: string, unused: string, gap: string}} Outcome
 * @typedef {Outcome & {heights: number[], best: number[]}} Choice A part's scores, and its best depths. It chooses the first.
 * @typedef {{choose: Part, choose_size: number, choose_split: number}} State
 *
 * @typedef {object} Bulk
 * @property {number[]} depths
 * @property {number} trained
 * @property {number} unused
 * @property {Record<number, Record<Part, Choice>[]>} splits By size.
 * @property {Record<number, Record<Part, Outcome>>} averages By size.
 * @property {Figure} figure
 */

/** @type {Part[]} */
const PARTS = ["training", "validation", "test"];
const TITLES = { training: "Training", validation: "Validation", test: "Test" };
/** As in the first chart, and a third for validation. */
const SERIES = { training: 0, test: 1, validation: 2 };
const CONCLUSIONS = {
  training:
    "The training items choose a deep tree, which has memorised them. You report its test accuracy, and that number is still fair. But the choice ignores how the tree does on new items.",
  validation:
    "The validation items choose the depth, and the test items play no part in the choice. So the test accuracy is fair. By chance, it is too high in some splits and too low in others.",
  test: "The test items choose the depth. The tree with the best test accuracy was partly lucky. So the accuracy that you report is too high on average, especially with few test items.",
};

/** What each part is used for. @param {Part} part @param {Part} chooser */
function use(part, chooser) {
  const own = { training: "train the trees", validation: "", test: "give the reported accuracy" }[
    part
  ];
  const uses = [part === chooser && "choose the depth", own].filter(Boolean);
  return (part === "training" ? uses.reverse() : uses).join(" and ") || "are not used";
}

/** @param {number[]} best @param {Part} part */
function whichIsBest(best, part) {
  if (best.length === 1) return `depth ${best[0]} is best on the ${part} items`;
  const tied = new Intl.ListFormat("en-GB").format(best.map(String));
  return `depths ${tied} are equally good on the ${part} items, so we take the smallest`;
}

/** @type {Build<State, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  const state = new LinkState(data, remember, show);
  const chooser = state.buttons("choose", PARTS, {
    label: "Choose the depth on",
    caption: "Choose on",
    title: (part) => TITLES[part],
  });
  const sizes = state.buttons("choose_size", Object.keys(bulk.splits).map(Number), {
    label: "Validation and test items, each",
    caption: "Validation, test",
    title: (size) => `${size} each`,
  });
  const splits = bulk.splits[data.choose_size].length;
  const split = state.slider("choose_split", "Split", evenStops(1, splits));

  const keys = PARTS.map((part) => el("span", {}, lineSample(SERIES[part]), TITLES[part]));
  const aside = el("span", { class: "legend" }, keys);
  const plot = chart(bulk.figure, {
    title: "The trees of one split",
    signal,
    aside,
    part: "choose_curves",
  });
  plot.element.dataset.covers = "train_accuracy test_accuracy";
  const curves = PARTS.map(() => plot.shape("curve"));
  for (const [i, part] of PARTS.entries()) curves[i].dataset.share = part;
  const [upright, point] = [plot.mark("upright"), plot.mark()];
  const [bottom, top] = bulk.figure.y.range;
  const bar = el("div", { class: "split-bar", "data-part": "validation" });
  const said = el("p", { class: "chosen", role: "status", "data-covers": "test_accuracy" });
  const [averages, conclusion] = [el("div", { "data-covers": "test_accuracy" }), note()];

  function show() {
    const { choose: by, choose_size: size, choose_split: number } = state.values;
    const now = bulk.splits[size][number - 1];
    const { best, test, unused } = now[by];
    const [depth] = best;
    const uses = Object.fromEntries(PARTS.map((part) => [part, use(part, by)]));
    fill(bar, splitBar({ training: bulk.trained, validation: size, test: size }, uses));
    PARTS.forEach((part, i) => {
      curves[i].setAttribute("d", plot.path(bulk.depths.map((d, j) => [d, now[part].heights[j]])));
      curves[i].classList.toggle("choosing", part === by);
    });
    plot.place(upright, depth, (bottom + top) / 2);
    plot.place(point, depth, now.test.heights[bulk.depths.indexOf(depth)]);
    plot.describe(
      `Accuracy against depth. The curve of the ${by} items is highest at depth ${depth}.`,
    );
    fill(
      said,
      `In split ${number}, ${whichIsBest(best, by)}. You report its test accuracy, `,
      el("b", {}, test),
      `. On ${grouped(bulk.unused)} other new items, its accuracy is `,
      el("b", {}, unused),
      ".",
    );
    const rows = PARTS.map((part) => {
      const outcome = bulk.averages[size][part];
      return [TITLES[part], outcome.test, outcome.unused, outcome.gap.replace("-", "−")];
    });
    const title = `Average of ${splits} splits`;
    const heads = ["Depth chosen on", "Test accuracy", "On new items", "Too high by"];
    const scores = table(title, heads, rows);
    scores.querySelectorAll("tbody tr")[PARTS.indexOf(by)].setAttribute("aria-current", "true");
    fill(
      averages,
      el("h3", {}, title),
      scores,
      el("p", { class: "note" }, "The last column uses the values before rounding."),
    );
    write(conclusion, CONCLUSIONS[by]);
  }

  const parts = {
    choose: chooser,
    choose_size: sizes,
    choose_split: split.element,
    chosen: said,
    averages,
  };
  for (const [name, node] of Object.entries(parts)) node.dataset.part = name;
  const right = stack(box("row settings", chooser, sizes), said, bar, averages, conclusion);
  right.dataset.at = "choose";
  root.append(box("columns", stack(plot.element, split.element), right));
  show();
  return {};
}
