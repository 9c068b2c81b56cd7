// The text fields that answers are typed into.

import { el } from "../../widgets/core/dom.js";

/**
 * `data-field` is the name by which feedback points at it.
 * @param {string} id The question's.
 * @param {string} field
 * @param {string} label
 * @param {Record<string, string>} [more]
 */
export const answerField = (id, field, label, more) =>
  el("input", {
    type: "text",
    name: `${id} ${field}`,
    "data-field": field,
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    // Beyond what marking reads, so that a long paste is refused and not cut short.
    maxlength: 2000,
    ...more,
  });

/** A saved answer is not trusted to have the right shape. @param {Sheet.Answer} answer */
export const textOf = (answer) => (typeof answer === "string" ? answer : "");

/** @param {Sheet.Answer} answer @param {string} field @returns {string} */
export const entryOf = (answer, field) =>
  typeof answer === "string" ? "" : (Reflect.get(answer, field) ?? "");

/** Several fields as one answer. @param {Map<string, HTMLInputElement>} fields */
export const fieldSet = (fields) => ({
  get: () => Object.fromEntries([...fields].map(([name, field]) => [name, field.value])),
  /** @param {Sheet.Answer} answer */
  set(answer) {
    for (const [name, field] of fields) field.value = entryOf(answer, name);
  },
});

/** Tells the question that a drag or a button has changed its answer. @param {Element} node */
export const announceInput = (node) => node.dispatchEvent(new Event("input", { bubbles: true }));
