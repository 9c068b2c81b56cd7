// The numbers that a poll is about, as the phones have them, small enough to stand by the QR code.

import { CELLS } from "../../widgets/core/definitions.js";
import { el } from "../../widgets/core/dom.js";
import { table as plainTable } from "../../widgets/core/table.js";
import { term } from "../../widgets/matrix/matrix.js";

/** @param {Sheet.Place} place */
function entry({ name, symbol, text }) {
  const [cell, written] = [CELLS.find((one) => one === name), text || "?"];
  return cell ? term(cell, `${symbol} ${written}`) : written;
}

/** @param {Sheet.Table} table */
function smallTable({ kind, caption, rows, row_axis, row_labels, column_axis, column_labels }) {
  const corner = { matrix: `${row_axis} ↓ ${column_axis} →`, items: column_axis, plain: row_axis };
  const body = rows.map((places, r) => [row_labels[r], ...places.map(entry)]);
  return el(
    "figure",
    {},
    caption && el("figcaption", {}, caption),
    plainTable("The numbers of the poll", [corner[kind], ...column_labels], body),
  );
}

/** @param {Poll.Question} question */
export function givensView({ story, tables, input }) {
  const shown = tables.length || !("table" in input) ? tables : [input.table];
  if (shown.length)
    return el("div", { class: "givens", "data-poll-givens": true }, shown.map(smallTable));
  // Without a table, the numbers are in the story.
  return story ? el("p", { class: "givens told" }, story) : null;
}
