// The static site's entry. It shows a link's page from the prepared files, or else asks Python.

import { newestOnly, request } from "../api/client.js";
import { address, here, route } from "../host/bridge/address.js";
import { answerWith } from "../host/bridge/channel.js";
import { startShell } from "../host/shell/shell.js";
import { el, fill } from "../widgets/core/dom.js";
import { drawPage } from "./elements.js";
import { loadFonts } from "./fonts.js";
import { hasStarted, pythonStatus, site, usePython } from "./python.js";

/** @typedef {import("../host/bridge/channel.js").Link} Link */

const [ANY, NUMBER] = [/^/, /^-?\d{1,9}(\.\d+)?$/];
/** By route, the parameters that its widgets take as they are, with no work in Python. @type {Record<string, Record<string, RegExp>>} */
const TAKEN_BY_WIDGETS = {
  "": { t: NUMBER },
  threshold: { t: NUMBER },
  bayes: { t: NUMBER, text: ANY, word: ANY, add: /^[01]$/ },
};
/** By then, whatever needs Python has marked itself (waiting.js). */
const MARKED_MS = 500;

const root = el("div", { class: "down" });
/** @type {Map<string, Promise<any>>} */
const fetched = new Map();
/** Counts the changes of the link, so that a late file is not drawn. */
let changes = 0;
/** Whether the link was last changed by something other than a widget, which shows its own change. */
let needsNewPage = true;

/** @returns {Link} */
const currentLink = () => ({ route: route(), query: Object.fromEntries(here().searchParams) });

/** @param {string} name */
function file(name) {
  const loading = fetched.get(name) ?? fetch(`./pages/${name}`).then((reply) => reply.json());
  fetched.set(name, loading);
  loading.catch(() => fetched.delete(name));
  return loading;
}

/** The files of a link that was run at the export, named as in prepared.py. @param {Link} link */
function preparedFiles({ route, query }) {
  const { present, embed, cover, only, at, try: _, notation = "truth-rows", ...others } = query;
  const pairs = Object.entries({ ...others, notation }).map((pair) => pair.join("="));
  return site.prepared[`${route}?${pairs.sort().join("&")}`];
}

/** Returns whether it could. @param {Link} link @param {number} change */
async function drawPrepared(link, change) {
  const others = { ...link.query };
  /** @type {LinkChanges} */
  const taken = {};
  for (const [name, pattern] of Object.entries(TAKEN_BY_WIDGETS[link.route] ?? {})) {
    if (!(name in others && pattern.test(others[name]))) continue;
    taken[name] = pattern === NUMBER ? Number(others[name]) : others[name];
    delete others[name];
  }
  const exact = preparedFiles(link);
  const names = exact ?? (needsNewPage && preparedFiles({ ...link, query: others }));
  const files = names && (await Promise.all(names.map(file)).catch(() => null));
  if (!files || change !== changes) return false;
  draw(files, link, exact ? {} : taken);
  return true;
}

/** @param {any} files @param {Link} link @param {object} [overrides] */
function draw(files, link, overrides) {
  [needsNewPage, root.ariaBusy] = [false, null];
  drawPage(root, files, link, overrides);
}

const askPython = newestOnly(
  "site/page",
  ({ files }, /** @type {Link & {url: string}} */ link) => {
    if (link.route === route()) draw(files, link);
  },
  ({ message }) => {
    root.ariaBusy = null;
    fill(root, el("p", { class: "lab notice", role: "alert" }, message));
  },
);

async function showLink() {
  const [link, change] = [currentLink(), ++changes];
  // Until the event that changed the link has reached all of its listeners.
  await Promise.resolve();
  if (preparedFiles(link) || needsNewPage) askPython(null);
  const isDrawn = await drawPrepared(link, change);
  if (isDrawn || !(needsNewPage || hasStarted())) {
    await new Promise((resume) => setTimeout(resume, MARKED_MS));
    if (!document.querySelector("[data-pending], .pending")) return;
  }
  if (change !== changes) return;
  if (needsNewPage) root.ariaBusy = "true";
  askPython({ ...link, url: site.url });
}

/** Starts Python before the first answer needs it. */
function warmUp() {
  if (!hasStarted()) request("worksheets/open").catch(() => null);
}

usePython();
document.body.append(el("div", { class: "site" }, el("main", {}, root)), pythonStatus);
answerWith(showLink);
startShell();
address.addEventListener("navigate", () => (needsNewPage = true));
for (const type of ["click", "input", "change", "keydown"]) {
  /** @param {Event} event */
  const noteUse = ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("[data-control]") && type !== "keydown") needsNewPage = true;
    if (target.closest(".view-lesson")) warmUp();
  };
  addEventListener(type, noteUse, { capture: true });
}
address.addEventListener("built", () => route() === "worksheets" && warmUp());
address.addEventListener("built", loadFonts, { once: true });
showLink();
