// Feedback, hints and the worked solution, as a student reads them.

import { href } from "../../host/bridge/address.js";
import { notation } from "../../widgets/core/definitions.js";
import { el } from "../../widgets/core/dom.js";
import { paragraphs } from "./paper.js";
import { kindOf } from "./tables.js";

/** Any other verdict is no judgement, and looks calm. @type {Record<string, string>} */
const TONES = { right: "good", "follow-through": "good", wrong: "bad" };

/** @param {string} verdict */
export const toneOf = (verdict) => TONES[verdict] ?? "calm";

/** The lit cells in small, for when the matrix itself is out of view. @param {Sheet.Lights} lights */
function litCells({ numerator, denominator }) {
  if (![...numerator, ...denominator].some(kindOf)) return null;
  const { grid, symbols } = notation();
  /** @param {string[]} cells */
  const listed = (cells) => cells.map((cell) => symbols[cell]).join(", ");
  const label = listed(numerator) + (denominator.length ? ` out of ${listed(denominator)}` : "");
  const cells = grid.flat().map((cell) => {
    const under = denominator.includes(cell) ? "bottom" : "out";
    const role = numerator.includes(cell) ? "top" : under;
    return el("span", { "data-kind": cell, "data-role": role }, symbols[cell]);
  });
  return el("span", { class: "lit-cells", role: "img", "aria-label": label, title: label }, cells);
}

/** @param {Sheet.Feedback} feedback */
function headline({ verdict, mistakes }) {
  if (verdict === "follow-through") return "Correct method.";
  if (verdict !== "wrong") return "";
  // Of several mistakes none is certain, so none makes the headline.
  return new Set(mistakes).size === 1 ? `Not yet. ${mistakes[0]}.` : "Not yet.";
}

/** @param {Sheet.Feedback} feedback @param {boolean} current False once the answer was changed. */
export function feedbackView(feedback, current) {
  const { verdict, message, costsAttempt, lights } = feedback;
  const title = current ? headline(feedback) : "Your last try:";
  const free = current && !costsAttempt && verdict !== "unmarked";
  return el(
    "div",
    { class: `feedback ${current ? toneOf(verdict) : "earlier"}` },
    el(
      "p",
      {},
      title && [el("b", {}, title), " "],
      message,
      free && [" ", el("span", { class: "note" }, "This did not count as a try.")],
    ),
    litCells(lights),
  );
}

/** @param {Sheet.Response["hints"][number]} hint */
export const hintView = ({ title, text, lights }) =>
  el("div", { class: "hint" }, el("p", {}, el("b", {}, `${title}.`), " ", text), litCells(lights));

/** @param {NonNullable<Sheet.Response["solution"]>} solution @param {string} title */
export const solutionView = ({ steps, link }, title) =>
  el(
    "div",
    { class: "solution" },
    el("b", {}, title),
    steps.flatMap(paragraphs),
    link && el("a", { href: href(link) }, "Explore these numbers"),
  );
