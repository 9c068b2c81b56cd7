// A thousand people, one mark each, as they are or as a reviewer of the positive results would see them.

import { cellNicknames, notation, totalCells } from "../../widgets/core/definitions.js";
import { box, el, svg } from "../../widgets/core/dom.js";
import { total } from "../../widgets/core/statistics.js";
import { glyph } from "../../widgets/item_picture/item-picture.js";

/** The positive results come first, so that they stand together. @type {Cell[]} */
const ORDER = ["tp", "fp", "fn", "tn"];
const PLURALS = { tp: "hits", fp: "false alarms", fn: "misses", tn: "correct rejections" };
const [COLUMNS, ROWS] = [50, 20];

/** @param {Cell} cell */
const isPositive = (cell) => cell === "tp" || cell === "fn";

/** @param {number} first @param {number} count @param {boolean} isRound @param {number} radius */
const marks = (first, count, isRound, radius) =>
  Array.from({ length: count }, (_, i) =>
    glyph(isRound, Math.floor((first + i) / ROWS) * 10 + 5, ((first + i) % ROWS) * 10 + 5, radius),
  ).join("");

/** @param {Cell} cell @param {number | "?"} count */
function keyEntry(cell, count) {
  const sample = svg("path", { class: "items", d: glyph(isPositive(cell), 5, 5, 3.6) });
  const number = el("span", { "data-cell": cell }, count);
  return el(
    "span",
    { "data-kind": cell },
    svg("svg", { viewBox: "0 0 10 10", "aria-hidden": "true" }, sample),
    el("b", { class: "term" }, `${notation().symbols[cell]} `, number),
    ` ${(count === 1 ? cellNicknames : PLURALS)[cell]}`,
  );
}

/** Draws the people and their key. @param {Counts} people @param {boolean} flaggedOnly */
export function crowd(people, flaggedOnly) {
  /** @param {Cell} cell */
  const isUnchecked = (cell) => flaggedOnly && totalCells.predicted_negatives.includes(cell);
  const groups = ORDER.map((cell, i) => {
    const look = isUnchecked(cell) ? { class: "unchecked" } : { class: "items", "data-kind": cell };
    const [isRound, radius] = isUnchecked(cell) ? [true, 1.2] : [isPositive(cell), 3.6];
    const first = total(ORDER.slice(0, i), people);
    return svg("path", { ...look, d: marks(first, people[cell], isRound, radius) });
  });
  const entries = ORDER.map((cell) => keyEntry(cell, isUnchecked(cell) ? "?" : people[cell]));
  const label = `1,000 people: ${entries.map((entry) => entry.textContent).join(", ")}.`;
  const viewBox = `0 0 ${COLUMNS * 10} ${ROWS * 10}`;
  return [
    svg("svg", { class: "people", viewBox, role: "img", "aria-label": label }, groups),
    box("item-key", entries),
  ];
}
