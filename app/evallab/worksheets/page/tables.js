// A paper's tables, laid out as Python sent them, and the lighting of their cells.

import { defined, markTerms } from "../../host/shell/terms.js";
import { CELLS, cellNicknames } from "../../widgets/core/definitions.js";
import { el } from "../../widgets/core/dom.js";
import { clamp } from "../../widgets/core/numbers.js";
import { table as plainTable } from "../../widgets/core/table.js";
import { matrixFrame } from "../../widgets/matrix/matrix.js";

/** @typedef {(place: Sheet.Place) => Node | string} Content What stands in a cell. */

/** About how many characters fit across a phone, beside the row headings. */
const LINE_LENGTH = 42;

/** @param {string} name */
export const kindOf = (name) => CELLS.find((cell) => cell === name);

/** @param {Sheet.Place} place @param {Content} content */
const count = (place, content) => el("span", { class: "count" }, content(place));

/** @param {Sheet.Place} place @param {Content} content @param {boolean} onDiagonal */
function matrixCell(place, content, onDiagonal) {
  const kind = kindOf(place.name);
  return el(
    "td",
    { class: onDiagonal ? "cell diagonal" : "cell", "data-kind": kind, "data-place": place.name },
    kind && el("span", { class: "symbol" }, defined(kind, place.symbol)),
    count(place, content),
    kind && el("span", { class: "nickname" }, cellNicknames[kind]),
  );
}

/** Any number of classes, with or without totals. @param {Sheet.Table} table @param {Content} content */
function matrixTable(table, content) {
  const size = table.rows.length - Number(table.has_totals);
  const isTwoByTwo = Boolean(kindOf(table.rows[0][0].name));
  /** @param {Sheet.Place} place */
  const total = (place) =>
    el(
      "td",
      { class: "total", "data-place": place.name },
      el("span", { class: "symbol" }, place.symbol && defined("totals", place.symbol)),
      count(place, content),
    );
  const rows = table.rows.map((places, r) =>
    places.map((place, c) =>
      r < size && c < size ? matrixCell(place, content, r === c) : total(place),
    ),
  );
  const longest = Math.max(3, ...table.rows.flat().map(({ text }) => text.length));
  const label = `Confusion matrix ${table.caption}`.trim();
  const attributes = {
    class: isTwoByTwo ? "matrix" : "matrix many",
    style: `--digits: ${longest}; --size: ${table.rows.length}`,
    "data-system": table.system,
    "aria-label": label,
  };
  const names = table.row_labels.slice(0, size);
  const matrix = matrixFrame(table, names, rows, attributes, { uprightNames: isTwoByTwo });
  if (isTwoByTwo) return matrix;
  return el("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": label }, matrix);
}

/** A long list of items is broken into lines, so that all of it is in view. @param {Sheet.Table} table */
function itemLines(table) {
  const items = table.column_labels.length;
  const longest = Math.max(...table.rows.flat().map(({ text }) => text.length));
  const lines = Math.ceil(items / clamp(Math.floor(LINE_LENGTH / (longest + 1)), 3, 12));
  const each = Math.ceil(items / lines);
  return Array.from({ length: Math.ceil(items / each) }, (_, line) => {
    const [from, to] = [line * each, Math.min((line + 1) * each, items)];
    return plainTable(
      `Items ${from + 1} to ${to}`,
      [table.column_axis, ...table.column_labels.slice(from, to)],
      table.rows.map((places, r) => [
        table.row_labels[r],
        ...places.slice(from, to).map(({ text }) => text),
      ]),
    );
  });
}

/** @param {Sheet.Table} table @param {Content} [content] */
export function tableView(table, content = (place) => place.text) {
  const plain = () =>
    plainTable(
      table.caption || "Table",
      [table.row_axis, ...table.column_labels],
      table.rows.map((places, r) => [table.row_labels[r], ...places.map(content)]),
    );
  const views = { matrix: () => matrixTable(table, content), items: () => itemLines(table), plain };
  const wordy = table.rows.some(([first]) => first.text.length > 15);
  const figure = el(
    "figure",
    { class: `given-${table.kind}${wordy ? " wordy" : ""}` },
    table.caption && el("figcaption", {}, table.caption),
    views[table.kind](),
  );
  const heads = table.kind === "plain" && figure.querySelector("thead");
  if (heads) markTerms(heads);
  // Tab is for the fields. From the first term, the arrow keys reach the others.
  const [, ...later] = figure.querySelectorAll("[data-defined]");
  for (const term of later) term.setAttribute("tabindex", "-1");
  return figure;
}

/** Highlights the cells above and below a fraction line, by their names. @param {Element} scope @param {Sheet.Lights} [lights] */
export function lightPlaces(scope, lights) {
  const { numerator = [], denominator = [] } = lights ?? {};
  /** @param {Element} place */
  const roleOf = (place) => {
    const name = place.getAttribute("data-place") ?? "";
    if (numerator.includes(name)) return "top";
    return denominator.includes(name) ? "bottom" : "out";
  };
  /** @param {Element} within */
  const places = (within) => [...within.querySelectorAll("[data-place]")];
  const meant = [...scope.querySelectorAll("[data-system]")].filter(
    (matrix) =>
      matrix.getAttribute("data-system") === lights?.system &&
      places(matrix).some((place) => roleOf(place) !== "out"),
  );
  // Beside a matrix of many classes, a 2×2 one may be about another class.
  const many = meant.filter((matrix) => matrix.matches(".many"));
  for (const place of places(scope)) place.removeAttribute("data-role");
  for (const place of (many.length ? many : meant).flatMap(places)) {
    place.setAttribute("data-role", roleOf(place));
  }
}
