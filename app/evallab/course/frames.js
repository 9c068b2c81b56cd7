// A picture that Python drew in every state (pictures.py). Buttons and a slider move between them.

import { button } from "../widgets/controls/controls.js";
import { slider } from "../widgets/controls/slider.js";
import { el, write } from "../widgets/core/dom.js";

const DOUBLE_TAP_MS = 400;

/** After a tap that brings something new, so that a second tap does not answer that. */
export function ignoreSecondTap() {
  const { style } = /** @type {HTMLElement} */ (document.querySelector(".view-lesson"));
  style.pointerEvents = "none";
  setTimeout(() => style.removeProperty("pointer-events"), DOUBLE_TAP_MS);
}

/** For the lessons' own HTML, which holds no text of a user's. @param {string} html */
export function parsed(html) {
  const template = el("template");
  template.innerHTML = html;
  return template.content;
}

/** Makes a node's content like the model's, keeping what it can, so styles glide. @param {Node} node @param {Node} model */
function morph(node, model) {
  const [have, wanted] = [[...node.childNodes], [...model.childNodes]];
  for (const extra of have.slice(wanted.length)) extra.remove();
  wanted.forEach((want, i) => {
    const child = have.at(i);
    if (!child) node.appendChild(want);
    else if (child.nodeName !== want.nodeName) child.replaceWith(want);
    else if (child instanceof Element && want instanceof Element) morphElement(child, want);
    else if (child.nodeValue !== want.nodeValue) child.nodeValue = want.nodeValue;
  });
}

/** @param {Element} node @param {Element} model */
function morphElement(node, model) {
  if (node.isEqualNode(model)) return;
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) node.setAttribute(name, value);
  morph(node, model);
}

/** @param {Course.Frames} picture @param {() => void} onDone @returns {Course.Picture} */
export function frames({ frames, goal, needs_all, start, slider: dial, one_way }, onDone) {
  const stage = el("div", { class: "stage", tabindex: -1 });
  const nudge = el("p", { class: "nudge", role: "status" });
  const again = button("Do it again", () => move(start), "quiet");
  const seen = new Set();

  /** @param {number} frame */
  function show(frame) {
    morph(stage, parsed(frames[frame]));
    write(nudge, "");
    again.hidden = !(one_way && goal.includes(frame));
    seen.add(frame);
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
    const { to, nudge: objection } =
      /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (to) move(Number(to));
    if (to && one_way) ignoreSecondTap();
    if (!objection) return;
    write(nudge, objection);
    nudge.scrollIntoView({ block: "nearest" });
  });
  const track =
    dial &&
    slider({
      label: dial.label,
      stops: [...frames.keys()],
      value: start,
      format: (frame) => dial.stops[frame],
      onInput: move,
    });
  const element = el("div", { class: "stack" }, stage, track?.element, nudge, again);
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
