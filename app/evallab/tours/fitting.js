// Fits a tour's step above its bar, and its question into it, so that nothing is cut off.

import { address, here, presenting } from "../host/bridge/address.js";
import { scroller, scrollUpTo, sectionAt, sections } from "../host/bridge/markup.js";
import { listedParts } from "../host/shell/only.js";
import { isBuilt, narrow } from "../host/shell/screen.js";

/** A view that would have to shrink further is a long one, and is scrolled. */
const SMALLEST = 0.75;
const STEP = 0.04;
const SETTLING_MS = 400;
const root = document.documentElement;

/** @param {HTMLElement} caption */
function fitCaption(caption) {
  caption.style.removeProperty("--shrink");
  for (let size = 1; caption.scrollHeight > caption.clientHeight && size > 0.5; size -= STEP) {
    caption.style.setProperty("--shrink", String(size - STEP));
  }
}

/** @param {Element} page */
function fitView(page) {
  const own = sectionAt(here().searchParams.get("at") ?? "");
  // The lecturer has scrolled on, and would lose their place.
  if (!own && page.scrollTop) return;
  const others = sections().filter((one) => !(own && (one.contains(own) || own.contains(one))));
  const blocks = [...(own ?? page).querySelectorAll(".lab")].filter(
    (block) => !others.some((one) => one.contains(block)),
  );
  /** @param {number} size */
  const fitsAt = (size) => {
    root.style.setProperty("--fit", String(size));
    if (own) scrollUpTo(own);
    const edge = page.getBoundingClientRect().bottom;
    const boxes = blocks.map((block) => block.getBoundingClientRect());
    return !boxes.some(({ top, bottom }) => top < edge && bottom > edge + 1);
  };
  for (const one of others) one.style.removeProperty("margin-top");
  let size = 1;
  while (size >= SMALLEST && !fitsAt(size)) size -= STEP;
  if (size < SMALLEST) fitsAt(1);
  // The next section starts out of sight.
  const { top, bottom } = page.getBoundingClientRect();
  const next = others.find((one) => one.getBoundingClientRect().top > top);
  const showing = next ? bottom - next.getBoundingClientRect().top : 0;
  if (next && showing > 0) {
    next.style.marginTop = `calc(${getComputedStyle(next).marginTop} + ${showing}px)`;
  }
}

/** @param {HTMLElement} bar @param {HTMLElement} caption */
export function keepFitting(bar, caption) {
  function fit() {
    const page = scroller();
    if (!bar.hidden) fitCaption(caption);
    if (page && !bar.hidden && presenting() && !narrow.matches && !listedParts().length) {
      if (isBuilt()) fitView(page);
    } else if (root.style.removeProperty("--fit")) {
      for (const one of sections()) one.style.removeProperty("margin-top");
    }
  }
  const fitSoon = () => requestAnimationFrame(fit);
  new ResizeObserver(fitSoon).observe(bar);
  address.addEventListener("built", () => {
    fitSoon();
    // Streamlit's own elements may arrive after the widgets.
    setTimeout(fitSoon, SETTLING_MS);
  });
}
