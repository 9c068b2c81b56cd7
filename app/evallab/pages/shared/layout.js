// The boxes that the topic pages' widgets are laid out from.

import { el } from "../../widgets/core/dom.js";

/** @typedef {import("../../widgets/core/dom.js").Child} Child */

/** @param {string} style @param {Child[]} children */
export const box = (style, ...children) => el("div", { class: style }, ...children);

/** One below the other. @param {Child[]} children */
export const stack = (...children) => box("stack", ...children);

/** One line of working. @param {Child[]} children */
export const equation = (...children) => box("equation", ...children);

/** What is hidden while one of these metrics is covered. @param {string} keys @param {Child[]} children */
export const coveredBy = (keys, ...children) => el("span", { "data-covers": keys }, ...children);
