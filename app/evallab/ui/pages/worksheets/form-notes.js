// On a withheld sheet, fetches what form_notes.py says about the form of each answer.

import { askMarker, hangUp, shortened } from "./marker.js";
import { isAnswered, keep, keyOf } from "./records.js";

/** By record and answer, so that no note outlasts what it is about. @type {Map<string, Sheet.FormNote | null>} */
const heard = new Map();

/** @param {Sheet.Saved} record */
const subject = (record) => JSON.stringify([keyOf(record), record.answer]);

/** @param {Sheet.Saved} record */
export const formNote = (record) => heard.get(subject(record)) ?? null;

/** Otherwise the note is advice: 0.7 may well be exact. @param {Sheet.FormNote | null} note */
export const costsThePoint = (note) => note !== null && note.verdict !== "more-digits";

/** Asks about the answers that are new. Choices and prose have no form, and stay here. @param {import("./work.js").Work} work */
function askAboutForms(work) {
  const sent = work.questions
    .filter(({ input }) => input.kind !== "text" && input.kind !== "choice")
    .map((question) => work.of(question))
    .filter((record) => isAnswered(record) && !heard.has(subject(record)));
  if (!sent.length) return;
  const forms = Object.fromEntries(sent.map(({ id, answer }) => [id, shortened(answer)]));
  askMarker({ sheet: work.paper.sheet, seed: work.paper.seed, forms }, ({ notes }) => {
    for (const record of sent) heard.set(subject(record), notes?.[record.id] ?? null);
    keep([]);
  });
}

/**
 * Asks now, on Enter, and whenever the student leaves a question: never while they type.
 * @param {import("./work.js").Work} work @param {HTMLFormElement[]} forms @param {AbortSignal} signal
 */
export function watchForms(work, forms, signal) {
  for (const form of forms) {
    form.addEventListener("submit", () => askAboutForms(work));
    form.addEventListener("focusout", ({ relatedTarget }) => {
      const stays = relatedTarget instanceof Node && form.contains(relatedTarget);
      if (!stays && !signal.aborted) askAboutForms(work);
    });
  }
  signal.addEventListener("abort", hangUp);
  askAboutForms(work);
}
