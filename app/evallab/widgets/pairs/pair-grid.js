// Every positive against every negative, in the order that makes the grid a picture of ROC space.

import { coveredBy, el, unseen } from "../core/dom.js";
import { areaText, pairCounts, pairOrder } from "../core/statistics.js";
import { fraction } from "../worked/worked.js";

/** @typedef {{tag: string, score: number}} Item */

const SIGNS = { right: "✓", tied: "½", wrong: "✕" };
const WORDS = { right: "correct", tied: "tied", wrong: "wrong" };

/** @param {string} scope @param {string} kind @param {Item} item */
const head = (scope, kind, { tag, score }) =>
  el("th", { scope }, unseen(`${kind} `), tag, " ", el("small", {}, score));

/** @param {keyof typeof SIGNS} ranked */
const pair = (ranked) =>
  el(
    "td",
    { class: ranked },
    el("span", { "aria-hidden": "true" }, SIGNS[ranked]),
    unseen(WORDS[ranked]),
  );

/** Draws the grid, and works out the AUC from it. @param {Item[]} positives @param {Item[]} negatives */
export function pairGrid(positives, negatives) {
  // A falling threshold meets the highest scores first, at the lower left of ROC space.
  const rows = positives.toSorted((a, b) => a.score - b.score);
  const columns = negatives.toSorted((a, b) => b.score - a.score);
  const pairs = rows.map((row) => columns.map((column) => pairOrder(row.score, column.score)));
  const body = rows.map((item, i) =>
    el("tr", {}, head("row", "Positive", item), pairs[i].map(pair)),
  );
  const foot = columns.map((item) => head("col", "Negative", item));
  const label = { "aria-label": "Pairs of a positive and a negative item" };
  const grid = el(
    "table",
    label,
    el("tbody", {}, body),
    el("tfoot", {}, el("tr", {}, el("td"), foot)),
  );

  const [pos, neg] = [rows, columns].map((side) => side.map(({ score }) => score));
  const { right, tied, halves } = pairCounts({ pos, neg });
  const auc = areaText(halves, { positives: pos.length, negatives: neg.length });
  const numbers = fraction(`${right} + ½·${tied}`, `${rows.length}·${columns.length}`);
  const steps = [fraction("correct + ½·tied", "all pairs"), " = ", coveredBy("roc_auc", numbers)];
  return {
    table: [el("h3", {}, "Pairs, sorted by score"), grid],
    working: [
      el("b", {}, "AUC"),
      " = ",
      ...steps,
      " = ",
      el("b", { "data-metric": "roc_auc" }, auc),
    ],
  };
}
