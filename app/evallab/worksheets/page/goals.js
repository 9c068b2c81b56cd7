// Drag a threshold, or edit a matrix, while the goal's metrics follow.

import { button } from "../../widgets/controls/controls.js";
import { countInput, countProblem } from "../../widgets/controls/count-input.js";
import { CELLS, cellNames, rates } from "../../widgets/core/definitions.js";
import { el } from "../../widgets/core/dom.js";
import { readCount, readNumber } from "../../widgets/core/typed.js";
import { matrix } from "../../widgets/matrix/matrix.js";
import { strip } from "../../widgets/strip/strip.js";
import { SweepTable } from "../../widgets/strip/sweep.js";
import { workedRates } from "../../widgets/worked/worked.js";
import { announceInput, answerField, entryOf, textOf } from "./fields.js";

const MOST_ITEMS_A_CELL = 1e9;

/** The browser can follow only rates. A check tells the value of any other metric. @param {string[]} metrics */
const goalRates = (metrics) => workedRates(metrics.filter((key) => key in rates));

/** @param {string} id @param {Sheet.ThresholdInput} input @returns {Sheet.Control} */
export function thresholdControl(id, input) {
  const { sweep, start, stops, metrics, dataset } = input;
  const classes = { positive: input.positive, negative: input.negative };
  const table = new SweepTable(sweep);
  const field = answerField(id, "", "Exact threshold", { inputmode: table.keypad });
  const counted = matrix(classes);
  const worked = goalRates(metrics);
  const results = el("div", { class: "goal stack scope" }, counted.element, worked.element);
  let threshold = start;

  /** @param {number} value */
  const nearestStop = (value) =>
    stops.reduce((a, b) => (Math.abs(b - value) < Math.abs(a - value) ? b : a));
  /** @param {number | string} value */
  const move = (value) => {
    field.value = String(value);
    show();
  };
  const items = strip(table, {
    classes,
    onGrab: () => move.bind(null, field.value),
    // A dataset's goal is judged at its stops, so the line keeps to them.
    onMove: (to) => move(dataset ? nearestStop(table.shown(to)) : table.shown(to)),
    onRelease: () => announceInput(field),
  });

  function show() {
    const typed = readNumber(field.value);
    const row = Number.isNaN(typed) ? null : table.row(table.shown(typed));
    results.classList.toggle("unknown", !row);
    if (!row) return;
    threshold = typed;
    const counts = table.counts(row);
    items.show(table.shown(threshold), counts);
    counted.show(counts);
    worked.show(counts);
  }

  /** @param {string} label @param {() => number | undefined} next */
  const stepper = (label, next) =>
    button(label, () => {
      move(next() ?? threshold);
      announceInput(field);
    });
  field.addEventListener("input", show);
  move(start);
  const tools = el(
    "div",
    { class: "row" },
    el("label", { class: "field" }, "Exact threshold", field),
    el(
      "div",
      { class: "row" },
      stepper("Lower", () => stops.findLast((stop) => stop < threshold)),
      stepper("Higher", () => stops.find((stop) => stop > threshold)),
    ),
  );
  return {
    element: el("div", { class: "stack dragged" }, items.element, tools, results),
    get: () => field.value,
    set(answer) {
      field.value = textOf(answer) || String(start);
      show();
    },
  };
}

/** @param {string} id @param {Sheet.EditInput} input @returns {Sheet.Control} */
export function editControl(id, { table, metrics }) {
  const starts = Object.fromEntries(table.rows.flat().map(({ name, text }) => [name, text]));
  const counts = { tp: 0, fp: 0, fn: 0, tn: 0 };
  const worked = goalRates(metrics);
  const editors = Object.fromEntries(
    CELLS.map((cell) => [
      cell,
      countInput({
        label: `${cellNames[cell]}s`,
        most: MOST_ITEMS_A_CELL,
        attributes: { name: `${id} ${cell}`, "data-cell": cell, "data-field": cell },
        onChange(count) {
          counts[cell] = count;
          show();
          announceInput(element);
        },
      }),
    ]),
  );
  const fields = Object.fromEntries(
    CELLS.map((cell) => [cell, editors[cell].element.getElementsByTagName("input")[0]]),
  );
  const edited = matrix(classesOf(table), (cell) => editors[cell].element);
  const element = el("div", { class: "goal stack scope" }, edited.element, worked.element);

  function show() {
    edited.show(counts);
    worked.show(counts);
  }

  /** @param {Sheet.Answer} answer */
  function set(answer) {
    for (const cell of CELLS) {
      const saved = entryOf(answer, cell);
      counts[cell] = readCount(countProblem(saved, MOST_ITEMS_A_CELL) ? starts[cell] : saved);
      editors[cell].set(counts[cell]);
      if (typeof answer === "string" || !countProblem(saved, MOST_ITEMS_A_CELL)) continue;
      // What is no count stays as it was typed, and says what is wrong with it.
      fields[cell].value = saved;
      fields[cell].dispatchEvent(new Event("input"));
    }
    show();
  }
  set("");
  // The answer is what stands in the cells, even while the matrix keeps to the last counts.
  const get = () => Object.fromEntries(CELLS.map((cell) => [cell, fields[cell].value]));
  return { element, get, set };
}

/** @param {Sheet.Table} table A 2×2 matrix. @returns {Classes} */
function classesOf({ rows, row_labels }) {
  const positive = rows.findIndex((places) => places.some(({ name }) => name === "tp"));
  return { positive: row_labels[positive], negative: row_labels[1 - positive] };
}
