// Builds elements. Strings always become text, never markup.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => void)} Attribute */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Record<string, Attribute>} attributes `onclick` and the like take a listener.
 * @param {Child[]} children
 */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, String(value));
  }
  return fill(node, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces a node's children.
 * @template {Element} E
 * @param {E} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  const present = children.flat(2).filter((child) => child != null && child !== false);
  node.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/**
 * Sets a node's text, and costs nothing if it is the same: for code that runs on every frame.
 * @param {Element} node
 * @param {string | number} content
 */
export function write(node, content) {
  const text = String(content);
  const only = node.firstChild;
  if (!(only instanceof Text) || only.nextSibling) node.textContent = text;
  else if (only.data !== text) only.data = text;
}

/** A `div` of these classes. @param {string} style @param {Child[]} children */
export const box = (style, ...children) => el("div", { class: style }, ...children);

/** One below the other. @param {Child[]} children */
export const stack = (...children) => box("stack", ...children);

/** One line of working. @param {Child[]} children */
export const equation = (...children) => box("equation", ...children);

/** What is hidden while one of these metrics is covered. @param {string} keys @param {Child[]} children */
export const coveredBy = (keys, ...children) => el("span", { "data-covers": keys }, ...children);

/** Small print, which present mode leaves out. @param {Child[]} children */
export const note = (...children) => el("p", { class: "note prose" }, ...children);

/** Text for screen readers alone. @param {string} text */
export const unseen = (text) => el("span", { class: "unseen" }, text);

/**
 * For what changes on every frame: its stylesheet gives it a height, and nothing around it is laid
 * out again. The wrapper is needed because browsers grant that to no grid or flex item.
 * @param {Element} node
 */
export const fixedSizeBox = (node) => el("span", { class: "fixed-size" }, node);

/** @param {number} share */
export const percent = (share) => `${(share * 100).toFixed(3)}%`;

/**
 * Rebuilds part of a page, and gives the focus back to the control of the same name.
 * @param {Element} region
 * @param {() => void} rebuild
 */
export function keepingFocus(region, rebuild) {
  const { activeElement } = /** @type {Document | ShadowRoot} */ (region.getRootNode());
  const name = region.contains(activeElement) ? activeElement?.getAttribute("name") : null;
  rebuild();
  const control = name && region.querySelector(`[name="${CSS.escape(name)}"]`);
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}
