// data/simulated.py in the browser, for as long as Python has not answered.

import { clamp, firstAtLeast } from "../core/numbers.js";
import { sweepOf } from "../core/statistics.js";
import { drawsOf } from "./draws.js";

/** @typedef {Record<"separation" | "spread" | "prevalence" | "size" | "seed", number>} Settings */
/** @typedef {ReturnType<typeof simulate>} Simulated */

const SHOULDER_LOG_ODDS = 2.5;
/**
 * A score here may differ from Python's in its last digits. A threshold that either takes from an
 * item's score must flag that item for both, so this much is given either way.
 */
const SLACK = 1e-13;

/** Of the latest seed. @type {{seed: number, streams: ReturnType<typeof drawsOf>[]} | undefined} */
let draws;

/** As Python rounds: a half goes to the even side. @param {number} value */
const rounded = (value) => (value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));

/** @param {Float64Array} values @param {number} factor @param {number} shift */
function moved(values, factor, shift) {
  const result = new Float64Array(values.length);
  // A loop, since `map` is several times slower.
  for (let i = 0; i < values.length; i++) result[i] = factor * values[i] + shift;
  return result;
}

/** The items stay unsquashed, which keeps their order and spares a million `exp`s. @param {Settings} settings */
export function simulate({ separation, spread, prevalence, size, seed }) {
  if (draws?.seed !== seed) draws = { seed, streams: [drawsOf(seed, 0), drawsOf(seed, 1)] };
  const positives = clamp(rounded(size * prevalence), 1, size - 1);
  const negatives = size - positives;
  const half = separation / 2;
  const neg = moved(draws.streams[0](negatives), 1, -half);
  const pos = moved(draws.streams[1](positives), spread, half);
  const steepness = SHOULDER_LOG_ODDS / (Math.abs(half) + 2 * Math.max(spread, 1));
  /** @param {number} value */
  const squashed = (value) => 1 / (1 + Math.exp(-steepness * value));
  return {
    positives,
    negatives,
    pos,
    neg,
    sweep: sweepOf({ pos, neg }),
    /** @param {number} value */
    score: (value) => squashed(value) + SLACK,
    /** The threshold that just flags an item. @param {number} value */
    threshold: (value) => (Number.isFinite(value) ? squashed(value) - SLACK : 1),
    /** @param {number} t @returns {SweepRow} */
    at(t) {
      const least = clamp(t - SLACK, 0, 1);
      const value = Math.log(least / (1 - least)) / steepness;
      const [tp, fp] = [pos, neg].map((side) => side.length - firstAtLeast(side, value));
      return { t, tp, fp };
    },
  };
}
