// Adds up the cells of a k×k matrix that has one row for each true class.

import { outcome } from "../../widgets/core/statistics.js";

/** @param {number[]} counts */
export const total = (counts) => counts.reduce((sum, count) => sum + count, 0);

/** @param {number[][]} rows */
export const totals = (rows) => ({
  gold: rows.map(total),
  system: rows.map((_, said) => total(rows.map((row) => row[said]))),
});

/** The cell of the 2×2 matrix that a cell folds into. @param {number} gold @param {number} said @param {number} picked */
export const kindOf = (gold, said, picked) => outcome(gold === picked, said === picked);

/** @param {number[][]} rows @param {number} picked @returns {Counts} */
export function folded(rows, picked) {
  const counts = { tp: 0, fp: 0, fn: 0, tn: 0 };
  rows.forEach((row, gold) => {
    row.forEach((count, said) => {
      counts[kindOf(gold, said, picked)] += count;
    });
  });
  return counts;
}
