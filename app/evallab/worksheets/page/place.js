// How far down a sheet or a lesson was left, for Back.

import { address } from "../../host/bridge/address.js";
import { scroller } from "../../host/bridge/markup.js";

/** By the view's name. @type {Map<string, number>} */
export const leftAt = new Map();

/** @param {Element} root @param {() => string} view @param {AbortSignal} signal */
export function keepPlace(root, view, signal) {
  // Not on a second navigation, by when the page may be another.
  const note = () => root.isConnected && leftAt.set(view(), scroller()?.scrollTop ?? 0);
  address.addEventListener("navigate", note, { signal });
}

/** @param {number} place */
export const scrollToPlace = (place) => scroller()?.scrollTo(0, place);
