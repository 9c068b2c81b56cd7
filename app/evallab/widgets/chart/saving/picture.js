// Saves a chart: lays out a copy at a fixed size with the page's styles, and converts that to SVG.

import { box, el, svg } from "../../core/dom.js";
import { saveFile } from "../../core/files.js";
import { draw } from "../drawing.js";
import { traced } from "./tracing.js";

/** In the file's pixels, which a PNG has three times as many of. */
const [WIDTH, PNG_SCALE] = [640, 3];
/** Inline, to outweigh every page's rules. In rem, so that the type has one size in the file. */
const PAPER = `position: fixed; inset: 0 100% auto auto; box-sizing: border-box;
  width: ${WIDTH / 16}rem; max-width: none; height: auto; margin: 0; padding: 1rem`;

/** Removes what is covered, so that it is not in the file. @param {Element} copy */
function dropCovered(copy) {
  // All are found first, because a rule may pick a trace by its position.
  const covered = [...copy.querySelectorAll("*")].filter(
    (node) => getComputedStyle(node).visibility !== "visible",
  );
  for (const node of covered) {
    if (node instanceof SVGElement) node.remove();
    else for (const child of [...node.childNodes]) if (child instanceof Text) child.remove();
  }
}

/** Turns text from the stylesheet, such as a cover's "?", into nodes that can be measured. @param {Element} copy */
function spellOutGenerated(copy) {
  for (const node of copy.querySelectorAll(":not(.plot *)")) {
    const [before, after] = ["::before", "::after"].map((side) => {
      const { content, visibility } = getComputedStyle(node, side);
      const text = content.match(/^"(.+)"$/)?.[1];
      return text && visibility === "visible" && el("span", { style: "visibility: visible" }, text);
    });
    if (before) node.prepend(before);
    if (after) node.append(after);
  }
}

/**
 * The caption's legend, and whatever else has a name: a page may explain that in a table.
 * @param {Element} copy @param {Trace[]} traces
 */
function wholeLegend(copy, traces) {
  const captioned = [...copy.querySelectorAll(".legend:not([hidden]) > *")];
  /** @type {Map<string, Element>} */
  const lines = new Map();
  for (const [i, { name, area }] of traces.entries()) {
    const line = copy.querySelector(`.trace${i} .js-line`);
    if (!name || !line) continue;
    if (captioned.some((entry) => entry.textContent?.startsWith(name))) continue;
    const path = svg("path", { d: "M0 3H40", style: line.getAttribute("style") });
    const sample = svg("svg", { class: "line-sample", viewBox: "0 0 40 6" }, path);
    const value = area && el("span", { class: "area", "data-covers": area.metric }, area.text);
    lines.set(name, el("span", {}, sample, el("span", {}, name, value)));
  }
  const explained = [...copy.querySelectorAll(".mark[data-name]:not([hidden])")]
    .filter((mark) => getComputedStyle(mark).visibility === "visible")
    .map((mark) => `${mark.textContent || "Dot"}: ${mark.getAttribute("data-name")}`);
  const marks = [...new Set(explained)].map((words) => el("span", {}, words));
  return box("legend", [...lines.values()], captioned, marks);
}

/** @param {HTMLElement} chart @param {string} title @param {Figure} figure */
function asSvg(chart, title, figure) {
  const copy = /** @type {HTMLElement} */ (chart.cloneNode(true));
  const plot = box("plot");
  copy.querySelector(".plot")?.replaceWith(plot);
  copy.querySelector("figcaption > b")?.setAttribute("style", "display: block");
  for (const node of copy.querySelectorAll(".save-menu, .unsaved")) node.remove();
  copy.classList.add("on-paper");
  copy.style.cssText = PAPER;
  chart.after(copy);
  try {
    draw(figure, plot);
    copy.append(wholeLegend(copy, figure.traces));
    dropCovered(copy);
    spellOutGenerated(copy);
    const picture = traced(copy, WIDTH);
    picture.prepend(svg("title", {}, title));
    // A name from a user's file may hold characters that XML forbids.
    return new XMLSerializer().serializeToString(picture).replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
  } finally {
    copy.remove();
  }
}

/** @param {string} markup @returns {Promise<Blob>} */
async function asPng(markup) {
  const image = el("img", {
    src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(markup)}`,
  });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  const [width, height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  const canvas = el("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The picture is too large")))),
  );
}

/** @param {HTMLElement} chart @param {string} title @param {string} format @param {Figure} figure */
export async function savePicture(chart, title, format, figure) {
  const markup = asSvg(chart, title, figure);
  saveFile(`${title}.${format}`, format === "png" ? await asPng(markup) : markup);
}
