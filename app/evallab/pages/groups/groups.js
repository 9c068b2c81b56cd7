// One threshold for all, and each group's rates and matrix.

import { slider } from "../../widgets/controls/slider.js";
import { rates } from "../../widgets/core/definitions.js";
import { el, percent, write } from "../../widgets/core/dom.js";
import { rateText, share } from "../../widgets/core/statistics.js";
import { lightsOnAttention } from "../../widgets/matrix/lighting.js";
import { matrix } from "../../widgets/matrix/matrix.js";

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
  fpr: `Of the true “${negative}”, the share flagged`,
  recall: `Of the true “${positive}”, the share flagged`,
  precision: `Of the flagged, the share truly “${positive}”`,
  prevalence: `The base rate: of all, the share truly “${positive}”`,
});

/** @param {Rate} rate @param {string} name */
function groupRow(rate, name) {
  const [bar, whisker] = [el("span", { class: "bar" }), el("span", { class: "whisker" })];
  const value = el("b", { "data-metric": rate.key });
  const range = el("span", { class: "range", "data-covers": rate.key });
  const gauge = el("span", { class: "gauge", "data-covers": rate.key }, bar, whisker);
  const label = el("bdi", { title: name }, name);
  return {
    element: el("li", { "data-group": name }, label, gauge, value, range),
    /** @param {Counts} counts @param {[string, string] | null} interval @param {number} end */
    show(counts, interval, end) {
      const isDefined = !Number.isNaN(share(rate, counts));
      write(value, isDefined ? rateText(rate, counts) : "0/0");
      write(range, isDefined ? (interval?.join("–") ?? "") : "undefined");
      gauge.classList.toggle("empty", !isDefined);
      whisker.hidden = !interval;
      if (!isDefined) return;
      const [low, high] = (interval ?? [0, 0]).map((each) => Number(each) / end);
      bar.style.width = percent(share(rate, counts) / end);
      whisker.style.insetInline = `${percent(low)} ${percent(1 - high)}`;
    },
  };
}

/** @param {Rate} rate @param {string} question @param {string[]} names */
function ratePanel(rate, question, names) {
  const rows = names.map((name) => groupRow(rate, name));
  const verdict = el("span", { class: "note verdict", "data-covers": rate.key });
  const scaleEnd = el("span", { "data-covers": rate.key });
  const element = el(
    "section",
    { class: "rate" },
    el("header", {}, el("h3", {}, rate.name), verdict),
    el("p", { class: "note", "data-no-terms": true }, question),
    el(
      "ul",
      {},
      rows.map((row) => row.element),
    ),
    el(
      "p",
      { class: "scale", "aria-hidden": "true" },
      el("span", {}, el("span", {}, "0"), scaleEnd),
    ),
  );
  lightsOnAttention(element, rate);
  return {
    element,
    /** @param {Frame} frame */
    show({ counts, rates }) {
      const { intervals, apart } = rates[rate.key] ?? { intervals: [], apart: null };
      const highest = Math.max(
        ...counts.map((each, i) => Number(intervals[i]?.[1] ?? share(rate, each)) || 0),
      );
      const end = SCALES.find((each) => each >= highest) ?? 1;
      write(scaleEnd, String(end));
      for (const [i, row] of rows.entries()) row.show(counts[i], intervals[i], end);
      const some = names.length > 2 ? "some " : "";
      const gap = apart === "luck" ? "the gaps could be luck" : `${some}intervals lie apart`;
      write(verdict, apart === null ? "" : apart ? gap : "intervals overlap");
      verdict.classList.toggle("apart", apart === true);
    },
  };
}

/** @type {Build<Data, Bulk>} */
export default function build(root, { classes, frame, noIntervals }, { bulk, remember }) {
  const frames = new Map([...bulk.frames, frame].map((each) => [each.t, each]));
  const panels = Object.entries(questions(classes)).map(([key, question]) =>
    ratePanel(rates[key], question, bulk.names),
  );
  const matrices = bulk.names.map(() => matrix(classes));

  /** @param {number} threshold */
  function show(threshold) {
    const now = frames.get(threshold) ?? frame;
    for (const panel of panels) panel.show(now);
    for (const [i, each] of matrices.entries()) each.show(now.counts[i]);
  }
  show(frame.t);

  const threshold = slider({
    label: "Threshold",
    stops: bulk.frames.map(({ t }) => t),
    value: frame.t,
    onInput: show,
    onRelease: (t) => remember({ t }),
  });
  root.append(
    threshold.element,
    el(
      "div",
      { class: "columns rates" },
      panels.map((panel) => panel.element),
    ),
    el(
      "p",
      { class: "note" },
      "Each rate has its own scale, which widens as the rate grows. ",
      noIntervals
        ? `There are no intervals, as ${noIntervals}.`
        : "The thin line is the 95% interval.",
    ),
    el(
      "div",
      { class: "columns matrices" },
      bulk.names.map((name, i) =>
        el("section", { "data-group": name }, el("h3", {}, name), matrices[i].element),
      ),
    ),
  );
  return {};
}
