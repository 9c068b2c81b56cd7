// Draws a page as render.py has recorded it. What has not changed stays in place, with its focus.

import { forgetDetached, receive } from "../host/bridge/mount.js";
import { el } from "../widgets/core/dom.js";

/**
 * @typedef {{html?: string, key?: string | null, isRow?: boolean, elements?: Recorded[], module?: string, data?: unknown, bulk?: string | null}} Recorded
 * @typedef {{elements: Recorded[], controls: Record<string, string | null>}} Page
 */

/** What each node was made for. @type {WeakMap<Element, string>} */
const madeFor = new WeakMap();

/** @param {Recorded} each */
const nameOf = ({ html, module, key }) => html ?? module ?? `block ${key}`;

/** The classes are those that Streamlit makes of a key, since the pages' styles use them. @param {Recorded} each */
function nodeFor({ html, module, key, isRow }) {
  if (module) return el("div", { class: `element st-key-widget-${module.split("/").pop()}` });
  const node = el("div", { class: "element" });
  if (html !== undefined) node.innerHTML = html;
  else node.append(el("div", { class: `${isRow ? "across" : "down"} st-key-${key}` }));
  return node;
}

/** Returns each widget with its node. @param {Element} parent @param {Recorded[]} elements @returns {[Recorded, Element][]} */
function drawElements(parent, elements) {
  const old = [...parent.children];
  const nodes = elements.map((each) => {
    const at = old.findIndex((node) => madeFor.get(node) === nameOf(each));
    const node = at < 0 ? nodeFor(each) : old.splice(at, 1)[0];
    madeFor.set(node, nameOf(each));
    return node;
  });
  for (const unused of old) unused.remove();
  return elements.flatMap((each, at) => {
    const [node, there] = [nodes[at], parent.children[at]];
    if (node !== there) parent.insertBefore(node, there ?? null);
    if (each.elements) return drawElements(node.children[0], each.elements);
    return each.module ? [[each, node]] : [];
  });
}

/** One for each of a page's bulks, as mount.js keeps a bulk by its node. */
const carriers = document.body.appendChild(el("div", { hidden: true }));

/**
 * @param {Element} root @param {[Page, ...object[]]} files The page and its bulks.
 * @param {import("../host/bridge/channel.js").Link} link @param {object} [overrides] For each widget's data.
 */
export function drawPage(root, [{ elements, controls }, ...bulks], link, overrides) {
  const widgets = drawElements(root, elements);
  bulks.forEach((bulk, at) => {
    receive(bulk, carriers.children[at] ?? carriers.appendChild(el("i")), "");
  });
  forgetDetached();
  for (const [{ module, data, bulk }, node] of widgets) {
    receive({ module, data: { ...Object(data), ...overrides }, bulk, link }, node);
  }
  const modules = widgets.map(([{ module }]) => module);
  receive({ link, receipt: { widgets: modules, controls, tour: null } }, root);
}
