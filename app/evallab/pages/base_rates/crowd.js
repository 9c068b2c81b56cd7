// A thousand people, one mark each, as they are or as a reviewer of the flagged would see them.

import { cellNicknames, notation, totalCells } from "../../widgets/core/definitions.js";
import { el, svg, write } from "../../widgets/core/dom.js";
import { total } from "../../widgets/core/statistics.js";
import { glyph } from "../../widgets/item_picture/item-picture.js";

/** The flagged come first, so that they stand together. @type {Cell[]} */
const ORDER = ["tp", "fp", "fn", "tn"];
const PLURALS = { tp: "hits", fp: "false alarms", fn: "misses", tn: "correct rejections" };
const [COLUMNS, ROWS] = [50, 20];

/** @param {Cell} cell */
const isPositive = (cell) => cell === "tp" || cell === "fn";

/** @param {number} first @param {number} count @param {(x: number, y: number) => string} mark */
const marks = (first, count, mark) =>
  Array.from({ length: count }, (_, i) =>
    mark(Math.floor((first + i) / ROWS) * 10 + 5, ((first + i) % ROWS) * 10 + 5),
  ).join("");

/** @param {Cell} cell */
function keyEntry(cell) {
  const count = el("span", { "data-cell": cell });
  const name = el("span");
  const sample = svg("path", { class: "items", d: glyph(isPositive(cell), 5, 5, 3.6) });
  const element = el(
    "span",
    { "data-kind": cell },
    svg("svg", { viewBox: "0 0 10 10", "aria-hidden": "true" }, sample),
    el("b", { class: "term" }, `${notation().symbols[cell]} `, count),
    " ",
    name,
  );
  return { element, count, name };
}

export function crowd() {
  const groups = ORDER.map((cell) => svg("path", { class: "items", "data-kind": cell }));
  const unchecked = svg("path", { class: "unchecked" });
  const viewBox = `0 0 ${COLUMNS * 10} ${ROWS * 10}`;
  const picture = svg("svg", { class: "people", viewBox, role: "img" }, groups, unchecked);
  const entries = ORDER.map(keyEntry);
  const key = el(
    "div",
    { class: "item-key" },
    entries.map((entry) => entry.element),
  );
  return {
    element: el("div", { class: "crowd" }, picture, key),
    /** @param {Counts} people @param {boolean} flaggedOnly */
    show(people, flaggedOnly) {
      let first = 0;
      ORDER.forEach((cell, i) => {
        const hidden = flaggedOnly && (cell === "fn" || cell === "tn");
        const outline = marks(first, people[cell], (x, y) => glyph(isPositive(cell), x, y, 3.6));
        groups[i].setAttribute("d", hidden ? "" : outline);
        write(entries[i].count, hidden ? "?" : people[cell]);
        write(entries[i].name, (people[cell] === 1 && !hidden ? cellNicknames : PLURALS)[cell]);
        first += people[cell];
      });
      const rest = flaggedOnly ? total(totalCells.predicted_negatives, people) : 0;
      unchecked.setAttribute(
        "d",
        marks(first - rest, rest, (x, y) => glyph(true, x, y, 1.2)),
      );
      const kinds = entries.map((entry) => entry.element.textContent).join(", ");
      picture.setAttribute("aria-label", `1,000 people: ${kinds}.`);
    },
  };
}
