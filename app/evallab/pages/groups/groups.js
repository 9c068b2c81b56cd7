// One threshold for all, and each group's rates and matrix.

import { rates } from "../../widgets/core/definitions.js";
import { box, coveredBy, el, fill, percent } from "../../widgets/core/dom.js";
import { rateText, share } from "../../widgets/core/statistics.js";
import { lightOnHoverOrFocus } from "../../widgets/matrix/lighting.js";
import { matrix } from "../../widgets/matrix/matrix.js";
import { LinkState } from "../shared/link-state.js";

/**
 * @typedef {{intervals: ([string, string] | null)[], apart: boolean | "luck" | null}} Compared
 * @typedef {{t: number, counts: Counts[], rates: Record<string, Compared>}} Frame
 * @typedef {{classes: Classes, frame: Frame, noIntervals: string | null}} Data
 * @typedef {{names: string[], frames: Frame[]}} Bulk
 */

/** Where a panel's bars may end: small rates would be specks on a scale of 0 to 1. */
const SCALES = [0.1, 0.2, 0.5, 1];

/** @param {Classes} classes @returns {Record<string, string>} */
const questions = ({ positive, negative }) => ({
  fpr: `The share of true “${negative}” that is predicted “${positive}”`,
  recall: `The share of true “${positive}” that is found`,
  precision: `The share of “${positive}” predictions that are correct`,
  prevalence: `The base rate: the share of all that is truly “${positive}”`,
});

/** @param {Rate} rate @param {string} name @param {Counts} counts @param {[string, string] | null} interval @param {number} end */
function groupRow(rate, name, counts, interval, end) {
  const isDefined = !Number.isNaN(share(rate, counts));
  const [low, high] = (interval ?? []).map((each) => Number(each) / end);
  const gauge = el(
    "span",
    { class: "gauge", "data-covers": rate.key },
    isDefined &&
      el("span", { class: "bar", style: `width: ${percent(share(rate, counts) / end)}` }),
    interval &&
      el("span", { class: "whisker", style: `inset-inline: ${percent(low)} ${percent(1 - high)}` }),
  );
  const [value, range] = isDefined
    ? [rateText(rate, counts), interval?.join("–")]
    : ["0/0", "undefined"];
  return el(
    "li",
    { "data-group": name },
    el("bdi", { title: name }, name),
    gauge,
    el("b", { "data-metric": rate.key }, value),
    el("span", { class: "range", "data-covers": rate.key }, range),
  );
}

/** Draws one rate for all groups. @param {Rate} rate @param {string} question @param {string[]} names @param {Frame} frame */
function ratePanel(rate, question, names, { counts, rates }) {
  const { intervals, apart } = rates[rate.key] ?? { intervals: [], apart: null };
  const highs = counts.map((each, i) => Number(intervals[i]?.[1] ?? share(rate, each)) || 0);
  const end = SCALES.find((each) => each >= Math.max(...highs)) ?? 1;
  const some = names.length > 2 ? "some " : "";
  const gap =
    apart === "luck" ? "the differences could be luck" : `${some}intervals do not overlap`;
  const verdict = coveredBy(rate.key, apart !== null && (apart ? gap : "intervals overlap"));
  verdict.className = apart === true ? "note verdict apart" : "note verdict";
  const rows = names.map((name, i) => groupRow(rate, name, counts[i], intervals[i], end));
  const scale = el("span", { class: "ends" }, el("span", {}, "0"), coveredBy(rate.key, end));
  return [
    el("header", { class: "ends" }, el("h3", {}, rate.name), verdict),
    el("p", { class: "note" }, question),
    el("ul", {}, rows),
    el("p", { class: "scale", "aria-hidden": "true" }, scale),
  ];
}

/** @type {Build<Data, Bulk>} */
export default function build(root, { classes, frame, noIntervals }, { bulk, remember }) {
  const state = new LinkState({ t: frame.t }, remember, show);
  const asked = Object.entries(questions(classes));
  const panels = asked.map(([key]) => el("section", { class: "rate", "data-part": key }));
  for (const [i, [key]] of asked.entries()) lightOnHoverOrFocus(panels[i], rates[key]);
  const matrices = bulk.names.map(() => matrix(classes));

  function show() {
    // The link's threshold may lie between two of the slider's.
    const now = bulk.frames.find(({ t }) => t === state.values.t) ?? frame;
    for (const [i, [key, question]] of asked.entries()) {
      fill(panels[i], ratePanel(rates[key], question, bulk.names, now));
    }
    for (const [i, each] of matrices.entries()) each.show(now.counts[i]);
  }
  show();

  const stops = bulk.frames.map(({ t }) => t);
  const scales = "Each rate has its own scale. The scale changes when the rate gets larger. ";
  const intervals = noIntervals
    ? `There are no intervals, because ${noIntervals}.`
    : "The thin line on each bar is the 95% interval.";
  const eachGroup = bulk.names.map((name, i) =>
    el("section", { "data-group": name }, el("h3", {}, name), matrices[i].element),
  );
  root.append(
    el(
      "div",
      { class: "main-slider", "data-part": "threshold" },
      state.slider("t", "Threshold", stops).element,
    ),
    box("columns rates", panels),
    el("p", { class: "note" }, scales, intervals),
    el("div", { class: "columns matrices", "data-part": "matrices" }, eachGroup),
  );
  return {};
}
