// The items as one bar, cut into parts whose widths are their sizes.

import { el, fill } from "../../widgets/core/dom.js";
import { grouped } from "../../widgets/core/numbers.js";

/** @typedef {"training" | "validation" | "test"} Part */

export function splitBar() {
  const element = el("div", { class: "split-bar" });
  return {
    element,
    /** @param {[Part, number, string?][]} parts Each with its size, and what it is used for. */
    show(parts) {
      const blocks = parts.map(([part, size]) =>
        el("i", { "data-part": part, style: `flex-grow: ${size}` }),
      );
      const keys = parts.map(([part, size, use]) =>
        el(
          "li",
          { "data-part": part },
          el("b", {}, `${grouped(size)} ${part} items`),
          use && el("span", {}, use),
        ),
      );
      fill(element, el("div", { "aria-hidden": "true" }, blocks), el("ul", {}, keys));
    },
  };
}
