// A picture that Python drew in every state (pictures.py). Buttons and a slider move between them.

import { button } from "../widgets/controls/controls.js";
import { slider } from "../widgets/controls/slider.js";
import { el, write } from "../widgets/core/dom.js";
import { withMovingItems } from "./moving.js";

const DOUBLE_TAP_MS = 400;

/** After a tap that brings something new, so that a second tap does not answer that. */
export function ignoreSecondTap() {
  const { style } = /** @type {HTMLElement} */ (document.querySelector(".view-lesson"));
  style.pointerEvents = "none";
  setTimeout(() => style.removeProperty("pointer-events"), DOUBLE_TAP_MS);
}

/** For the lessons' own HTML, which holds no text of a user's. @param {string} html */
export function parseHtml(html) {
  const template = el("template");
  template.innerHTML = html;
  return template.content;
}

/** Makes a node's content like the model's. It reuses elements, so that CSS transitions run. @param {Node} node @param {Node} model */
function patchChildren(node, model) {
  const [have, wanted] = [[...node.childNodes], [...model.childNodes]];
  for (const extra of have.slice(wanted.length)) extra.remove();
  wanted.forEach((want, i) => {
    const child = have.at(i);
    if (!child) node.appendChild(want);
    else if (child.nodeName !== want.nodeName) child.replaceWith(want);
    else if (child instanceof Element && want instanceof Element) patchElement(child, want);
    else if (child.nodeValue !== want.nodeValue) child.nodeValue = want.nodeValue;
  });
}

/** @param {Element} node @param {Element} model */
function patchElement(node, model) {
  if (node.isEqualNode(model)) return;
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) node.setAttribute(name, value);
  patchChildren(node, model);
}

/** @param {Course.Frames} picture @param {() => void} onDone @returns {Course.Picture} */
export function frames({ frames, goal, needs_all, start, slider: label, stops, one_way }, onDone) {
  const stage = el("div", { class: "stage stack", tabindex: -1 });
  const hint = el("p", { class: "move-hint", role: "status" });
  const again = button("Do it again", () => move(start), "quiet");
  const seen = new Set();
  let current = start;

  /** @param {number} frame */
  function show(frame) {
    withMovingItems(stage, () => patchChildren(stage, parseHtml(frames[frame])));
    write(hint, "");
    again.hidden = !(one_way && goal.includes(frame));
    seen.add(frame);
    current = frame;
  }

  /** @param {number} frame */
  function move(frame) {
    const hadFocus = element.contains(document.activeElement);
    show(frame);
    const isLost = !element.contains(document.activeElement) || document.activeElement === again;
    if (hadFocus && isLost) stage.focus({ preventScroll: true });
    if (needs_all ? goal.every((each) => seen.has(each)) : goal.includes(frame)) onDone();
  }

  stage.addEventListener("click", ({ target }) => {
    const { to, hint: text } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (to) move(to === "next" ? current + 1 : Number(to));
    if (to && one_way) ignoreSecondTap();
    if (!text) return;
    write(hint, text);
    hint.scrollIntoView({ block: "nearest" });
  });
  const format = (/** @type {number} */ frame) => stops[frame];
  const track = label
    ? slider({ label, stops: [...frames.keys()], value: start, format, onInput: move })
    : null;
  const element = el("div", { class: "stack" }, stage, track?.element, hint, again);
  show(start);
  return {
    element,
    finish() {
      const frame = needs_all ? goal[goal.length - 1] : goal[0];
      track?.set(frame);
      show(frame);
    },
  };
}
