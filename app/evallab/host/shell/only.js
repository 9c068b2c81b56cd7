// `only=` in the link: shows the parts that it lists and nothing else, enlarged to fill the screen.
// A part is an element with `data-part`. It stays where it is in the document, so its styles still hold.

import { el, write } from "../../widgets/core/dom.js";
import { address, here } from "../bridge/address.js";
import { nameBlocksAsParts, pageBlock, scroller } from "../bridge/markup.js";
import { unknownCovers } from "./cover.js";
import { isBuilt } from "./screen.js";

const LARGEST_SCALE = 4;
const HALVINGS = 7;
/** What keeps its own layout around the parts inside it. */
const BOXES = "[data-part], [data-part-group], table";
const MARKS = ["data-stage", "data-through", "data-box", "data-around", "data-shown"];

const root = document.documentElement;
const unknown = el("p", { class: "lab notice of-link unknown-parts", role: "status" });
/** The parts on screen, in the link's order. @type {Element[]} */
let shown = [];
let [isSuspended, isPressed] = [false, false];

export const listedParts = () => here().searchParams.get("only")?.split(",").filter(Boolean) ?? [];

/** @param {string} name */
export const partSelector = (name) => `[data-part~="${CSS.escape(name)}"]`;

/** Shows the whole page while a lecturer picks parts. @param {boolean} now */
export function suspendOnly(now) {
  isSuspended = now;
  follow();
}

/** Finds the largest scale at which all fits. With `most`, it can only shrink. */
function fit(most = LARGEST_SCALE) {
  const [stage, screen] = [pageBlock(), scroller()];
  if (!stage || !screen || !shown.length) return;
  stage.style.setProperty("--screen-width", `${screen.clientWidth}px`);
  stage.style.setProperty("--screen-height", `${screen.clientHeight}px`);
  /** @param {number} scale */
  const fitsAt = (scale) => {
    stage.style.setProperty("--scale", String(scale));
    const isTooWide = [stage, ...stage.querySelectorAll(".scrolls")].some(
      (each) => each.scrollWidth > each.clientWidth + 1,
    );
    return !isTooWide && stage.offsetHeight <= screen.clientHeight / scale + 1;
  };
  if (fitsAt(most)) return;
  let [low, high] = [1, most];
  for (let turn = 0; turn < HALVINGS; turn++) {
    const middle = (low + high) / 2;
    [low, high] = fitsAt(middle) ? [middle, high] : [low, middle];
  }
  fitsAt(low);
}

/** A part that grows is fitted again, but never under the finger. */
const shrink = () =>
  isPressed || fit(Number(pageBlock()?.style.getPropertyValue("--scale")) || undefined);
const growth = new ResizeObserver(() => requestAnimationFrame(shrink));

/** Marks a part and all that lies around it, for only.css. @param {Element} part @param {HTMLElement} stage @param {number} order */
function mark(part, stage, order) {
  const chain = [/** @type {HTMLElement} */ (part)];
  while (chain[0].parentElement && chain[0].parentElement !== stage)
    chain.unshift(chain[0].parentElement);
  const box = chain.find((node) => node.matches(BOXES)) ?? chain[chain.length - 1];
  for (const node of chain) {
    node.toggleAttribute(node === part ? "data-shown" : "data-around", true);
    node.toggleAttribute("data-through", node !== box && node.contains(box));
  }
  if (box.hasAttribute("data-box")) return;
  box.toggleAttribute("data-box", true);
  box.style.setProperty("--order", String(order));
  growth.observe(box);
}

/** @param {Element[]} parts @param {HTMLElement | null} stage */
function show(parts, stage) {
  const isSame = parts.length === shown.length && parts.every((part, at) => part === shown[at]);
  if (isSame) return;
  // A widget may draw a part anew on every frame of a drag.
  const refit = parts.length === shown.length && isBuilt() ? shrink : fit;
  shown = parts;
  growth.disconnect();
  for (const name of MARKS)
    for (const node of document.querySelectorAll(`[${name}]`)) node.removeAttribute(name);
  if (!stage || !parts.length) return;
  stage.toggleAttribute("data-stage", true);
  for (const [order, part] of parts.entries()) mark(part, stage, order);
  refit();
}

/** @param {string[]} names */
const quoted = (names) => `“${names.join("” or “").slice(0, 60)}”`;

function follow() {
  const [stage, names] = [pageBlock(), isSuspended ? [] : listedParts()];
  if (names.length) changes.observe(document.body, { childList: true, subtree: true });
  else changes.disconnect();
  nameBlocksAsParts();
  const find = (/** @type {string} */ selector) => [...(stage?.querySelectorAll(selector) ?? [])];
  const byName = names.map((name) => find(partSelector(name)));
  const parts = byName.flat();
  const missing = isBuilt() ? names.filter((_, at) => !byName[at].length) : [];
  const uncovered = isBuilt() ? unknownCovers() : [];
  const hasNone = missing.length > 0 && !parts.length;
  root.toggleAttribute("data-only", names.length > 0 && !hasNone);
  const result = hasNone ? ", so all of it is shown" : "";
  const notices = [
    missing.length && `This view has no part ${quoted(missing)}${result}.`,
    uncovered.length && `This view has no value ${quoted(uncovered)} to cover.`,
  ].filter(Boolean);
  write(unknown, notices.join(" "));
  if (!notices.length) unknown.remove();
  else if (unknown.nextSibling !== stage) stage?.before(unknown);
  show(parts.length ? [...find(".of-link"), ...parts] : [], stage);
}

const changes = new MutationObserver(follow);

export function enableOnly() {
  const screenSize = new ResizeObserver(() => requestAnimationFrame(() => fit()));
  follow();
  address.addEventListener("change", follow);
  address.addEventListener("built", () => {
    follow();
    fit();
    screenSize.observe(scroller() ?? root);
  });
  document.fonts.addEventListener("loadingdone", () => fit());
  addEventListener("pointerdown", () => (isPressed = true), { capture: true });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      isPressed = false;
      requestAnimationFrame(shrink);
    });
  }
}
