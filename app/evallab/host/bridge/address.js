// The link is a view's whole state. channel.js tells Python of it.

import { pages } from "./pages.js";

const CARRIED = ["notation", "present", "embed"];
// Safari refuses more than 100 changes of address in 10 seconds.
const PAUSE_MS = 120;

/**
 * Fires "change" when the link changes, "navigate" when the view must be built afresh, "built" when it
 * has been, "back" before both on Back or Forward, and "connected" when the server is there, at
 * first or again. "hold" follows a change of `dragged`.
 */
export const address = new EventTarget();
address.addEventListener("navigate", () => (dragged = []));

/** Taken now, because channel.js guards the ones that Streamlit calls. */
const record = {
  push: history.pushState.bind(history),
  replace: history.replaceState.bind(history),
};
/** @type {LinkChanges} */
let unwritten = {};
let pause = 0;

const [load] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** How the browser came to load this document, such as "reload" or "back_forward". */
export const loadType = load?.type;

/** The page that a link opens. For an unknown address, that is the start page. @param {{pathname: string}} link */
export const pageAt = (link = location) =>
  pages.find((page) => link.pathname.endsWith(`/${page.address}`)) ?? pages[0];

/** @param {{pathname: string}} link */
export const route = (link = location) => pageAt(link).route;

/** @param {LinkChanges} changes */
export function withChanges(changes, url = new URL(location.href)) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  url.search = url.search.replaceAll("%2C", ",");
  return url;
}

/** The link as it stands, with changes that are still waiting. */
export const here = () => withChanges(unwritten);

export const presenting = () => here().searchParams.get("present") === "1";

/**
 * The link to a page, keeping the settings that hold everywhere. Empty if there is no such page.
 * @param {string} target A route, with or without a query: "matrix", "matrix?tp=7", "" for the start.
 * @param {LinkChanges} [params]
 */
export function href(target, params = {}) {
  const [, name, rest] = /^(?:\.\/)?([^?#]*)(.*)/s.exec(target) ?? [];
  const page = pages.find((each) => [each.route, each.address].includes(name));
  if (!page) return "";
  const url = new URL(`${page.address || "./"}${rest}`, location.href);
  const now = here().searchParams;
  const carried = CARRIED.map((name) => [name, url.searchParams.get(name) ?? now.get(name)]);
  return withChanges({ ...params, ...Object.fromEntries(carried), ...params }, url).href;
}

/** When this entry of the history got its link, in milliseconds. @returns {number} */
export const writtenAt = () => history.state?.writtenAt ?? 0;

/** Returns whether the link changed. @param {string} url @param {"push" | "replace"} entry */
function write(url, entry) {
  unwritten = {};
  if (url === location.href) return false;
  record[entry]({ writtenAt: Date.now() }, "", url);
  address.dispatchEvent(new Event("change"));
  return true;
}

const flush = () => write(here().href, "replace");

function flushAndPause() {
  pause = flush() ? setTimeout(flushAndPause, PAUSE_MS) : 0;
}

/**
 * Records what the page already shows. Python's reply goes to the view's `update`.
 * @param {LinkChanges} changes
 */
export function remember(changes) {
  Object.assign(unwritten, changes);
  if (!pause) flushAndPause();
}

/** The parameters that a drag has changed and has yet to `remember`. @type {string[]} */
export let dragged = [];

/** Sets `dragged`. @param {string[]} names */
export function hold(names) {
  dragged = names;
  address.dispatchEvent(new Event("hold"));
}

/** Like `remember`, for a change that the back button should undo. @param {LinkChanges} changes */
export function rememberAsStep(changes) {
  flush();
  write(withChanges(changes).href, "push");
}

/** A link followed within a tour's step keeps the tour, unless it leads to the start page. @param {URL} url */
function keepingTour(url) {
  const now = here().searchParams;
  if (url.searchParams.has("tour") || !route(url)) return url;
  return withChanges({ tour: now.get("tour"), step: now.get("step") }, url);
}

/**
 * Moves to another view, which is built afresh. The back button undoes it.
 * @param {string | LinkChanges} target A whole link, or changes to this one.
 * @param {"push" | "replace"} [entry] "replace" for a link that only leads on to another.
 */
export function go(target, entry = "push") {
  flush();
  const isLink = typeof target === "string";
  write((isLink ? keepingTour(new URL(target, location.href)) : withChanges(target)).href, entry);
  address.dispatchEvent(new Event("navigate"));
}

/** Follows a link that the browser has already changed, as on Back. */
export function followHistory() {
  unwritten = {};
  for (const type of ["back", "change", "navigate"]) address.dispatchEvent(new Event(type));
}

record.replace(history.state ?? { writtenAt: Date.now() }, "");

// Links within the app need no page load.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.defaultPrevented);
  if (!link?.href || !plain || link.hasAttribute("download")) return;
  // Python writes "./matrix", and Streamlit's Markdown gives every link a target.
  const written = link.getAttribute("href") ?? "";
  const isPythons = written.startsWith("./");
  if ((link.target && !isPythons) || written.startsWith("#")) return;
  if (new URL("./", location.href).href !== link.href.replace(/[^/?]*(\?.*)?$/, "")) return;
  event.preventDefault();
  go((isPythons && href(written)) || link.href);
});
