// Buttons and menus. Each has a name, by which it keeps the focus when a view is rebuilt.

import { el } from "../core/dom.js";

/** @param {string} label @param {() => void} onclick @param {string} [style] "primary" or "quiet" */
export const button = (label, onclick, style = "") =>
  el("button", { type: "button", class: `button ${style}`, name: label, onclick }, label);

/**
 * @param {string} label
 * @param {[string, string][]} options Value and title.
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function select(label, options, chosen, onChoose) {
  const menu = el(
    "select",
    { name: label, "aria-label": label, onchange: () => onChoose(menu.value) },
    options.map(([value, title]) => el("option", { value, selected: value === chosen }, title)),
  );
  return el("label", { class: "field" }, el("span", {}, label), menu);
}

/** Options for `select` whose titles are their values. @param {string[]} names @returns {[string, string][]} */
export const named = (names) => names.map((name) => [name, name]);

/**
 * A row of buttons, of which `mark` presses those that match what the page shows.
 * @template T
 * @param {string} label
 * @param {Record<string, T> | Map<string, T>} options By title. A Map keeps titles such as "1" in order.
 * @param {(value: T) => void} onChoose
 * @param {string} [caption] Stands before the buttons.
 */
export function presets(label, options, onChoose, caption) {
  const entries = options instanceof Map ? [...options] : Object.entries(options);
  const buttons = entries.map(([title, value]) => button(title, () => onChoose(value)));
  const before = caption && el("span", { class: "field" }, caption);
  return {
    element: el("div", { class: "row", role: "group", "aria-label": label }, before, buttons),
    /** @param {(value: T) => boolean} matches */
    mark(matches) {
      entries.forEach(([, value], i) => {
        buttons[i].setAttribute("aria-pressed", String(matches(value)));
      });
    },
  };
}
