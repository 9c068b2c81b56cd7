// What the picture of the crowd shows, in words that hold for any numbers.

import { decimal, grouped } from "../../widgets/core/numbers.js";

/** @typedef {import("../../widgets/core/statistics.js").Fraction} Fraction */

/** @param {Fraction} expected */
const isWhole = ([top, bottom]) => top % bottom === 0;

/** @param {number} drawn @param {Fraction} expected */
const about = (drawn, expected) => (isWhole(expected) ? drawn : `about ${drawn}`);

/** @param {Counts} people @param {Fraction} hits @param {Fraction} alarms */
function says({ tp, fp, fn, tn }, hits, alarms) {
  const have = tp + fn === 1 ? "has" : "have";
  return (
    `Of ${grouped(tp + fp + fn + tn)} people, ${tp + fn} ${have} antibodies. The test is ` +
    `positive for ${about(tp, hits)} of the ${tp + fn}, and for ${about(fp, alarms)} of the other ${fp + tn}.`
  );
}

/** @param {Counts} people */
function reviewed({ tp, fp, fn, tn }) {
  if (tp + fp === 0) {
    return "Nobody has a positive result. So the reviewer checks nobody, and finds nobody with antibodies.";
  }
  if (fn + tn === 0) {
    return "Everyone has a positive result. So the reviewer checks everyone, and nobody is missed.";
  }
  return (
    `A reviewer checks only the positive results (${tp + fp}), and finds every false alarm. ` +
    `Nobody checks the other ${fn + tn}, so nobody sees the misses. ` +
    "The reviewer can measure precision, but not recall."
  );
}

/** @param {Fraction} expected @param {string} thing */
function average(expected, thing) {
  const [top, bottom] = expected;
  // The smallest value above 0 is a thousandth.
  const places = isWhole(expected) ? 0 : 10 * top > bottom ? 2 : 3;
  return `${decimal(top, bottom, places)} ${thing}${top === bottom ? "" : "s"}`;
}

/** @param {Fraction} hits @param {Fraction} alarms */
const isRounded = (hits, alarms) => !(isWhole(hits) && isWhole(alarms));

/** @param {Fraction} hits @param {Fraction} alarms */
function rounding(hits, alarms) {
  if (!isRounded(hits, alarms)) {
    return "Here the counts are whole numbers, so nothing in the picture is rounded.";
  }
  return (
    `The picture is rounded to whole people. We expect an average of ${average(hits, "hit")} and ` +
    `${average(alarms, "false alarm")}. Precision uses the numbers before rounding. ` +
    "So you may get a different value if you count the marks."
  );
}

/**
 * `people` is what is drawn; `hits` and `alarms` are what its TP and FP were rounded from.
 * @param {Counts} people @param {Fraction} hits @param {Fraction} alarms
 */
export const captions = (people, hits, alarms) => ({
  says: says(people, hits, alarms),
  reviewed: reviewed(people),
  rounding: rounding(hits, alarms),
  isRounded: isRounded(hits, alarms),
});
