// A question about typed lists, with a button for each answer.

import { el } from "../core/dom.js";
import { button } from "./controls.js";

/**
 * Each answer has the lists' texts that settle it.
 * @typedef {{text: string, answers: Record<string, Record<string, string>>}} Question
 */

/** @param {Question} asked @param {(texts: Record<string, string>) => void} onAnswer */
export const question = ({ text, answers }, onAnswer) =>
  el(
    "div",
    { class: "notice row unclear", role: "group", "aria-label": text },
    el("b", {}, text),
    Object.entries(answers).map(([title, texts]) => button(title, () => onAnswer(texts))),
  );
