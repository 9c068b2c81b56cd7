// All that the browser works out for itself, because it must follow a finger. Each function is held
// equal to evalcore by tests/widgets/test_statistics_in_browser.py. A rate's definition comes from Python.

import { decimal } from "./numbers.js";

/** @typedef {{numerator: Weights, denominator: Weights}} Quotient */
/** @typedef {{positives: number, negatives: number}} ClassSizes */
/** @typedef {{pos: number[], neg: number[]}} Scores */
/** @typedef {[numerator: number, denominator: number]} Fraction */

/** @param {boolean} positive @param {boolean} flagged @returns {Cell} */
export function outcome(positive, flagged) {
  if (positive) return flagged ? "tp" : "fn";
  return flagged ? "fp" : "tn";
}

/** The matrix, from its flagged half. @param {{tp: number, fp: number}} flagged @param {ClassSizes} sizes @returns {Counts} */
export const countsFrom = ({ tp, fp }, { positives, negatives }) => ({
  tp,
  fp,
  fn: positives - tp,
  tn: negatives - fp,
});

/** @template {string | number} Kind @param {Kind[]} kinds @param {Record<Kind, number>} counts */
export const total = (kinds, counts) => kinds.reduce((sum, kind) => sum + counts[kind], 0);

/** One side of a rate, or a cost if the weights are prices. @param {Weights} weights @param {Counts} counts */
export function weigh(weights, counts) {
  let sum = 0;
  for (const [cell, weight] of Object.entries(weights)) {
    sum += weight * counts[/** @type {Cell} */ (cell)];
  }
  return sum;
}

/** A rate as a number, to place things by. NaN if undefined. @param {Quotient} rate @param {Counts} counts */
export const share = (rate, counts) =>
  weigh(rate.numerator, counts) / weigh(rate.denominator, counts);

/** @param {Quotient} rate @param {Counts} counts */
export const rateText = (rate, counts, places = 3) =>
  decimal(weigh(rate.numerator, counts), weigh(rate.denominator, counts), places);

/** The arithmetic mean of two rates. @param {Quotient} first @param {Quotient} second @param {Counts} counts */
export function meanText(first, second, counts) {
  const [a, b, c, d] = [first, second].flatMap(({ numerator, denominator }) => [
    weigh(numerator, counts),
    weigh(denominator, counts),
  ]);
  return decimal(a * d + c * b, 2 * b * d);
}

/** The counts as the threshold falls past each score, from nothing flagged to all. @param {Scores} scores */
export function countsDownwards({ pos, neg }) {
  const thresholds = [...new Set([...pos, ...neg])].sort((a, b) => b - a);
  return [Number.POSITIVE_INFINITY, ...thresholds].map((threshold) => {
    const [tp, fp] = [pos, neg].map((side) => side.filter((score) => score >= threshold).length);
    return countsFrom({ tp, fp }, { positives: pos.length, negatives: neg.length });
  });
}

/** How a positive's score and a negative's are ranked. @param {number} positive @param {number} negative */
export function pairOrder(positive, negative) {
  if (positive === negative) return "tied";
  return positive > negative ? "right" : "wrong";
}

/** `halves` counts a rightly ranked pair twice and a tie once. @param {Scores} scores */
export function pairCounts({ pos, neg }) {
  const counts = { right: 0, tied: 0, wrong: 0 };
  for (const positive of pos) for (const negative of neg) counts[pairOrder(positive, negative)]++;
  return { ...counts, halves: 2 * counts.right + counts.tied };
}

/** An area of ROC space, given in half pairs. @param {number} halves @param {ClassSizes} sizes */
export const areaText = (halves, { positives, negatives }) =>
  decimal(halves, 2 * positives * negatives);

/** How often each outcome was drawn. @param {number[]} draws Positions of outcomes. @param {number} outcomes */
export function tally(draws, outcomes) {
  const times = Array.from({ length: outcomes }, () => 0);
  for (const drawn of draws) times[drawn]++;
  return times;
}

/**
 * After each draw, the share of the `given` outcomes that were `wanted`. NaN until one is given.
 * @param {number[]} draws @param {{wanted: number[], given: number[]}} event
 */
export function runningFrequency(draws, { wanted, given }) {
  let [hits, tries] = [0, 0];
  return draws.map((drawn) => {
    if (wanted.includes(drawn)) hits++;
    if (given.includes(drawn)) tries++;
    return hits / tries;
  });
}

/**
 * A population in which every cell is whole, so that its rates are exact.
 * @param {Fraction} recall @param {Fraction} specificity @param {Fraction} prevalence @returns {Counts}
 */
export function population([found, sick], [cleared, well], [having, all]) {
  const [positives, negatives] = [having * well, (all - having) * sick];
  return {
    tp: positives * found,
    fp: negatives * (well - cleared),
    fn: positives * (sick - found),
    tn: negatives * cleared,
  };
}
