// Drag β, and watch Fβ travel from precision to recall while their arithmetic mean stays put.

import { chart, legend } from "../../widgets/chart/chart.js";
import { button } from "../../widgets/controls/controls.js";
import { countInput } from "../../widgets/controls/count-input.js";
import { slider } from "../../widgets/controls/slider.js";
import { CELLS, cellNames, rates } from "../../widgets/core/definitions.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { nearest } from "../../widgets/core/numbers.js";
import { meanText, rateText, share, weigh } from "../../widgets/core/statistics.js";
import { table } from "../../widgets/core/table.js";
import { matrix } from "../../widgets/matrix/matrix.js";
import { exactRates } from "../../widgets/worked/steps.js";
import { fraction, readout, workedRates } from "../../widgets/worked/worked.js";

/**
 * @typedef {{beta: number, rate: Rate}} Stop
 * @typedef {{counts: Counts, stop: Stop}} Data
 * @typedef {{stops: Stop[], examples: Record<string, Counts>, most: number, figure: Figure}} Bulk
 */

const BOTH = [rates.precision, rates.recall];

/** @param {Counts} a @param {Counts} b */
const same = (a, b) => CELLS.every((cell) => a[cell] === b[cell]);

/** @param {Counts} counts */
const arithmeticMean = (counts) => meanText(rates.precision, rates.recall, counts);

/** Four systems on the same items, ranked by the present Fβ. @param {Bulk["examples"]} examples @param {(counts: Counts) => void} onChoose */
function league(examples, onChoose) {
  const heading = el("span");
  const rows = Object.entries(examples).map(([name, counts]) => ({
    counts,
    chooser: button(name, () => onChoose(counts)),
    value: el("b", { "data-covers": "f_beta" }),
    badge: el("span", { class: "badge", "data-covers": "f_beta" }),
  }));
  const element = table(
    "Four systems on the same 100 items",
    ["System", "Precision", "Recall", "Mean", heading],
    rows.map(({ chooser, counts, value, badge }) => [
      chooser,
      ...BOTH.map((rate) => el("span", { "data-covers": rate.key }, rateText(rate, counts))),
      el("span", { "data-covers": "arithmetic_mean" }, arithmeticMean(counts)),
      [badge, value],
    ]),
  );
  element.classList.add("league");
  return {
    element,
    /** @param {Rate} rate @param {Counts} shown */
    show(rate, shown) {
      write(heading, rate.name);
      const best = Math.max(...rows.map(({ counts }) => share(rate, counts)));
      for (const { counts, chooser, value, badge } of rows) {
        write(value, rateText(rate, counts));
        write(badge, share(rate, counts) === best ? "best " : "");
        chooser.setAttribute("aria-pressed", String(same(counts, shown)));
      }
    },
  };
}

/** Fβ in general and at this β, beside the arithmetic mean. */
function working() {
  const atThisBeta = el("div", { class: "f-beta" });
  const meanOf = el("span", { "data-covers": "arithmetic_mean precision recall" });
  const mean = readout("arithmetic_mean", "=");
  const inWords = fraction("(1 + β²)·precision·recall", "β²·precision + recall");
  return {
    element: el(
      "div",
      { class: "stack scope" },
      atThisBeta,
      el("div", { class: "equation" }, "For any β, ", el("b", {}, "Fβ"), " = ", inWords),
      el("div", { class: "equation" }, el("b", {}, "Arithmetic mean"), " = ", meanOf, mean.element),
    ),
    /** @param {Rate} rate @param {Counts} counts */
    show(rate, counts) {
      const worked = workedRates([rate]);
      worked.show(counts);
      fill(atThisBeta, worked.element);
      fill(meanOf, fraction(exactRates(counts).join(" + "), 2));
      const lacking = BOTH.find((each) => !weigh(each.denominator, counts));
      mean.show({ result: arithmeticMean(counts), reason: lacking?.undefinedWhen ?? "" });
    },
  };
}

/** @type {Build<Data, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  let { stop, counts } = data;
  const betas = bulk.stops.map((each) => each.beta);
  const inputs = CELLS.map((cell) =>
    countInput({
      label: `${cellNames[cell]}s`,
      most: bulk.most,
      attributes: { "data-cell": cell },
      onChange: (count) => edit({ ...counts, [cell]: count }),
    }),
  );
  const counted = matrix(undefined, (cell) => inputs[CELLS.indexOf(cell)].element);
  const worked = working();
  const ranking = league(bulk.examples, (example) => {
    edit(example);
    setInputs();
  });
  const aside = legend(["Fβ", "Arithmetic mean", "Precision", "Recall"]);
  const plot = chart(bulk.figure, { title: "Fβ at every β", description: "", signal, aside });
  plot.overlay.dataset.covers = "f_beta";
  const point = plot.mark();
  const control = slider({
    label: "β",
    stops: betas,
    value: stop.beta,
    // A link's β may lie between two stops.
    onGrab: () => move.bind(null, stop),
    onInput: (_, i) => move(bulk.stops[i]),
    onRelease: (beta) => remember({ beta }),
  });
  plot.onDrag(control.dragBy((power) => nearest(betas.map(Math.log10), power)));

  function setInputs() {
    for (const [i, cell] of CELLS.entries()) inputs[i].set(counts[cell]);
  }

  /** @param {Stop} next */
  function move(next) {
    stop = next;
    show();
  }

  /** @param {Counts} next */
  function edit(next) {
    counts = next;
    remember(counts);
    showCurves();
  }

  function showCurves() {
    const [precision, recall] = BOTH.map((rate) => share(rate, counts));
    const levels = [(precision + recall) / 2, precision, recall].map((level) => [level, level]);
    const heights = [...levels, bulk.stops.map(({ rate }) => share(rate, counts))];
    const traces = bulk.figure.traces.map((trace, i) => ({ ...trace, y: heights[i] }));
    plot.redraw(traces);
    show();
  }

  function show() {
    counted.show(counts);
    worked.show(stop.rate, counts);
    ranking.show(stop.rate, counts);
    plot.place(point, Math.log10(stop.beta), share(stop.rate, counts));
    plot.describe(`Fβ against β. ${stop.rate.name} is ${rateText(stop.rate, counts)}.`);
  }
  setInputs();
  showCurves();

  const ends = el(
    "div",
    { class: "ends note" },
    el("span", {}, "precision matters more"),
    el("span", {}, "recall matters more"),
  );
  const mainSlider = el("div", { class: "main-slider" }, el("div", {}, control.element, ends));
  root.append(
    el("div", { class: "stack" }, mainSlider, worked.element),
    plot.element,
    ranking.element,
    counted.element,
  );
  return {};
}
