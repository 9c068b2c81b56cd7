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
    "Chosen on the training items, the tree is a deep one that has memorised them. The score reported is its test score, which is still honest, but the choice takes no account of new items.",
  validation:
    "When the validation items choose, the test items have no say. So the test score is honest: by luck it is too high in some splits, and too low in others.",
  test: "When the test items choose, the best of their many scores is partly the luckiest. So the reported score flatters, and most of all when the test items are few.",
};

/** What each part is used for. @param {Part} part @param {Part} chooser */
function use(part, chooser) {
  const own = { training: "grow the trees", validation: "", test: "give the reported score" }[part];
  const uses = [part === chooser && "choose the depth", own].filter(Boolean);
  return (part === "training" ? uses.reverse() : uses).join(" and ") || "are not used";
}

/** @param {number[]} best @param {Part} part */
function whichIsBest(best, part) {
  if (best.length === 1) return `depth ${best[0]} does best on the ${part} items`;
  const tied = new Intl.ListFormat("en-GB").format(best.map(String));
  return `depths ${tied} tie for best on the ${part} items, so take the shallowest`;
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
    caption: "Held out",
    title: (size) => `${size} each`,
  });
  const splits = bulk.splits[data.choose_size].length;
  const split = state.slider("choose_split", "Split", evenStops(1, splits));

  const keys = PARTS.map((part) => el("span", {}, lineSample(SERIES[part]), TITLES[part]));
  const aside = el("span", { class: "legend" }, keys);
  const plot = chart(bulk.figure, { title: "One split's trees", signal, aside });
  plot.element.dataset.covers = "train_accuracy test_accuracy";
  const curves = PARTS.map(() => plot.shape("curve"));
  for (const [i, part] of PARTS.entries()) curves[i].dataset.part = part;
  const [upright, point] = [plot.mark("upright"), plot.mark()];
  const [bottom, top] = bulk.figure.y.range;
  const bar = box("split-bar");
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
    plot.describe(`Accuracy against depth. The ${by} items' curve is highest at depth ${depth}.`);
    fill(
      said,
      `In split ${number}, ${whichIsBest(best, by)}. You would report its test accuracy, `,
      el("b", {}, test),
      `. On ${grouped(bulk.unused)} new items that played no part, it scores `,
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
      el("p", { class: "note" }, "Differences are worked out before rounding."),
    );
    write(conclusion, CONCLUSIONS[by]);
  }

  root.append(
    box("row settings", chooser, sizes),
    bar,
    box("columns", stack(plot.element, split.element), stack(said, averages, conclusion)),
  );
  show();
  return {};
}
