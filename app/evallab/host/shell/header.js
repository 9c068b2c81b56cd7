// The menu, grouped in teaching order, and the settings that hold on every page.

import { notations } from "../../widgets/core/definitions.js";
import { el, fill, keepingFocus } from "../../widgets/core/dom.js";
import { address, href, pageAt, presenting, rememberAsStep, route } from "../bridge/address.js";
import { pages, topics } from "../bridge/pages.js";
import { toggleAll } from "./cover.js";
import { focusContent } from "./focus.js";
import { chooseNotation, linkedNotation } from "./notation.js";
import { listedParts } from "./only.js";
import { opensOnOwnData, ownDataChanges } from "./own-data.js";
import { pickParts, showOnly } from "./part-picker.js";
import { narrow } from "./screen.js";
import { share } from "./share.js";

const GROUPS_ON_A_PHONE = 3;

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

/** @param {string} name @param {HTMLElement[]} entries */
const section = (name, entries) =>
  el(
    "div",
    { class: "topic", role: "group", "aria-label": name },
    el("span", { "aria-hidden": "true" }, name),
    entries,
  );

function topicsMenu() {
  const sections = topics.map((name) => section(name, pagesOf(name).map(entry)));
  return dropdown("Topics", hasCurrent(pagesOf(...topics)), sections);
}

/** Topics stands where its first group would. */
function groups() {
  const all = [...new Set(pages.map((page) => page.group))].filter(Boolean);
  return all.filter((name) => !topics.slice(1).includes(name));
}

/** @param {string[]} names */
const menus = (names) =>
  el(
    "nav",
    { "aria-label": "Pages" },
    names.map((name) => (name === topics[0] ? topicsMenu() : group(name))),
  );

const notationEntries = () =>
  Object.values(notations).map((each) =>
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

/** @param {string} name @param {string} label @param {() => void} onclick @param {string} [title] */
export const tool = (name, label, onclick, title) =>
  el("button", { type: "button", class: "menu", name, title, onclick }, label);

/** The buttons that features add before the header is drawn. @type {Record<"presenting" | "always", HTMLElement[]>} */
export const featureTools = { presenting: [], always: [] };

function tools() {
  const keys = "Click a metric to cover it. Keys: C for all, 1 to 9 for one.";
  const hasParts = topics.includes(pageAt().group);
  return [
    ...(presenting() ? [...featureTools.presenting, tool("cover", "Cover", toggleAll, keys)] : []),
    ...(presenting() && hasParts ? [tool("parts", "Pick parts", pickParts)] : []),
    ...(listedParts().length ? [tool("all", "Show all", () => showOnly([]))] : []),
    ...featureTools.always,
    tool("share", "Share", () => share()),
    tool("present", presenting() ? "Exit" : "Present", () =>
      rememberAsStep({ present: presenting() ? null : 1 }),
    ),
  ];
}

/** A narrow screen has room for three groups of pages. All else goes into one menu. */
function contents() {
  const settings = (/** @type {HTMLElement[]} */ items) => el("div", { class: "settings" }, items);
  if (!narrow.matches)
    return [
      menus(groups()),
      settings([dropdown("Notation", false, notationEntries()), ...tools()]),
    ];
  const others = pagesOf(...groups().slice(GROUPS_ON_A_PHONE));
  const entries = [...tools(), ...others.map(entry), section("Notation", notationEntries())];
  const first = groups().slice(0, GROUPS_ON_A_PHONE);
  return [menus(first), settings([dropdown("Menu", hasCurrent(others), entries)])];
}

export function header() {
  const bar = el("header", { class: "masthead" });
  const icon = el("img", { src: new URL("./icon.svg", import.meta.url).href, alt: "" });
  const skip = el("a", { class: "skip", href: "#", onclick: focusContent }, "Skip to main content");
  const brand = () => ({ class: "brand", "aria-label": "evallab", ...pageLink(pages[0]) });
  const draw = () => fill(bar, skip, el("a", brand(), icon, el("span", {}, "evallab")), contents());
  const redraw = () => keepingFocus(bar, draw);
  const state = () => `${presenting()} ${listedParts().length > 0}`;
  let drawn = state();
  draw();
  address.addEventListener("navigate", redraw);
  address.addEventListener("change", () => {
    if (drawn !== state()) redraw();
    drawn = state();
  });
  for (const source of [ownDataChanges, narrow]) source.addEventListener("change", redraw);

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
