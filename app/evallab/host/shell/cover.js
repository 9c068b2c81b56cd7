// Covers metrics so that a class can predict them first. What is covered is `cover=` in the link.

import { hiddenMetrics, hideMetrics } from "../../widgets/core/covers.js";
import { equivalentMetrics, names } from "../../widgets/core/definitions.js";
import { el, write } from "../../widgets/core/dom.js";
import { address, here, presenting, remember, route } from "../bridge/address.js";
import { isRunning, onRunChange } from "../bridge/markup.js";
import { isTyping } from "./clicker.js";
import { isBuilt, isLaidOut, isOnScreen } from "./screen.js";

const rule = el("style");
/** Whether parts of the last view may still stand. Its covers stay until they have gone. */
let isChangingView = true;

export const covered = () => here().searchParams.get("cover")?.split(",").filter(Boolean) ?? [];

/** @param {string[]} keys */
const withEquivalents = (keys) =>
  keys.flatMap((key) => [key, ...equivalentMetrics.filter((group) => group.includes(key)).flat()]);

/** Revealing a metric also reveals its equivalents, which would keep it hidden. @param {string[]} keys */
export function cover(keys) {
  const revealed = withEquivalents(covered().filter((key) => !keys.includes(key)));
  remember({ cover: keys.filter((key) => !revealed.includes(key)).join(",") || null });
  follow();
}

/** A selector for all that shows these metrics. @param {string[]} keys */
const placesOf = (keys) =>
  keys
    .map(CSS.escape)
    .map(
      (key) => `[data-metric="${key}"], [data-metric="${key}_interval"], [data-covers~="${key}"],
        .st-key-covers-${key}`,
    )
    .join();

/** What the link covers, although it is no metric and nothing on the page. */
export const unknownCovers = () =>
  covered().filter((key) => !Object.hasOwn(names, key) && !document.querySelector(placesOf([key])));

// One rule covers a metric wherever it stands, also in views that are built later.
function follow() {
  isChangingView = !isBuilt() || (isChangingView && isRunning());
  // A link to a tour opens the start page first, which has the numbers of some steps.
  const entersTour = !route() && here().searchParams.has("tour");
  const earlier = isChangingView
    ? [...hiddenMetrics, ...(entersTour ? Object.keys(names) : [])]
    : [];
  const keys = [...new Set([...earlier, ...withEquivalents(covered())])];
  if (String(keys) === String([...hiddenMetrics])) return;
  write(rule, keys.length ? `${placesOf(keys)} { --cover-visibility: hidden; --badge: "?" }` : "");
  document.documentElement.toggleAttribute("data-covering", keys.length > 0);
  hideMetrics(keys);
}

/** @param {Element} value */
const keyOf = (value) => value.getAttribute("data-metric") ?? "";

/** Reveals whatever hides this value, or else covers it if presenting. @param {Element} value */
function toggle(value) {
  const others = covered().filter((key) => !value.closest(placesOf(withEquivalents([key]))));
  if (others.length < covered().length) cover(others);
  else if (presenting()) cover([...others, keyOf(value)]);
  else return false;
  return true;
}

/** One value of each metric, in reading order. @param {(node: Element) => boolean} counts */
function values(counts) {
  const nodes = [...document.querySelectorAll("[data-metric]")].filter(counts);
  return [...new Map(nodes.map((node) => [keyOf(node), node])).values()];
}

export const toggleAll = () => cover(covered().length ? [] : values(isLaidOut).map(keyOf));

/** @param {EventTarget | null} target */
function toggleAt(target) {
  if (!(target instanceof Element) || target.closest("button, a, input")) return false;
  const row = target.closest(".metric, .readout")?.querySelector("[data-metric]");
  const value = row ?? target.closest("[data-metric]");
  return value ? toggle(value) : false;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const typing = isTyping(event) || event.target instanceof HTMLSelectElement;
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (["Enter", " "].includes(event.key) && toggleAt(event.target)) event.preventDefault();
  if (["c", "C"].includes(event.key) && (presenting() || covered().length)) toggleAll();
  const nth =
    presenting() && /^[1-9]$/.test(event.key) && values(isOnScreen)[Number(event.key) - 1];
  if (nth) toggle(nth);
}

export function enableCovers() {
  document.head.append(rule);
  follow();
  // Later, when it is known whether the change leads to another view.
  for (const type of ["change", "built"])
    address.addEventListener(type, () => queueMicrotask(follow));
  onRunChange(follow);
  addEventListener("click", (event) => toggleAt(event.target));
  addEventListener("keydown", onKey);
}
