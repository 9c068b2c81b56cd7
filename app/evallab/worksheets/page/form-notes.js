// On a withheld sheet, fetches what replies.py says about the form of each answer.

import { newestOnly } from "../../api/client.js";
import { isAnswered, keep, keyOf, shortened } from "./records.js";

/** By record and answer, so that no note outlasts what it is about. @type {Map<string, Sheet.FormNote | null>} */
const cachedNotes = new Map();

/** @param {Sheet.Saved} record */
const subject = (record) => JSON.stringify([keyOf(record), record.answer]);

/** @param {Sheet.Saved} record */
export const formNote = (record) => cachedNotes.get(subject(record)) ?? null;

/** Otherwise the note is advice: 0.7 may well be exact. @param {Sheet.FormNote | null} note */
export const costsThePoint = (note) => note !== null && note.verdict !== "more-digits";

/**
 * Asks now, on Enter, and whenever the student leaves a question: never while they type.
 * @param {import("./work.js").Work} work @param {HTMLFormElement[]} forms @param {AbortSignal} signal
 */
export function watchForms(work, forms, signal) {
  /** @type {Sheet.Saved[]} */
  let sent = [];

  /** @param {{notes: Record<string, Sheet.FormNote | null>}} result @param {unknown} _ @param {boolean} isNewest */
  function receive({ notes }, _, isNewest) {
    if (!isNewest) return;
    for (const record of sent) cachedNotes.set(subject(record), notes[record.id] ?? null);
    keep([]);
  }
  const send = newestOnly("worksheets/check-forms", receive, console.warn, signal);

  /** Asks about the answers that are new. Choices and prose have no form, and stay here. */
  function ask() {
    sent = work.questions
      .filter(({ input }) => input.kind !== "text" && input.kind !== "choice")
      .map((question) => work.of(question))
      .filter((record) => isAnswered(record) && !cachedNotes.has(subject(record)));
    const answers = Object.fromEntries(sent.map(({ id, answer }) => [id, shortened(answer)]));
    send(sent.length ? { sheet: work.paper.sheet, seed: work.paper.seed, forms: answers } : null);
  }

  for (const form of forms) {
    form.addEventListener("submit", ask);
    form.addEventListener("focusout", ({ relatedTarget }) => {
      if (!(relatedTarget instanceof Node && form.contains(relatedTarget))) ask();
    });
  }
  ask();
}
