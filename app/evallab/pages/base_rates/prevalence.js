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

/** What the working, and the sentence about the crowd, give away. */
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
  const precision = readout("precision", "=", row.precision);
  const npv = readout("npv", "Negative results that are right (NPV)", row.npv);
  return [
    equation(el("b", {}, "Precision"), " = ", inWords),
    box("equation result", box("equation in-numbers", " = ", inNumbers), precision.element),
    box("row others", npv.element, readout("accuracy", "Accuracy", row.accuracy).element),
  ];
}

/** @type {Build<Data, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  const { tests, stops, figure } = bulk;
  const state = new LinkState(data.population, remember, show);
  const people = box("crowd");
  const test = testControls(tests, data.choice, remember, showTest);
  const worked = el("div", { class: "stack", "data-at": "working" });
  const says = el("p", { class: "says" });
  const rounding = el("p", { class: "note rounding", "data-covers": "recall" });
  const range = coveredBy("precision");
  const aside = el("span", { class: "legend" }, el("span", {}, lineSample(1), range));
  const plot = chart(figure, { title: "Precision", signal, aside });
  plot.element.dataset.covers = "precision";
  const point = plot.mark();
  const control = state.slider("prevalence", "Prevalence", stops, asPercent);
  plot.onDrag(control.dragBy((power) => nearest(stops.map(Math.log10), power)));
  const review = button("See what a reviewer sees", () =>
    state.choose({ reviewer: state.values.reviewer ? null : 1 }),
  );

  function show() {
    const [prevalence, reviewer] = [state.values.prevalence, Boolean(state.values.reviewer)];
    const row = populationRow(test.now(), prevalence);
    fill(people, crowd(row.people, reviewer));
    fill(worked, working(row));
    write(says, reviewer ? row.captions.reviewed : row.captions.says);
    says.dataset.covers = reviewer ? "" : FROM_RATES;
    root.toggleAttribute("data-reviewer", reviewer);
    write(rounding, row.captions.rounding);
    review.setAttribute("aria-pressed", String(reviewer));
    aside.hidden = !row.range.length;
    write(range, `plausible range: ${row.range.join(" to ")}`);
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

  root.classList.add("two-columns");
  root.append(
    stack(box("main-slider", control.element, review), people, says, rounding),
    stack(worked, plot.element, test.element),
  );
  return {};
}
