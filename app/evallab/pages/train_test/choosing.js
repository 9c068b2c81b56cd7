// Let one part of a split choose the depth, and see whether the test score can still be trusted.

import { chart } from "../../widgets/chart/chart.js";
import { presets } from "../../widgets/controls/controls.js";
import { evenStops, slider } from "../../widgets/controls/slider.js";
import { el, fill, note, svg, write } from "../../widgets/core/dom.js";
import { grouped } from "../../widgets/core/numbers.js";
import { table } from "../../widgets/core/table.js";
import { splitBar } from "./split-bar.js";

/**
 * @typedef {import("./split-bar.js").Part} Part
 * @typedef {{test: string, unused: string, gap: string}} Outcome
 * @typedef {Outcome & {heights: number[], depth: number, best: number[]}} Choice A part's scores, the depth that it chooses, and all that do as well.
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
const MORALS = {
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
  const state = { ...data };
  /** @param {Partial<State>} changes */
  const choose = (changes) => {
    Object.assign(state, changes);
    show();
    remember(changes);
  };
  const chooser = presets(
    "Choose the depth on",
    Object.fromEntries(PARTS.map((part) => [TITLES[part], part])),
    (part) => choose({ choose: part }),
  );
  chooser.element.prepend(el("span", { class: "field" }, "Choose on"));
  const sizes = presets(
    "Validation and test items, each",
    Object.fromEntries(Object.keys(bulk.splits).map((size) => [`${size} each`, Number(size)])),
    (size) => choose({ choose_size: size }),
  );
  sizes.element.prepend(el("span", { class: "field" }, "Held out"));
  const splits = bulk.splits[state.choose_size].length;
  const split = slider({
    label: "Split",
    stops: evenStops(1, splits),
    value: state.choose_split,
    onInput(value) {
      state.choose_split = value;
      show();
    },
    onRelease: (value) => remember({ choose_split: value }),
  });

  const keys = PARTS.map((part) =>
    el(
      "span",
      { "data-part": part },
      svg("svg", { class: "line-sample", viewBox: "0 0 26 6" }, svg("path", { d: "M0 3H26" })),
      TITLES[part],
    ),
  );
  const aside = el("span", { class: "legend" }, keys);
  const plot = chart(bulk.figure, { title: "One split's trees", description: "", signal, aside });
  plot.element.dataset.covers = "train_accuracy test_accuracy";
  const curves = PARTS.map((part) =>
    plot.shapes.appendChild(svg("path", { class: "curve", "data-part": part })),
  );
  const [upright, point] = [plot.mark("upright"), plot.mark()];
  const [bottom, top] = bulk.figure.y.range;
  const bar = splitBar();
  const said = el("p", { class: "chosen", role: "status", "data-covers": "test_accuracy" });
  const [averages, moral] = [el("div", { "data-covers": "test_accuracy" }), note()];

  function show() {
    const { choose: by, choose_size: size } = state;
    const now = bulk.splits[size][state.choose_split - 1];
    const { depth, best, test, unused } = now[by];
    chooser.mark((part) => part === by);
    sizes.mark((each) => each === size);
    bar.show(PARTS.map((part) => [part, part === "training" ? bulk.trained : size, use(part, by)]));
    PARTS.forEach((part, i) => {
      curves[i].setAttribute("d", plot.path(bulk.depths.map((d, j) => [d, now[part].heights[j]])));
      curves[i].classList.toggle("choosing", part === by);
    });
    plot.place(upright, depth, (bottom + top) / 2);
    plot.place(point, depth, now.test.heights[bulk.depths.indexOf(depth)]);
    plot.describe(`Accuracy against depth. The ${by} items' curve is highest at depth ${depth}.`);
    fill(
      said,
      `In split ${state.choose_split}, ${whichIsBest(best, by)}. You would report its test accuracy, `,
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
    const scores = table(
      title,
      ["Depth chosen on", "Test accuracy", "On new items", "Too high by"],
      rows,
    );
    scores.querySelectorAll("tbody tr")[PARTS.indexOf(by)].setAttribute("aria-current", "true");
    fill(
      averages,
      el("h3", {}, title),
      scores,
      el("p", { class: "note" }, "Differences are worked out before rounding."),
    );
    write(moral, MORALS[by]);
  }

  root.append(
    el("div", { class: "row settings" }, chooser.element, sizes.element),
    bar.element,
    el(
      "div",
      { class: "columns" },
      el("div", { class: "stack" }, plot.element, split.element),
      el("div", { class: "stack" }, said, averages, moral),
    ),
  );
  show();
  return {};
}
