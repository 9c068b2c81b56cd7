// The 2×2 matrix with its totals, in the notation of the link.

import { CELLS, cellNames, cellNicknames, notation, totalCells } from "../core/definitions.js";
import { el, write } from "../core/dom.js";
import { total } from "../core/statistics.js";

/** A cell's symbol, or other text, in the cell's colour. @param {Cell} cell @param {string | number} [text] */
export const term = (cell, text = notation().symbols[cell]) =>
  el("span", { class: "term", "data-kind": cell }, text);

/** @param {string} scope @param {string} text @param {Record<string, string | number>} [more] */
const head = (scope, text, more) => el("th", { scope, title: text, ...more }, el("span", {}, text));

/**
 * A matrix's table with its headings, around the caller's cells.
 * @param {{row_axis: string, column_axis: string}} axes
 * @param {string[]} names Of the classes, in order.
 * @param {Node[][]} rows Of `td` elements. A row and a column beyond the classes are totals.
 * @param {Record<string, string | boolean>} attributes
 */
export function matrixFrame(axes, names, rows, attributes, { uprightNames = true } = {}) {
  const size = names.length;
  const hasTotals = rows.length > size;
  const kinds = ["axis", "class", ...rows.map((_, i) => (i < size ? "cell" : "total"))];
  const columns = kinds.map((kind) => el("col", { class: `for-${kind}` }));
  const headRows = [
    [head("colgroup", axes.column_axis, { colspan: size, class: "axis" }), hasTotals && el("td")],
    [names.map((name) => head("col", name)), hasTotals && head("col", "total", { class: "sum" })],
  ].map((heads) => el("tr", {}, el("td", { colspan: 2 }), heads));
  const bodyRows = rows.map((cells, i) =>
    el(
      "tr",
      {},
      i === 0 && head("rowgroup", axes.row_axis, { rowspan: size, class: "axis upright" }),
      i < size
        ? head("row", names[i], { class: uprightNames ? "upright" : "" })
        : head("row", "total", { colspan: 2, class: "sum" }),
      cells,
    ),
  );
  return el(
    "table",
    { class: "matrix", "data-part": "matrix", "aria-label": "Confusion matrix", ...attributes },
    el("colgroup", {}, columns),
    el("thead", {}, headRows),
    el("tbody", {}, bodyRows),
  );
}

/**
 * A matrix that follows `show(counts)`. With `editor`, the caller's controls stand in the cells.
 * @param {Classes} [classes]
 * @param {(cell: Cell) => Node} [editor]
 */
export function matrix(classes = { positive: "positive", negative: "negative" }, editor) {
  const { grid, symbols, row_totals, column_totals, ...layout } = notation();
  const order = [classes.negative, classes.positive];
  if (layout.positive_first) order.reverse();
  /** @type {[HTMLElement, Cell[]][]} */
  const sums = [];
  /** @param {Record<string, string>} attributes @param {Cell[]} cells */
  const sum = (attributes, cells) => {
    const node = el("span", { class: "count", ...attributes });
    sums.push([node, cells]);
    return node;
  };
  /** @param {string} name */
  const totalBox = (name) =>
    el(
      "td",
      { class: "total" },
      el("span", { class: "symbol" }, symbols[name]),
      sum({ "data-total": name }, totalCells[name]),
    );
  /** @param {Cell} cell */
  const box = (cell) =>
    el(
      "td",
      { class: "cell", "data-kind": cell, "data-lights": true },
      el("abbr", { class: "symbol", title: cellNames[cell] }, symbols[cell]),
      editor ? editor(cell) : sum({ "data-cell": cell }, [cell]),
      el("span", { class: "nickname" }, cellNicknames[cell]),
    );
  const rows = [
    ...grid.map((cells, i) => [...cells.map(box), totalBox(row_totals[i])]),
    [...column_totals, "n"].map(totalBox),
  ];
  const attributes = { "data-positive": classes.positive, "data-negative": classes.negative };
  const element = matrixFrame(layout, order, rows, attributes);
  let digits = 0;
  return {
    element,
    /** @param {Counts} counts */
    show(counts) {
      for (const [node, cells] of sums) write(node, total(cells, counts));
      const longest = String(total(CELLS, counts)).length;
      if (longest !== digits) element.style.setProperty("--digits", String(longest));
      digits = longest;
    },
  };
}
