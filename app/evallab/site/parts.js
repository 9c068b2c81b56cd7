// Draws a page as render.py has recorded it. What has not changed stays in place, with its focus.

import { forgetDetached, receive } from "../host/bridge/mount.js";
import { el } from "../widgets/core/dom.js";

/**
 * @typedef {{html?: string, key?: string | null, isRow?: boolean, parts?: Part[], module?: string, data?: unknown, bulk?: string | null}} Part
 * @typedef {{parts: Part[], controls: Record<string, string | null>}} Page
 */

/** What each element was made for. @type {WeakMap<Element, string>} */
const madeFor = new WeakMap();

/** @param {Part} part */
const nameOf = ({ html, module, key }) => html ?? module ?? `block ${key}`;

/** The classes are those that Streamlit makes of a key, since the pages' styles use them. @param {Part} part */
function elementFor({ html, module, key, isRow }) {
  if (module) return el("div", { class: `part st-key-widget-${module.split("/").pop()}` });
  const element = el("div", { class: "part" });
  if (html !== undefined) element.innerHTML = html;
  else element.append(el("div", { class: `${isRow ? "across" : "down"} st-key-${key}` }));
  return element;
}

/** Returns each widget with its element. @param {Element} parent @param {Part[]} parts @returns {[Part, Element][]} */
function drawParts(parent, parts) {
  const old = [...parent.children];
  const elements = parts.map((part) => {
    const at = old.findIndex((each) => madeFor.get(each) === nameOf(part));
    const element = at < 0 ? elementFor(part) : old.splice(at, 1)[0];
    madeFor.set(element, nameOf(part));
    return element;
  });
  for (const unused of old) unused.remove();
  return parts.flatMap((part, at) => {
    const [element, there] = [elements[at], parent.children[at]];
    if (element !== there) parent.insertBefore(element, there ?? null);
    if (part.parts) return drawParts(element.children[0], part.parts);
    return part.module ? [[part, element]] : [];
  });
}

/** One for each of a page's bulks, as mount.js keeps a bulk by its element. */
const carriers = document.body.appendChild(el("div", { hidden: true }));

/**
 * @param {Element} root @param {[Page, ...object[]]} files The page and its bulks.
 * @param {import("../host/bridge/channel.js").Link} link @param {object} [overrides] For each widget's data.
 */
export function drawPage(root, [{ parts, controls }, ...bulks], link, overrides) {
  const widgets = drawParts(root, parts);
  bulks.forEach((bulk, at) => {
    receive(bulk, carriers.children[at] ?? carriers.appendChild(el("i")), "");
  });
  forgetDetached();
  for (const [{ module, data, bulk }, element] of widgets) {
    receive({ module, data: { ...Object(data), ...overrides }, bulk, link }, element);
  }
  const modules = widgets.map(([{ module }]) => module);
  receive({ link, receipt: { widgets: modules, controls, tour: null } }, root);
}
