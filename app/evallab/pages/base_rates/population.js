// A test of fixed recall and specificity, used on a population of any prevalence.

import { CELLS, rates } from "../../widgets/core/definitions.js";
import { decimal, decimalOf } from "../../widgets/core/numbers.js";
import {
  countsFrom,
  population,
  rateText,
  share,
  total,
  weigh,
} from "../../widgets/core/statistics.js";
import { captions } from "./captions.js";

/** @typedef {import("../../widgets/core/statistics.js").Fraction} Fraction */
/** @typedef {{fraction: Fraction, interval: number[]}} TestRate Only a measured rate has an interval. */
/** @typedef {Record<"recall" | "specificity", TestRate>} Test */

const PEOPLE = 1000;

/** What a slider or the link gives, which is whole thousandths. @param {number} value @returns {TestRate} */
export const chosen = (value) => ({ fraction: [Math.round(value * 1000), 1000], interval: [] });

/** Exact, as 29/30 or 0.9. @param {TestRate} rate */
export const written = ({ fraction: [top, bottom], interval }) =>
  interval.length ? `${top}/${bottom}` : String(top / bottom);

/** @param {TestRate} rate @returns {TestRate} */
const rest = ({ fraction: [top, bottom], interval }) => ({
  fraction: [bottom - top, bottom],
  interval,
});

/** @param {Test} test @param {number} prevalence */
const exactly = ({ recall, specificity }, prevalence) =>
  population(recall.fraction, specificity.fraction, chosen(prevalence).fraction);

/** @param {Test} test */
export const isReal = ({ recall, specificity }) =>
  recall.interval.length > 0 && specificity.interval.length > 0;

/**
 * Precision; for a real test also with both rates at the low ends of their intervals, then at the
 * high ends.
 * @param {Test} test @param {number} prevalence
 */
export function precisions(test, prevalence) {
  const ends = (isReal(test) ? [0, 1] : []).map((end) =>
    population(
      [test.recall.interval[end], 1],
      [test.specificity.interval[end], 1],
      [prevalence, 1],
    ),
  );
  return [exactly(test, prevalence), ...ends].map((counts) => share(rates.precision, counts));
}

/** All that the page shows of one population. @param {Test} test @param {number} prevalence */
export function populationRow(test, prevalence) {
  const [exact, having] = [exactly(test, prevalence), chosen(prevalence)];
  const [hits, alarms] = [exact.tp, exact.fp].map(
    (count) => /** @type {Fraction} */ ([count * PEOPLE, total(CELLS, exact)]),
  );
  const [tp, fp] = [hits, alarms].map((expected) => Number(decimal(...expected, 0)));
  const positives = Math.round(prevalence * PEOPLE);
  const people = countsFrom({ tp, fp }, { positives, negatives: PEOPLE - positives });
  const [height, ...range] = precisions(test, prevalence);
  /** @param {Rate} rate @returns {Shown} */
  const shown = (rate) => ({
    result: rateText(rate, exact),
    reason: weigh(rate.denominator, exact) ? "" : rate.undefinedWhen,
  });
  return {
    people,
    captions: captions(people, hits, alarms),
    hits: `${written(having)} × ${written(test.recall)}`,
    alarms: `${written(rest(having))} × ${written(rest(test.specificity))}`,
    height,
    range: range.map(decimalOf),
    precision: shown(rates.precision),
    npv: shown(rates.npv),
    accuracy: shown(rates.accuracy),
  };
}
