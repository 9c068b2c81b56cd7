// How far a student has come in the course. Browsers hold this for years: only ever add to it.
//
//   evallab.lesson:roc → {"version":1,"steps":{"area":{"guess":"0.9","done":true}},"share":0.5,"at":…}
//
// The closing questions' answers are kept like a worksheet's.

import { readRecord, save } from "../host/shell/storage.js";

const VERSION = 1;
const PREFIX = "evallab.lesson:";

/** Damaged progress counts as none. @param {string} lesson @returns {Course.Progress} */
export function progressOf(lesson) {
  const { version, steps, share, at } = readRecord(PREFIX + lesson) ?? {};
  const isValid = steps instanceof Object && share >= 0 && share <= 1 && at > 0;
  return version === VERSION && isValid ? { steps, share, at } : { steps: {}, share: 0, at: 0 };
}

/** @param {string} lesson @param {Partial<Course.Progress>} changes */
export function keepProgress(lesson, changes) {
  const progress = { version: VERSION, ...progressOf(lesson), ...changes, at: Date.now() };
  save([[PREFIX + lesson, JSON.stringify(progress)]]);
}

/** @param {string} lesson */
export const forgetProgress = (lesson) => save([[PREFIX + lesson, null]]);

/**
 * Where to go on: the lesson that was last worked on, or the next unfinished one after it.
 * @param {Course.Entry[]} lessons
 * @returns {{label: string, link: string}}
 */
export function nextLesson(lessons) {
  const all = lessons.map(({ key }, i) => ({ key, number: i + 1, ...progressOf(key) }));
  const latest = all.reduce((a, b) => (b.at > a.at ? b : a));
  if (!latest.at) return { label: "Start here", link: `learn?lesson=${lessons[0].key}` };
  const open = all.filter(({ share }) => share < 1);
  const next = open.find(({ number }) => number >= latest.number) ?? open.at(0);
  if (!next) return { label: "Continue with the worksheets", link: "worksheets" };
  return { label: `Continue with lesson ${next.number}`, link: `learn?lesson=${next.key}` };
}
