// Fetches the feedback, hints and solutions that a student's saved work calls for.
// None of them is stored: they follow the notation, and the sheet as it is today.

import { newestOnly } from "../../api/client.js";
import { rerun } from "../../host/bridge/channel.js";
import { storage } from "../../host/shell/storage.js";
import { notation } from "../../widgets/core/definitions.js";
import { keep, sameAnswer, shortened } from "./records.js";

/** @typedef {Sheet.Response & {about: Sheet.Saved}} Heard A response, and the record that it is about. */

/** @param {Sheet.Saved} record */
const progress = ({ fingerprint, answer, checked, hints, solution_seen }) => ({
  fingerprint,
  answer: shortened(answer),
  checked,
  hints,
  solution_seen,
});

/** The record with its verdict. A try is counted once, however many tabs ask. @param {Sheet.Saved} record @param {Sheet.Feedback} feedback */
const judged = (record, { verdict, costsAttempt }) => ({
  ...record,
  verdict,
  waiting: false,
  attempts: record.attempts + Number(record.waiting && costsAttempt),
  missed: record.missed || (verdict === "wrong" && record.verdict !== "follow-through"),
  solution_seen: record.solution_seen || verdict === "unmarked",
});

/** @param {Sheet.Feedback} feedback @returns {Sheet.Feedback} */
const overtaken = (feedback) => ({
  ...feedback,
  message: "This fitted the numbers that you had before. Work it out again from the new ones.",
  mistakes: [],
});

/** Kept for the latest paper, so that after Back the page is at once as long as it was. */
let latest = { paper: "", heard: /** @type {Map<string, Heard>} */ (new Map()) };

/** @param {import("./work.js").Work} work */
function heardAbout({ paper, seed }) {
  const text = JSON.stringify([paper, seed]);
  if (latest.paper !== text) latest = { paper: text, heard: new Map() };
  return latest.heard;
}

export class Tutor {
  /** The server no longer has this paper. */
  refused = false;
  #isTyping = false;
  /** The records that the newest request is about. @type {Sheet.Saved[]} */
  #sent = [];
  #send;

  /** @param {import("./work.js").Work} work @param {string} request @param {AbortSignal} signal */
  constructor(work, request, signal) {
    this.#send = newestOnly(
      request,
      ({ responses }, _, isNewest) => isNewest && this.#receive(responses),
      () => this.#receive(null),
      signal,
    );
    this.work = work;
    this.heard = heardAbout(work);
    storage.addEventListener("change", () => this.#ask(), { signal });
    const typing = (/** @type {boolean} */ isTyping) => () => {
      this.#isTyping = isTyping;
      if (!isTyping) this.#ask();
    };
    document.addEventListener("beforeinput", typing(true), { signal });
    document.addEventListener("focusout", typing(false), { signal });
    this.#ask();
  }

  /** Whether the server has yet to speak about this record. @param {Sheet.Saved} record */
  owes(record) {
    const heard = this.heard.get(record.id);
    const isJudged = heard?.about.checked && sameAnswer(heard.about.answer, record.answer);
    return (
      (record.checked && (record.waiting || !record.verdict || !isJudged)) ||
      record.hints > (heard?.about.hints ?? 0) ||
      (record.solution_seen && !heard?.solution)
    );
  }

  /** Whether a verdict may rest on an earlier answer that has changed since. @param {Sheet.Saved[]} saved */
  #isOvertaken(saved) {
    const changed = saved.findIndex(({ id, answer }) => {
      const heard = this.heard.get(id);
      return heard && !sameAnswer(heard.about.answer, answer);
    });
    const later = changed < 0 ? [] : saved.slice(changed + 1);
    return !this.#isTyping && later.some(({ checked }) => checked);
  }

  /** Exercises on the same data go together, since follow-through looks at their other answers. */
  #ask() {
    const { sheet, seed, exercises, withhold } = this.work.paper;
    if (withhold || this.refused) return;
    this.#sent = [...new Set(exercises.map(({ data }) => data))]
      .map((name) => exercises.flatMap(({ data, questions }) => (data === name ? questions : [])))
      .map((questions) => questions.map((question) => this.work.of(question)))
      .filter((saved) => saved.some((record) => this.owes(record)) || this.#isOvertaken(saved))
      .flat();
    const questions = Object.fromEntries(this.#sent.map((record) => [record.id, progress(record)]));
    this.#send(this.#sent.length ? { sheet, seed, notation: notation().key, questions } : null);
  }

  /** @param {Record<string, Sheet.Response> | null} responses */
  #receive(responses) {
    this.refused = !responses;
    if (!responses) rerun();
    keep(responses ? this.#sent.flatMap((about) => this.#hear(about, responses[about.id])) : []);
  }

  /** Returns the record if it has changed. @param {Sheet.Saved} about @param {Sheet.Response} response */
  #hear(about, response) {
    const before = this.heard.get(about.id);
    let { feedback } = response;
    if (about.verdict === "follow-through" && feedback?.verdict === "wrong") {
      feedback = overtaken(feedback);
    }
    // What was said of an earlier try stays in view while the student works on the next.
    this.heard.set(about.id, {
      ...response,
      feedback: feedback ?? before?.feedback ?? null,
      about,
    });
    const question = this.work.questions.find(({ id }) => id === about.id);
    const record = question && this.work.of(question);
    if (!feedback || !record?.checked || !sameAnswer(record.answer, about.answer)) return [];
    return record.waiting || record.verdict !== feedback.verdict ? [judged(record, feedback)] : [];
  }
}
