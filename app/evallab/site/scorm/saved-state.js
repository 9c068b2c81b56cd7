// The format of SCORM's `suspend_data`. An LMS holds it for years: only ever add to it.
//
//   [1, seed, [name, flags, tries, hints, thirds, answer], …]
//
// It lists the questions that were touched. A name comes from what the question asks, so an answer
// outlasts a corrected package. `thirds` is what it has earned, or -1. The answer may be left out.

import { isAnswered, recordFrom } from "../../worksheets/page/records.js";

const VERSION = 1;
/** In the order of their bits. */
const FLAGS = /** @type {const} */ (["checked", "solution_seen", "missed", "waiting"]);

/** @typedef {[name: string, flags: number, tries: number, hints: number, thirds: number, answer?: Sheet.Answer]} Entry */
/** @typedef {import("../../worksheets/page/work.js").Work} Work */
/** @typedef {Map<string, number>} Earned Thirds of a point, by the question's id. */

/** @param {Sheet.Question[]} questions */
const namesOf = (questions) =>
  questions.map(({ substance }, at) => {
    const same = questions.slice(0, at).filter((earlier) => earlier.substance === substance);
    return substance.slice(0, 5) + (same.length || "");
  });

/** Null if it is damaged, or a later release wrote it. @param {string} text @returns {{seed: number, entries: Entry[]} | null} */
export function parseState(text) {
  try {
    const [version, seed, ...entries] = JSON.parse(text);
    const isSound = version === VERSION && Number.isInteger(seed) && entries.every(Array.isArray);
    return isSound ? { seed, entries } : null;
  } catch {
    return null;
  }
}

/** What is saved for the paper's questions, and how many entries fit none. @param {Entry[]} entries @param {Work} work */
export function restore(entries, work) {
  const names = namesOf(work.questions);
  /** @type {Earned} */
  const earned = new Map();
  const records = entries.flatMap(([name, bits, attempts, hints, thirds, answer]) => {
    const question = work.questions[names.indexOf(name)];
    if (!question) return [];
    if (thirds >= 0) earned.set(question.id, thirds);
    const flags = Object.fromEntries(FLAGS.map((flag, bit) => [flag, Boolean(bits & (1 << bit))]));
    const given = answer === undefined ? { checked: false, waiting: false } : { answer };
    return recordFrom({ ...work.of(question), ...flags, attempts, hints, ...given }) ?? [];
  });
  return { records, earned, lost: entries.length - records.length };
}

/** With all answers, then without those that have been scored, then with none. @param {Work} work @param {Earned} earned */
export function statesOf(work, earned) {
  const names = namesOf(work.questions);
  /** @param {(record: Sheet.Saved) => boolean} keepsAnswer */
  const state = (keepsAnswer) => {
    const entries = work.all().flatMap((record, at) => {
      const { id, attempts, hints, solution_seen, answer } = record;
      if (!(isAnswered(record) || attempts || hints || solution_seen)) return [];
      const bits = FLAGS.reduce((sum, flag, bit) => sum + (Number(record[flag]) << bit), 0);
      const kept = isAnswered(record) && keepsAnswer(record) ? [answer] : [];
      return [[names[at], bits, attempts, hints, earned.get(id) ?? -1, ...kept]];
    });
    return JSON.stringify([VERSION, work.seed, ...entries]);
  };
  return [state(() => true), state(({ id }) => !earned.has(id)), state(() => false)];
}
