// How far a student has come, and whether that is being kept.

import { storage, trouble } from "../../host/shell/storage.js";
import { el, percent, write } from "../../widgets/core/dom.js";

export const HOW_TO_ANSWER =
  "You can type 0.7, 70%, 7/10 or the word undefined. Press Enter to check an answer.";

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {string} sheet */
export const sheetLink = (sheet) => `worksheets?sheet=${encodeURIComponent(sheet)}`;

/** @param {Sheet.Entry} entry */
export const extent = ({ minutes, questions }) =>
  [minutes && `About ${counted(minutes, "minute")}`, counted(questions, "question")]
    .filter(Boolean)
    .join(" · ");

/** Draws now, and again whenever any tab changes the saved work. @param {() => void} draw @param {AbortSignal} signal */
export function following(draw, signal) {
  storage.addEventListener("change", draw, { signal });
  draw();
}

/** @param {Sheet.Entry} entry */
export function progressBar({ questions, withhold }) {
  const [bar, text] = [el("span"), el("span")];
  const element = el("div", { class: "progress" }, el("span", { class: "bar" }, bar), text);
  return {
    element,
    /** @param {number} count */
    show(count) {
      const done = Math.min(count, questions);
      bar.style.width = percent(done / questions);
      element.classList.toggle("complete", done === questions);
      write(text, `${done} of ${questions} ${withhold ? "answered" : "done"}`);
    },
  };
}

/** Stays in view for as long as answers cannot be stored. @param {AbortSignal} signal */
export function storageWarning(signal) {
  const warning = el("p", { class: "notice unkept", role: "alert" });
  following(() => {
    write(warning, trouble());
    warning.hidden = !trouble();
  }, signal);
  return warning;
}
