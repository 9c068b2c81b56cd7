// Drag β, and watch Fβ travel from precision to recall while their arithmetic mean stays put.

import { chart, legend } from "../../widgets/chart/chart.js";
import { button } from "../../widgets/controls/controls.js";
import { cellInputs } from "../../widgets/controls/count-input.js";
import { CELLS, rates } from "../../widgets/core/definitions.js";
import { box, coveredBy, el, equation, fill, stack, write } from "../../widgets/core/dom.js";
import { nearest } from "../../widgets/core/numbers.js";
import { meanText, rateText, share, weigh } from "../../widgets/core/statistics.js";
import { table } from "../../widgets/core/table.js";
import { matrix } from "../../widgets/matrix/matrix.js";
import { exactRates } from "../../widgets/worked/steps.js";
import { fraction, readout, workedRates } from "../../widgets/worked/worked.js";
import { LinkState } from "../shared/link-state.js";

/**
 * @typedef {{beta: number, rate: Rate}} Stop
 * @typedef {{counts: Counts, stop: Stop}} Data The link's β may lie between two of the slider's.
 * @typedef {{stops: Stop[], examples: Record<string, Counts>, most: number, figure: Figure}} Bulk
 */

const BOTH = [rates.precision, rates.recall];

/** @param {Counts} a @param {Counts} b */
const same = (a, b) => CELLS.every((cell) => a[cell] === b[cell]);

/** @param {Counts} counts */
const arithmeticMean = (counts) => meanText(rates.precision, rates.recall, counts);

/** Four systems on the same items, ranked by the present Fβ. @param {Bulk["examples"]} examples @param {(counts: Counts) => void} onChoose */
function rankingTable(examples, onChoose) {
  const heading = el("span");
  const rows = Object.entries(examples).map(([name, counts]) => ({
    counts,
    chooser: button(name, () => onChoose(counts)),
    value: el("b", { "data-covers": "f_beta" }),
    badge: el("span", { class: "badge", "data-covers": "f_beta" }),
  }));
  const element = table(
    "Four systems on the same 100 items",
    ["System", "Precision", "Recall", "Arithmetic mean", heading],
    rows.map(({ chooser, counts, value, badge }) => [
      chooser,
      ...BOTH.map((rate) => coveredBy(rate.key, rateText(rate, counts))),
      coveredBy("arithmetic_mean", arithmeticMean(counts)),
      [badge, value],
    ]),
  );
  element.classList.add("ranking");
  element.dataset.at = "systems";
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

/** @param {string} names @param {HTMLElement} element */
function asPart(names, element) {
  element.dataset.part = names;
  return element;
}

/** Works out Fβ, and the arithmetic mean. @param {Rate} rate @param {Counts} counts */
function working(rate, counts) {
  const worked = workedRates([rate]);
  worked.show(counts);
  const halved = fraction(exactRates(counts).join(" + "), 2);
  const steps = [" = ", halved].map((each) => coveredBy("arithmetic_mean precision recall", each));
  const reason = BOTH.find((each) => !weigh(each.denominator, counts))?.undefinedWhen ?? "";
  const mean = readout("arithmetic_mean", "=", { result: arithmeticMean(counts), reason });
  const name = el("b", {}, "Arithmetic mean");
  return [
    asPart("f_beta f1 means", el("div", { class: "f-beta", "data-title": "Fβ" }, worked.element)),
    asPart("arithmetic_mean means", equation(name, steps, mean.element)),
  ];
}

/** @type {Build<Data, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  let { counts } = data;
  const state = new LinkState({ beta: data.stop.beta }, remember, show);
  const betas = bulk.stops.map((each) => each.beta);
  const inputs = cellInputs(bulk.most, (changed) => edit({ ...counts, ...changed }));
  const counted = matrix(undefined, inputs.elementOf);
  const both = workedRates(BOTH);
  const worked = el("div");
  const ranking = rankingTable(bulk.examples, (example) => {
    edit(example);
    inputs.set(example);
  });
  const aside = legend(["Fβ", "Arithmetic mean", "Precision", "Recall"]);
  const plot = chart(bulk.figure, { title: "Fβ at every β", signal, aside, part: "curve" });
  plot.overlay.dataset.covers = "f_beta";
  const point = plot.mark();
  const control = state.slider("beta", "β", betas);
  plot.onDrag(control.dragBy((power) => nearest(betas.map(Math.log10), power)));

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
    for (const each of [counted, both]) each.show(counts);
    show();
  }

  function show() {
    const stop = bulk.stops.find(({ beta }) => beta === state.values.beta) ?? data.stop;
    fill(worked, working(stop.rate, counts));
    ranking.show(stop.rate, counts);
    plot.place(point, Math.log10(stop.beta), share(stop.rate, counts));
    plot.describe(`Fβ against β. ${stop.rate.name} is ${rateText(stop.rate, counts)}.`);
  }
  inputs.set(counts);
  showCurves();

  const ends = ["precision", "recall"].map((rate) => el("span", {}, `${rate} matters more`));
  const mainSlider = box("main-slider", el("div", {}, control.element, box("ends note", ends)));
  root.classList.add("two-columns");
  const inWords = fraction("(1 + β²)·precision·recall", "β²·precision + recall");
  const formula = equation("For any β, ", el("b", {}, "Fβ"), " = ", inWords);
  root.append(
    stack(
      asPart("beta", mainSlider),
      el("div", {}, both.element, worked),
      asPart("formula", formula),
    ),
    plot.element,
    asPart("systems", ranking.element),
    counted.element,
  );
  return {};
}
