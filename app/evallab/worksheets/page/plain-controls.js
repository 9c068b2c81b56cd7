// The controls that are typed into or ticked.

import { el } from "../../widgets/core/dom.js";
import { answerField, fieldSet, textOf } from "./fields.js";
import { tableView } from "./tables.js";

const LONGEST_TEXT = 5000;

/** @param {HTMLElement} element @param {HTMLInputElement | HTMLTextAreaElement} field @returns {Sheet.Control} */
const oneField = (element, field) => ({
  element,
  get: () => field.value,
  set(answer) {
    field.value = textOf(answer);
  },
});

/** @param {string} id @param {string} label */
export function numberControl(id, label) {
  const field = answerField(id, "", label);
  return oneField(el("label", { class: "number" }, el("span", {}, `${label} =`), field), field);
}

/** @param {string} id */
export function textControl(id) {
  const about = { name: id, "aria-label": "Your answer", rows: 4, maxlength: LONGEST_TEXT };
  const area = el("textarea", about);
  return oneField(area, area);
}

/** @param {string} id @param {Sheet.Table} table @returns {Sheet.Control} */
export function gridControl(id, table) {
  const keypad = table.kind === "matrix" ? { inputmode: "numeric" } : undefined;
  const fields = new Map(
    table.rows
      .flat()
      .filter(({ label }) => label)
      .map(({ name, label }) => [name, answerField(id, name, label, keypad)]),
  );
  const element = tableView(table, ({ name, text }) => fields.get(name) ?? text);
  return { element, ...fieldSet(fields) };
}

/** @param {string} id @param {Sheet.ChoiceInput} input @returns {Sheet.Control} */
export function choiceControl(id, { options, multiple, advice }) {
  const type = multiple ? "checkbox" : "radio";
  const boxes = options.map((_, i) => el("input", { type, name: id, value: i, "data-field": i }));
  return {
    element: el(
      "div",
      { class: "options" },
      advice !== "" && el("p", { class: "note" }, advice),
      options.map((option, i) => el("label", {}, boxes[i], el("span", {}, option))),
    ),
    get: () => boxes.filter((box) => box.checked).map((box) => box.value),
    set(answer) {
      for (const box of boxes) box.checked = Array.isArray(answer) && answer.includes(box.value);
    },
  };
}
