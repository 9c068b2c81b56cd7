import { el } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** Lets a wide table scroll sideways by itself. @param {string} label @param {Node} content */
export const scrolling = (label, content) =>
  el("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": label }, content);

/** A table in which each row's first entry heads it. @param {string} label @param {Child[]} heads @param {Child[][]} rows */
export function table(label, heads, rows) {
  const body = rows.map(([first, ...rest]) => {
    const cells = rest.map((entry) => el("td", {}, entry));
    return el("tr", {}, el("th", { scope: "row" }, first), cells);
  });
  const columns = heads.map((entry) => el("th", { scope: "col" }, entry));
  const head = el("thead", {}, el("tr", {}, columns));
  return scrolling(label, el("table", { class: "table" }, head, el("tbody", {}, body)));
}
