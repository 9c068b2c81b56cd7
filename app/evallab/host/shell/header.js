// The menu, grouped in teaching order, and the settings that hold on every page.

import { notations } from "../../widgets/core/definitions.js";
import { el, fill, keepingFocus } from "../../widgets/core/dom.js";
import { address, href, presenting, rememberAsStep, route } from "../bridge/address.js";
import { pages, topics } from "../bridge/pages.js";
import { toggleAll } from "./cover.js";
import { chooseNotation, linkedNotation } from "./notation.js";
import { opensOnOwnData, ownDataChanges } from "./own-data.js";
import { share } from "./share.js";

/** @param {(typeof pages)[0]} page */
function pageLink(page) {
  return {
    href: href(page.route, opensOnOwnData(page.route) ? { data: "yours" } : {}),
    "aria-current": page.route === route() && "page",
  };
}

/** @param {string} label @param {boolean} current @param {HTMLElement[]} entries */
const dropdown = (label, current, entries) =>
  el(
    "details",
    { class: current ? "menu current" : "menu" },
    el("summary", { name: label }, label),
    el("div", { class: "submenu" }, entries),
  );

/** @param {...string} groups */
const pagesOf = (...groups) => pages.filter((page) => groups.includes(page.group));

/** @param {typeof pages} members */
const hasCurrent = (members) => members.some((page) => page.route === route());

/** @param {(typeof pages)[0]} page */
const entry = (page) =>
  el("a", pageLink(page), el("b", {}, page.title), el("small", {}, page.question));

/** @param {string} name */
function group(name) {
  const members = pagesOf(name);
  if (members[0].title === name) return el("a", { class: "menu", ...pageLink(members[0]) }, name);
  return dropdown(name, hasCurrent(members), members.map(entry));
}

function topicsMenu() {
  const sections = topics.map((name) =>
    el(
      "div",
      { class: "topic", role: "group", "aria-label": name },
      el("span", { "aria-hidden": "true" }, name),
      pagesOf(name).map(entry),
    ),
  );
  return dropdown("Topics", hasCurrent(pagesOf(...topics)), sections);
}

/** Topics stands where its first group would. */
function menus() {
  const groups = [...new Set(pages.map((page) => page.group))].filter(Boolean);
  return groups
    .filter((name) => !topics.slice(1).includes(name))
    .map((name) => (name === topics[0] ? topicsMenu() : group(name)));
}

function notationMenu() {
  const entries = Object.values(notations).map((each) =>
    el(
      "button",
      {
        type: "button",
        "aria-pressed": String(each === linkedNotation()),
        onclick: () => chooseNotation(each.key),
      },
      el("b", {}, each.title),
      el(
        "small",
        {},
        each.grid.map((row) => row.map((cell) => each.symbols[cell]).join(" ")).join(" / "),
      ),
    ),
  );
  return dropdown("Notation", false, entries);
}

/** @param {string} name @param {string} label @param {() => void} onclick @param {string} [title] */
export const tool = (name, label, onclick, title) =>
  el("button", { type: "button", class: "menu", name, title, onclick }, label);

/** The buttons that features add before the header is drawn. @type {Record<"presenting" | "always", HTMLElement[]>} */
export const featureTools = { presenting: [], always: [] };

/** @param {() => void} redraw */
function tools(redraw) {
  const keys = "Click a metric to cover it. Keys: C for all, 1 to 9 for one.";
  return [
    presenting() && featureTools.presenting,
    presenting() && tool("cover", "Cover", toggleAll, keys),
    featureTools.always,
    tool("share", "Share", () => share()),
    tool("present", presenting() ? "Exit" : "Present", () => {
      rememberAsStep({ present: presenting() ? null : 1 });
      redraw();
    }),
  ];
}

export function header() {
  const bar = el("header", { class: "masthead" });
  const icon = el("img", { src: new URL("./icon.svg", import.meta.url).href, alt: "" });
  const draw = () =>
    fill(
      bar,
      el("a", { class: "brand", ...pageLink(pages[0]) }, icon, "evallab"),
      el("nav", { "aria-label": "Pages" }, menus()),
      el("div", { class: "settings" }, notationMenu(), tools(redraw)),
    );
  const redraw = () => keepingFocus(bar, draw);
  draw();
  address.addEventListener("navigate", redraw);
  ownDataChanges.addEventListener("change", redraw);

  /** @param {EventTarget | null} inside */
  const closeAllBut = (inside) => {
    for (const menu of bar.querySelectorAll("details")) {
      if (!(inside instanceof Node && menu.contains(inside))) menu.open = false;
    }
  };
  addEventListener("pointerdown", (event) => closeAllBut(event.target));
  addEventListener("focusin", (event) => closeAllBut(event.target));
  bar.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    /** @type {HTMLElement | null} */ (bar.querySelector("[open] summary"))?.focus();
    closeAllBut(null);
  });
  return bar;
}
