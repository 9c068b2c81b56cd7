// What the picture of the crowd shows, in words that hold for any numbers.

import { decimal, grouped } from "../../widgets/core/numbers.js";

/** @typedef {import("../../widgets/core/statistics.js").Fraction} Fraction */

/** @param {Fraction} expected */
const isWhole = ([top, bottom]) => top % bottom === 0;

/** @param {number} drawn @param {Fraction} expected */
const about = (drawn, expected) => (isWhole(expected) ? drawn : `about ${drawn}`);

/** @param {Counts} people @param {Fraction} hits @param {Fraction} alarms */
function says({ tp, fp, fn, tn }, hits, alarms) {
  const [have, them] = tp + fn === 1 ? ["has", "that 1"] : ["have", "them"];
  return (
    `Of ${grouped(tp + fp + fn + tn)} people, ${tp + fn} ${have} antibodies. The test flags ` +
    `${about(tp, hits)} of ${them}, and ${about(fp, alarms)} of the other ${fp + tn}.`
  );
}

/** @param {Counts} people */
function reviewed({ tp, fp, fn, tn }) {
  if (tp + fp === 0) {
    return "Nobody here is flagged, so a reviewer has nothing to check and finds no case.";
  }
  if (fn + tn === 0) {
    return "Everyone here is flagged, so a reviewer checks them all, and no case is missed.";
  }
  return (
    `A reviewer checks only the ${tp + fp} flagged, and so finds any false alarm. Any miss stays ` +
    `hidden among the other ${fn + tn}: the review can measure precision, but never recall.`
  );
}

/** @param {Fraction} expected @param {string} thing */
function average(expected, thing) {
  const [top, bottom] = expected;
  // The least that is not none is a thousandth.
  const places = isWhole(expected) ? 0 : 10 * top > bottom ? 2 : 3;
  return `${decimal(top, bottom, places)} ${thing}${top === bottom ? "" : "s"}`;
}

/** @param {Fraction} hits @param {Fraction} alarms */
function rounding(hits, alarms) {
  if (isWhole(hits) && isWhole(alarms)) {
    return "These numbers happen to be whole people, so nothing in the picture is rounded.";
  }
  return (
    `The picture is rounded to whole people, from an average of ${average(hits, "hit")} and ` +
    `${average(alarms, "false alarm")}. Precision is worked out without rounding, so counting ` +
    "the marks may give another value."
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
});
