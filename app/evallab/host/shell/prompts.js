// While a Try this prompt's link is followed, as `try=`, the prompt stays in sight below the page.

import { button } from "../../widgets/controls/controls.js";
import { el, fill } from "../../widgets/core/dom.js";
import { address, here, remember } from "../bridge/address.js";
import { firstLivePart, scroller, scrollUpTo, sectionAt } from "../bridge/markup.js";
import { focusHeading } from "./focus.js";
import { narrow } from "./screen.js";

/** In pixels, above a picture that has been scrolled to. */
const MARGIN = 8;

const bar = el("aside", { class: "lab prompt-bar", "aria-label": "Your prompt", hidden: true });
/** Kept, because a link may lead to a view that has other prompts. @type {Map<string, Element>} */
const followed = new Map();
let shown = "";
/** What to do once the next view stands. @type {(() => void) | null} */
let onArrival = null;

const linked = () => here().searchParams.get("try") ?? "";

/** @param {string} name */
const onPage = (name) => document.querySelector(`[data-prompt="${CSS.escape(name)}"]`);

function draw() {
  const prompt = followed.get(linked()) ?? onPage(linked());
  const name = prompt ? linked() : "";
  if (name === shown) return;
  [shown, bar.hidden] = [name, !prompt];
  if (!prompt) return void fill(bar);
  const copies = [...prompt.querySelectorAll(":scope > :is(p, details)")].map(
    (part) => /** @type {HTMLElement} */ (part.cloneNode(true)),
  );
  for (const copy of copies) copy.removeAttribute("open");
  fill(bar, copies, button("Close", close, "quiet"));
}

function close() {
  remember({ try: null });
  draw();
  focusHeading();
}

/** @param {Element} part */
function isSliderCovered(part) {
  const edge = bar.offsetHeight ? bar.getBoundingClientRect().top : innerHeight;
  return (part.querySelector(".slider")?.getBoundingClientRect().bottom ?? 0) > edge;
}

function showSetUp() {
  const section = sectionAt(here().searchParams.get("at") ?? "");
  scroller()?.scrollTo(0, 0);
  const live = firstLivePart(section ?? document);
  // On a phone, the opening words would leave the picture too little room.
  const target = narrow.matches ? (live ?? section) : (section ?? live);
  const isLow = (target?.getBoundingClientRect().top ?? 0) > innerHeight / 3;
  if (target && (narrow.matches || isLow || isSliderCovered(target))) {
    scrollUpTo(target);
    scroller()?.scrollBy(0, -MARGIN);
  }
  focusHeading(section ?? document);
}

/** @param {string} name */
function returnTo(name) {
  const prompt = onPage(name);
  if (!prompt) return;
  scrollUpTo(prompt);
  scroller()?.scrollBy(0, -innerHeight / 4);
  prompt.querySelector("a")?.focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
function onClick({ target, metaKey, ctrlKey, shiftKey }) {
  const prompt = target instanceof Element && target.closest(".set-up")?.closest("[data-prompt]");
  if (!prompt || metaKey || ctrlKey || shiftKey) return;
  followed.set(prompt.getAttribute("data-prompt") ?? "", prompt);
  onArrival = showSetUp;
}

function onBack() {
  const left = shown;
  if (left && left !== linked()) onArrival = () => returnTo(left);
  else onArrival = linked() === left ? null : showSetUp;
}

export function enablePrompts() {
  document.body.append(bar);
  new ResizeObserver(() =>
    document.documentElement.style.setProperty("--prompt", `${bar.offsetHeight}px`),
  ).observe(bar);
  addEventListener("click", onClick, { capture: true });
  address.addEventListener("back", onBack);
  address.addEventListener("change", draw);
  // A frame later, when Streamlit has drawn the prompts too.
  address.addEventListener("built", () =>
    requestAnimationFrame(() => {
      draw();
      onArrival?.();
      onArrival = null;
    }),
  );
}
