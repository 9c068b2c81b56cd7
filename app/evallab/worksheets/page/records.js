// The stored format. Students' browsers hold it for years: only ever add to it.
//
//   evallab.answer:["handout",0,"a.precision","<fingerprint>"] → {"version":1,"answer":"7/10",…}
//
// Each answer has a key of its own, so two tabs never overwrite each other's. The fingerprint is
// part of the key, so answering an edited question leaves the earlier answer as it was.

import { keys, read, save } from "../../host/shell/storage.js";

const VERSION = 1;
const PREFIX = "evallab.answer:";
const NAME = "evallab.name";

/** Endless practice is kept as the sheet of this name, which no file can have. */
export const PRACTICE = "/practice";

/** @typedef {Pick<Sheet.Saved, "sheet" | "seed" | "id" | "fingerprint">} Address */

/** @param {Address} address */
export const keyOf = ({ sheet, seed, id, fingerprint }) =>
  PREFIX + JSON.stringify([sheet, seed, id, fingerprint]);

/** @param {Address} address @returns {Sheet.Saved} */
export const untouched = ({ sheet, seed, id, fingerprint }) => ({
  sheet,
  seed,
  id,
  fingerprint,
  skill: "",
  substance: "",
  number: "",
  answer: "",
  attempts: 0,
  hints: 0,
  solution_seen: false,
  checked: false,
  marks_taps: true,
  verdict: "",
  waiting: false,
  missed: false,
  aside: false,
  at: 0,
});

/** @param {unknown} answer */
const isAnswer = (answer) =>
  typeof answer === "string" ||
  (answer instanceof Object && Object.values(answer).every((part) => typeof part === "string"));

/** @param {unknown} value @param {unknown} model */
const isLike = (value, model) =>
  typeof model === "number"
    ? Number.isSafeInteger(value) && Number(value) >= 0
    : typeof value === typeof model;

/** An answer saved without `marks_taps` cannot say so, and what may be a tap keeps its tolerance of 0.02. @param {Sheet.Answer} answer */
function withTapsMarked(answer) {
  if (typeof answer === "string" || !("x0" in answer)) return answer;
  const marked = (/** @type {string} */ rate) => rate.replace(/^[01](\.\d\d?)?$/, "$&±0.02");
  return Object.fromEntries(Object.entries(answer).map(([name, rate]) => [name, marked(rate)]));
}

/** A record from what a file or the storage holds, or null if that is damaged. @param {any} found */
export function recordFrom(found) {
  const model = untouched({ sheet: "", seed: 0, id: "", fingerprint: "" });
  const fields = Object.entries(model).map(([name, value]) => [name, found?.[name] ?? value]);
  const sound = fields.every(
    ([name, value]) => name === "answer" || isLike(value, Reflect.get(model, name)),
  );
  if (!(sound && found?.fingerprint && isAnswer(found.answer))) return null;
  const answer = found.marks_taps ? found.answer : withTapsMarked(found.answer);
  return /** @type {Sheet.Saved} */ ({ ...Object.fromEntries(fields), answer, marks_taps: true });
}

/** Null if there is none, or it is damaged, or a later release wrote it. @param {string} key */
export function load(key) {
  try {
    const [sheet, seed, id, fingerprint] = JSON.parse(key.slice(PREFIX.length));
    const found = JSON.parse(read(key) ?? "null");
    return found?.version === VERSION
      ? recordFrom({ ...found, sheet, seed, id, fingerprint })
      : null;
  } catch {
    return null;
  }
}

/** The keys of everything kept, of one sheet, or of one variant. @param {(string | number)[]} within */
export const keysOf = (...within) =>
  keys(PREFIX + (within.length ? `${JSON.stringify(within).slice(0, -1)},` : ""));

/** The latest first. @param {(string | number)[]} within As for `keysOf`. */
export const records = (...within) =>
  keysOf(...within)
    .flatMap((key) => load(key) ?? [])
    .sort((a, b) => b.at - a.at);

/** @param {Sheet.Saved[]} changed */
export const keep = (changed) =>
  save(
    changed.map((record) => {
      const { sheet, seed, id, fingerprint, ...content } = record;
      return [keyOf(record), JSON.stringify({ version: VERSION, ...content })];
    }),
  );

/** @param {string[]} unwanted */
export const discard = (unwanted) => save(unwanted.map((key) => [key, null]));

export const studentName = () => read(NAME) ?? "";
/** @param {string} name */
export const keepName = (name) => save([[NAME, name]]);

/** @typedef {"downloaded" | "reminded"} Occasion */
/** @param {Occasion} occasion @param {Pick<Address, "sheet" | "seed">} variant */
const timeKey = (occasion, { sheet, seed }) =>
  `evallab.${occasion}:${JSON.stringify([sheet, seed])}`;
/** In milliseconds, or 0 for never. @param {Occasion} occasion @param {Pick<Address, "sheet" | "seed">} variant */
export const lastTime = (occasion, variant) => Number(read(timeKey(occasion, variant))) || 0;
/** @param {Occasion} occasion @param {Pick<Address, "sheet" | "seed">} variant */
export const noteTime = (occasion, variant) =>
  save([[timeKey(occasion, variant), `${Date.now()}`]]);

/** @param {Sheet.Answer} answer */
export const partsOf = (answer) =>
  (typeof answer === "string" ? [answer] : Object.values(answer)).filter((part) => part.trim());

/** A grid's cells come in another order in each notation. @param {Sheet.Answer} answer */
const canonical = (answer) =>
  JSON.stringify(typeof answer === "string" ? answer : Object.entries(answer).sort());

/** @param {Sheet.Answer} a @param {Sheet.Answer} b */
export const sameAnswer = (a, b) => canonical(a) === canonical(b);

/** Whether it answers this question, as it stands or in other words. @param {Sheet.Saved} record @param {Sheet.Question} question */
export const fits = ({ fingerprint, substance }, question) =>
  fingerprint === question.fingerprint ||
  (substance
    ? substance === question.substance
    : question.former_fingerprints.includes(fingerprint));

/** @param {Sheet.Saved} record */
export const isAnswered = (record) => partsOf(record.answer).length > 0;

/** @param {Sheet.Saved} record */
export const isCredited = ({ verdict }) => verdict === "right" || verdict === "follow-through";

/** Whether it counts towards progress. @param {Sheet.Saved} record @param {boolean} withhold */
export const isDone = (record, withhold) =>
  withhold ? isAnswered(record) : isCredited(record) || record.verdict === "unmarked";

/** More than marking reads, so that Python says that a longer answer is too long. */
const LONGEST_SENT = 1000;

/** @param {Sheet.Answer} answer */
export const shortened = (answer) =>
  typeof answer === "string" ? answer.trim().slice(0, LONGEST_SENT) : answer;
