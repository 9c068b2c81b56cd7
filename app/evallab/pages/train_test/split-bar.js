// The items as one bar, cut into parts whose widths are their sizes.

import { el } from "../../widgets/core/dom.js";
import { grouped } from "../../widgets/core/numbers.js";

/** @typedef {"training" | "validation" | "test"} Part */

/** @param {Partial<Record<Part, number>>} sizes @param {Record<string, string>} [uses] Of each part. */
export function splitBar(sizes, uses) {
  const parts = Object.entries(sizes);
  const blocks = parts.map(([part, n]) =>
    el("i", { "data-share": part, style: `flex-grow: ${n}` }),
  );
  const keys = parts.map(([part, n]) => {
    const name = el("b", {}, `${grouped(n)} ${part} items`);
    return el("li", { "data-share": part }, name, uses && ` ${uses[part]}`);
  });
  return [el("div", { "aria-hidden": "true" }, blocks), el("ul", {}, keys)];
}
