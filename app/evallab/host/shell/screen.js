// What stands on the screen just now.

import { address } from "../bridge/address.js";
import { scroller } from "../bridge/markup.js";

/** Covered or not. @param {Element} node */
export const isLaidOut = (node) =>
  node.getClientRects().length > 0 && !node.closest("details:not([open]) > :not(summary)");

/** Whether its middle lies in the part of the page that is scrolled to. @param {Element} node */
export function isOnScreen(node) {
  const { top, bottom } = node.getBoundingClientRect();
  const page = scroller()?.getBoundingClientRect();
  const middle = (top + bottom) / 2;
  return isLaidOut(node) && Boolean(page && page.top <= middle && middle <= page.bottom);
}

export const isBuilt = () => document.documentElement.hasAttribute("data-built");

/** Waits until the view is that of the link, and stands where it is to stand. */
export async function whenBuilt() {
  if (isBuilt()) return;
  await new Promise((resolve) => address.addEventListener("built", resolve, { once: true }));
  await new Promise(requestAnimationFrame);
}

/** Matches on a phone, as the styles' `max-width: 760px` does. */
export const narrow = matchMedia("(max-width: 760px)");
