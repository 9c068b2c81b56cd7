// Fetches the feedback, hints and solutions that a student's saved work calls for.
// None of them is stored: they follow the notation, and the sheet as it is today.

import { newestOnly } from "../../api/client.js";
import { address } from "../../host/bridge/address.js";
import { storage } from "../../host/shell/storage.js";
import { notation } from "../../widgets/core/definitions.js";
import { keep, sameAnswer, shortened } from "./records.js";

/** @typedef {Sheet.Response & {about: Sheet.Saved}} Reply A response, and the record that it is about. */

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

const NO_LONGER_FOLLOWS =
  "You have changed an earlier answer. Calculate this one again with your new numbers.";

/** The replies about the latest paper, so that after Back the page is at once as long as it was. */
let cache = { paper: "", replies: /** @type {Map<string, Reply>} */ (new Map()) };

export class Checker {
  /** The server no longer has this paper. */
  refused = false;
  #isTyping = false;
  /** The records that the newest request is about. @type {Sheet.Saved[]} */
  #sent = [];
  /** The ids of the questions whose reply is to be fetched again. @type {Set<string>} */
  #stale = new Set();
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
    const paper = JSON.stringify([work.paper, work.seed]);
    if (cache.paper !== paper) cache = { paper, replies: new Map() };
    this.replies = cache.replies;
    storage.addEventListener("change", () => this.#ask(), { signal });
    const typing = (/** @type {boolean} */ isTyping) => () => {
      this.#isTyping = isTyping;
      if (!isTyping) this.#ask();
    };
    document.addEventListener("beforeinput", typing(true), { signal });
    document.addEventListener("focusout", typing(false), { signal });
    const onReturn = () => document.hidden || this.refresh(...this.replies.keys());
    document.addEventListener("visibilitychange", onReturn, { signal });
    this.refresh(...this.replies.keys());
  }

  /**
   * Asks about these questions again, which costs no try. The lecturer may have corrected a key,
   * and the paper does not show that.
   * @param {string[]} ids
   */
  refresh(...ids) {
    for (const id of ids) this.#stale.add(id);
    this.#ask();
  }

  /** Whether the record needs a reply that has not come yet. @param {Sheet.Saved} record */
  isPending(record) {
    const reply = this.replies.get(record.id);
    const isJudged = reply?.about.checked && sameAnswer(reply.about.answer, record.answer);
    return (
      (record.checked && (record.waiting || !record.verdict || !isJudged)) ||
      record.hints > (reply?.about.hints ?? 0) ||
      (record.solution_seen && !reply?.solution)
    );
  }

  /** Whether a verdict may rest on an earlier answer that has changed since. @param {Sheet.Saved[]} saved */
  #followsChangedAnswer(saved) {
    const changed = saved.findIndex(({ id, answer }) => {
      const reply = this.replies.get(id);
      return reply && !sameAnswer(reply.about.answer, answer);
    });
    const later = changed < 0 ? [] : saved.slice(changed + 1);
    return !this.#isTyping && later.some(({ checked }) => checked);
  }

  /** Exercises on the same data go together, since follow-through looks at their other answers. */
  #ask() {
    const { sheet, seed, exercises } = this.work.paper;
    if (this.refused) return;
    /** @param {Sheet.Saved} record */
    const needsReply = (record) => this.isPending(record) || this.#stale.has(record.id);
    this.#sent = [...new Set(exercises.map(({ data }) => data))]
      .map((name) => exercises.flatMap(({ data, questions }) => (data === name ? questions : [])))
      .map((questions) => questions.map((question) => this.work.of(question)))
      .filter((saved) => saved.some(needsReply) || this.#followsChangedAnswer(saved))
      .flat();
    const questions = Object.fromEntries(this.#sent.map((record) => [record.id, progress(record)]));
    this.#send(this.#sent.length ? { sheet, seed, notation: notation().key, questions } : null);
  }

  /** @param {Record<string, Sheet.Response> | null} responses */
  #receive(responses) {
    this.refused = !responses;
    // The host then opens the link again, which brings the paper as it is now.
    if (!responses) address.dispatchEvent(new Event("change"));
    keep(responses ? this.#sent.flatMap((about) => this.#apply(about, responses[about.id])) : []);
  }

  /** Caches the response, and returns the record if its verdict has changed. @param {Sheet.Saved} about @param {Sheet.Response} response */
  #apply(about, response) {
    let { feedback } = response;
    if (about.verdict === "follow-through" && feedback?.verdict === "wrong") {
      feedback = { ...feedback, message: NO_LONGER_FOLLOWS, mistakes: [] };
    }
    // What was said of an earlier try stays in view while the student works on the next.
    const shown = feedback ?? this.replies.get(about.id)?.feedback ?? null;
    this.replies.set(about.id, { ...response, feedback: shown, about });
    this.#stale.delete(about.id);
    const question = this.work.questions.find(({ id }) => id === about.id);
    const record = question && this.work.of(question);
    if (!feedback || !record?.checked || !sameAnswer(record.answer, about.answer)) return [];
    return record.waiting || record.verdict !== feedback.verdict ? [judged(record, feedback)] : [];
  }
}
