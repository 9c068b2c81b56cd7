// Lets a presenter choose the parts for `only=` by pointing at them.

import { button } from "../../widgets/controls/controls.js";
import { names } from "../../widgets/core/definitions.js";
import { box, el, fill, keepingFocus } from "../../widgets/core/dom.js";
import { address, rememberAsStep } from "../bridge/address.js";
import { listedParts, partSelector, suspendOnly } from "./only.js";
import { isLaidOut } from "./screen.js";

const bar = el("aside", { class: "lab stack part-picker", "aria-label": "Pick parts" });
/** @type {string[]} */
let picked = [];
let life = new AbortController();

/** @param {Element} part */
const nameOf = (part) => part.getAttribute("data-part")?.split(" ")[0] ?? "";
const allParts = () => [...document.querySelectorAll("[data-part]")];

/** A part's `data-title`, or the words that it shows as its title, or else its name in words. @param {Element} part */
function titleOf(part) {
  const chartTitle = part.querySelector("figcaption > b")?.textContent;
  const sliders = part.querySelectorAll("[type=range]");
  const words = nameOf(part)
    .replace(/[_-]/g, " ")
    .replace(/\b(auc|f1)\b/, (word) => word.toUpperCase());
  return (
    part.getAttribute("data-title") ||
    (part.matches(".chart") && `Chart: ${chartTitle}`) ||
    (sliders.length === 1 && !chartTitle && `Slider: ${sliders[0].ariaLabel}`) ||
    (part.matches("th, th *, button, label") && part.textContent.trim()) ||
    names[nameOf(part)] ||
    (part.matches("[role$=group]") && part.ariaLabel) ||
    words[0].toUpperCase() + words.slice(1)
  );
}

function stop() {
  life.abort();
  bar.remove();
  document.documentElement.removeAttribute("data-picking");
  suspendOnly(false);
}

/** With no parts, the whole page shows. @param {string[]} parts */
export function showOnly(parts) {
  rememberAsStep({ only: String(parts) || null });
  stop();
}

/** @param {string} name */
function toggle(name) {
  picked = picked.includes(name) ? picked.filter((each) => each !== name) : [...picked, name];
  keepingFocus(bar, draw);
}

function draw() {
  const isPicked = (/** @type {Element} */ part) =>
    picked.some((name) => part.matches(partSelector(name)));
  for (const part of allParts()) part.toggleAttribute("data-picked", isPicked(part));
  const offered = allParts().filter(isLaidOut);
  const boxes = [...new Set(offered.map(nameOf))].map((name) => {
    const [part] = offered.filter((each) => nameOf(each) === name);
    const attributes = { name, checked: picked.includes(name), onchange: () => toggle(name) };
    return el("label", {}, el("input", { type: "checkbox", ...attributes }), ` ${titleOf(part)}`);
  });
  const show = button("Show only these", () => showOnly(picked), "primary");
  show.disabled = !picked.length;
  const ask = boxes.length ? "Click the parts to show, in order." : "This page has no parts.";
  fill(bar, box("row", el("b", {}, ask), show, button("Cancel", stop)), box("row note", boxes));
}

/** A click on a part picks it, and does nothing else. @param {Event} event */
function intercept(event) {
  const part = event.target instanceof Element && event.target.closest("[data-part]");
  if (!part) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.type === "click") toggle(nameOf(part));
}

export function pickParts() {
  if (bar.isConnected) return stop();
  picked = listedParts().filter((name) => document.querySelector(partSelector(name)));
  life = new AbortController();
  const { signal } = life;
  suspendOnly(true);
  document.documentElement.toggleAttribute("data-picking", true);
  for (const type of ["pointerdown", "mousedown", "click"])
    addEventListener(type, intercept, { capture: true, signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && stop(), { signal });
  address.addEventListener("navigate", stop, { signal });
  draw();
  document.body.append(bar);
}
