// Hold a test's recall and specificity, drag the prevalence, and watch precision change.

import { chart, lineSample } from "../../widgets/chart/chart.js";
import { button } from "../../widgets/controls/controls.js";
import { slider } from "../../widgets/controls/slider.js";
import { el, write } from "../../widgets/core/dom.js";
import { nearest } from "../../widgets/core/numbers.js";
import { term } from "../../widgets/matrix/matrix.js";
import { fraction, readout } from "../../widgets/worked/worked.js";
import { crowd } from "./crowd.js";
import { heldTest } from "./held-test.js";
import { isReal, populationRow, precisions } from "./population.js";

/** @typedef {ReturnType<typeof populationRow>} Row */
/** @typedef {{choice: import("./held-test.js").Choice, prevalence: number, reviewer: boolean}} Data */
/** @typedef {{tests: Record<string, import("./population.js").Test>, stops: number[], figure: Figure}} Bulk */

/** What the working, and the sentence about the crowd, give away. */
const FROM_RATES = "precision recall specificity";

/** @param {number} share */
const asPercent = (share) => `${Math.round(share * 1000) / 10}%`;

/** Precision from the rates themselves, so that no rounding enters it. */
function exactWorking() {
  const [top, hits, alarms] = [term("tp", ""), term("tp", ""), term("fp", "")];
  const precision = readout("precision", "=");
  const others = [
    readout("npv", "Negative results that are right (NPV)"),
    readout("accuracy", "Accuracy"),
  ];
  const inWords = fraction(term("tp", "prevalence × recall"), [
    term("tp", "prevalence × recall"),
    " + ",
    term("fp", "(1 − prevalence) × (1 − specificity)"),
  ]);
  return {
    element: el(
      "div",
      { class: "stack", "data-at": "working" },
      el("div", { class: "equation" }, el("b", {}, "Precision"), " = ", inWords),
      el(
        "div",
        { class: "equation result" },
        el(
          "span",
          { class: "equation in-numbers" },
          " = ",
          el("span", { "data-covers": FROM_RATES }, fraction(top, [hits, " + ", alarms])),
        ),
        precision.element,
      ),
      el("div", { class: "row others" }, others[0].element, others[1].element),
    ),
    /** @param {Row} row */
    show(row) {
      for (const node of [top, hits]) write(node, row.hits);
      write(alarms, row.alarms);
      precision.show(row.precision);
      others[0].show(row.npv);
      others[1].show(row.accuracy);
    },
  };
}

/** @type {Build<Data, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  const { tests, stops, figure } = bulk;
  let { prevalence, reviewer } = data;
  const people = crowd();
  const test = heldTest(tests, data.choice, { onChange: showTest, remember });
  const working = exactWorking();
  const says = el("p", { class: "says" });
  const rounding = el("p", { class: "note rounding", "data-covers": "recall" });
  const range = el("span", { "data-covers": "precision" });
  const aside = el("span", { class: "legend" }, el("span", {}, lineSample(1), range));
  const plot = chart(figure, { title: "Precision", description: "", signal, aside });
  plot.element.dataset.covers = "precision";
  const point = plot.mark();
  const control = slider({
    label: "Prevalence",
    stops,
    value: prevalence,
    format: asPercent,
    onInput: move,
    onRelease: () => remember({ prevalence }),
  });
  plot.onDrag(control.dragBy((power) => nearest(stops.map(Math.log10), power)));
  const review = button("See what a reviewer sees", () => {
    reviewer = !reviewer;
    remember({ reviewer: reviewer ? 1 : null });
    show();
  });

  /** @param {number} next */
  function move(next) {
    prevalence = next;
    show();
  }

  function show() {
    const row = populationRow(test.now(), prevalence);
    people.show(row.people, reviewer);
    working.show(row);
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

  const mainSlider = el("div", { class: "main-slider" }, control.element, review);
  root.append(
    el("div", { class: "stack" }, mainSlider, people.element, says, rounding),
    el("div", { class: "stack" }, working.element, plot.element, test.element),
  );
  return {};
}
