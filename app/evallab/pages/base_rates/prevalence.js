// Hold a test's recall and specificity, drag the prevalence, and watch precision change.

import { chart, lineSample } from "../../widgets/chart/chart.js";
import { button } from "../../widgets/controls/controls.js";
import { box, coveredBy, el, equation, fill, stack, write } from "../../widgets/core/dom.js";
import { nearest } from "../../widgets/core/numbers.js";
import { term } from "../../widgets/matrix/matrix.js";
import { fraction, readout } from "../../widgets/worked/worked.js";
import { LinkState } from "../shared/link-state.js";
import { crowd } from "./crowd.js";
import { isReal, populationRow, precisions } from "./population.js";
import { testControls } from "./test-controls.js";

/** @typedef {ReturnType<typeof populationRow>} Row */
/** @typedef {{choice: import("./test-controls.js").Choice, population: {prevalence: number, reviewer: 1 | null}}} Data */
/** @typedef {{tests: Record<string, import("./population.js").Test>, stops: number[], figure: Figure}} Bulk */

/** What the working, and the sentence about the crowd, would reveal. */
const FROM_RATES = "precision recall specificity";

/** @param {number} share */
const asPercent = (share) => `${Math.round(share * 1000) / 10}%`;

/** Works out precision from the rates themselves, so that no rounding enters it. @param {Row} row */
function working(row) {
  /** @param {string} hits @param {string} alarms */
  const quotient = (hits, alarms) =>
    fraction(term("tp", hits), [term("tp", hits), " + ", term("fp", alarms)]);
  const inWords = quotient("prevalence × recall", "(1 − prevalence) × (1 − specificity)");
  const inNumbers = coveredBy(FROM_RATES, quotient(row.hits, row.alarms));
  return [
    equation(el("b", {}, "Precision"), " = ", inWords),
    box("equation in-numbers", " = ", inNumbers),
  ];
}

/** @param {"precision" | "npv" | "accuracy"} key @param {string} name @param {string} meaning */
function result(key, name, meaning) {
  const value = readout(key, name);
  const element = el("div", { "data-part": key }, value.element, el("small", {}, meaning));
  return { element, show: (/** @type {Row} */ row) => value.show(row[key]) };
}

/** @type {Build<Data, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  const { tests, stops, figure } = bulk;
  const state = new LinkState(data.population, remember, show);
  const people = el("div", { class: "crowd", "data-part": "crowd" });
  const test = testControls(tests, data.choice, remember, showTest);
  const results = [
    result("precision", "Precision", "share of positive results that are correct"),
    result("npv", "NPV", "share of negative results that are correct"),
    result("accuracy", "Accuracy", "share of all results that are correct"),
  ];
  const worked = el("div", { class: "stack result", "data-at": "working", "data-part": "working" });
  const says = el("p", { class: "says", "data-part": "words" });
  const rounding = el("p", { class: "note rounding", "data-covers": "recall" });
  // With `only=`, the picture stands without the longer note.
  const inexact = el("p", { class: "note inexact" }, "These counts are rounded to whole people.");
  const range = coveredBy("precision");
  const aside = el("span", { class: "legend" }, el("span", {}, lineSample(1), range));
  const plot = chart(figure, { title: "Precision", signal, aside, part: "curve" });
  plot.element.dataset.covers = "precision";
  const point = plot.mark();
  const control = state.slider("prevalence", "Prevalence", stops, asPercent);
  plot.onDrag(control.dragBy((power) => nearest(stops.map(Math.log10), power)));
  const review = button("See what a reviewer sees", () =>
    state.choose({ reviewer: state.values.reviewer ? null : 1 }),
  );
  review.dataset.part = "reviewer";

  function show() {
    const [prevalence, reviewer] = [state.values.prevalence, Boolean(state.values.reviewer)];
    const row = populationRow(test.now(), prevalence);
    fill(people, crowd(row.people, reviewer), row.captions.isRounded && inexact);
    for (const each of results) each.show(row);
    fill(worked, working(row));
    write(says, reviewer ? row.captions.reviewed : row.captions.says);
    says.dataset.covers = reviewer ? "" : FROM_RATES;
    root.toggleAttribute("data-reviewer", reviewer);
    write(rounding, row.captions.rounding);
    review.setAttribute("aria-pressed", String(reviewer));
    aside.hidden = !row.range.length;
    write(range, `likely range: ${row.range.join(" to ")}`);
    plot.place(point, Math.log10(prevalence), row.height);
    plot.describe(
      `Precision against prevalence. At ${asPercent(prevalence)} it is ${row.precision.result}.`,
    );
  }

  function showTest() {
    const heights = stops.map((stop) => precisions(test.now(), stop));
    const traces = [1, 2, 0].map((which, i) => ({
      ...figure.traces[i],
      y: heights.map((each) => each[which]),
    }));
    plot.redraw(isReal(test.now()) ? traces : traces.slice(2));
    show();
  }
  showTest();

  const main = el("div", { class: "main-slider", "data-part": "prevalence" }, control.element);
  const values = box("shares", ...results.map((each) => each.element));
  root.classList.add("two-columns");
  root.append(
    stack(main, people, says, review, rounding),
    stack(values, test.element, worked, plot.element),
  );
  return {};
}
