// In present mode, each question of a sheet can be put to the room.

import { button } from "../../widgets/controls/controls.js";

const LONGEST_TITLE = 50;

/** @param {HTMLElement} element The paper as it is drawn. @param {Sheet.Paper} paper */
export function withPolls(element, { sheet, seed, exercises }) {
  for (const { id, number, prompt, input } of exercises.flatMap(({ questions }) => questions)) {
    const form = element.querySelector(`[data-question="${CSS.escape(id)}"]`);
    // Nothing that a student typed is projected.
    if (!form || input.kind === "text") continue;
    const title = `${number} ${prompt.slice(0, LONGEST_TITLE)}`;
    form.setAttribute("data-askable", JSON.stringify({ title, sheet, seed, question: id }));
    const ask = () => form.dispatchEvent(new Event("ask-the-room", { bubbles: true }));
    form.querySelector(".answer")?.append(button("Ask the room", ask, "quiet for-presenter"));
  }
  return element;
}
