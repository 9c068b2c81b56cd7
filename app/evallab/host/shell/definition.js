// A tapped term's definition, in a card beside it. iOS 16 has no popover of its own.

import { el, fill } from "../../widgets/core/dom.js";
import { clamp } from "../../widgets/core/numbers.js";
import { address, href } from "../bridge/address.js";
import { scroller } from "../bridge/markup.js";
import { rewriteProse } from "../bridge/prose.js";
import { markTerms, terms } from "./terms.js";

const GAP = 8;
const card = el("div", { class: "lab definition", role: "dialog", tabindex: -1 });
/** The term on the page that the card stands beside. @type {HTMLElement | null} */
let anchor = null;

/** @param {EventTarget | null} target @returns {HTMLElement | null} */
const termAt = (target) => (target instanceof Element ? target.closest("[data-defined]") : null);

function close() {
  const [term, hadFocus] = [anchor, card.contains(document.activeElement)];
  anchor = null;
  term?.removeAttribute("aria-expanded");
  if (hadFocus) term?.focus({ preventScroll: true });
  card.remove();
}

/** Below the term, or above it where there is no room. It goes when the term does. */
function place() {
  if (!anchor) return;
  // In a table it clears the whole cell, which may hold a field.
  const beside = anchor.closest("td") ?? anchor;
  const term = [...beside.getClientRects()].at(-1);
  const { clientWidth, clientHeight } = document.documentElement;
  const top = scroller()?.getBoundingClientRect().top ?? 0;
  if (!term || term.bottom < top || term.top > clientHeight) return close();
  const { offsetWidth: width, offsetHeight: height } = card;
  const fitsBelow = term.bottom + height + 2 * GAP <= clientHeight;
  const above = Math.max(GAP, beside.getBoundingClientRect().top - height - GAP);
  card.style.top = `${fitsBelow ? term.bottom + GAP : above}px`;
  card.style.left = `${clamp(term.left - 2 * GAP, GAP, clientWidth - width - GAP)}px`;
}

/** @param {HTMLElement} term */
function explain(term) {
  const [key, text] = [term.dataset.defined ?? "", term.textContent ?? ""];
  const { name, definition, ofSymbol } = terms[key];
  const isSymbol = Object.hasOwn(ofSymbol, text);
  const title = isSymbol ? text : name;
  const meaning = el("p", { id: "term-meaning" }, isSymbol ? ofSymbol[text] : definition);
  markTerms(meaning, { known: [key] });
  const more = el("a", { href: href("glossary", { q: name }) }, "More in the glossary");
  fill(card, el("b", {}, title), meaning, more);
  card.setAttribute("aria-label", title);
  card.setAttribute("aria-describedby", meaning.id);
  if (!card.isConnected) document.body.append(card);
  card.focus({ preventScroll: true });
  place();
}

/** A term inside the card takes the card over. @param {HTMLElement} term */
function toggle(term) {
  if (card.contains(term)) return explain(term);
  const wasOpen = term === anchor;
  close();
  if (wasOpen) return;
  anchor = term;
  term.setAttribute("aria-expanded", "true");
  explain(term);
}

/** @param {Event} event */
function closeFromOutside({ target }) {
  const isOurs = target instanceof Node && (card.contains(target) || anchor?.contains(target));
  if (anchor && !isOurs) close();
}

/** A table's terms share one stop of Tab, which is for its fields. @param {HTMLElement} term @param {number} by */
function stepInTable(term, by) {
  const all = [...(term.closest("table")?.querySelectorAll("[data-defined]") ?? [])];
  /** @type {HTMLElement | undefined} */ (all.at((all.indexOf(term) + by) % all.length))?.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, shiftKey, altKey, metaKey } = event;
  const term = termAt(target);
  const ends = shiftKey ? [card, card.querySelector("[tabindex], a")] : [card.lastElementChild];
  const leavesCard = key === "Tab" && ends.some((end) => end === target);
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  // Tab then carries on from the term.
  if (leavesCard) return close();
  if (anchor && key === "Escape") close();
  else if (["Enter", " "].includes(key) && (term || target === card)) term ? toggle(term) : close();
  else if (by && !altKey && !metaKey && term?.closest("table")) stepInTable(term, by);
  else return;
  // Or Enter would also check the answer that the term stands in.
  event.preventDefault();
  event.stopPropagation();
}

export function enableDefinitions() {
  rewriteProse((block, replace) => markTerms(block, { replace }));
  addEventListener("click", ({ target }) => {
    const term = termAt(target);
    if (term) toggle(term);
  });
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointerdown", closeFromOutside, { capture: true });
  addEventListener("focusin", closeFromOutside);
  addEventListener("scroll", place, { capture: true, passive: true });
  addEventListener("resize", place);
  address.addEventListener("navigate", close);
}
