// The form's fields for an exercise's data.

import { el, note } from "../widgets/core/dom.js";
import { part } from "./form-controls.js";
import { AS } from "./form-values.js";

/** @typedef {import("./form-controls.js").Controls} Controls */

const COUNTS = {
  tp: "True positives",
  fn: "False negatives",
  fp: "False positives",
  tn: "True negatives",
  positives: "All positives",
  negatives: "All negatives",
};
const IN_TEXT = "To edit the data of this exercise, switch to Text.";

/** @param {import("../widgets/core/dom.js").Child[]} fields */
const pairs = (...fields) => el("div", { class: "fields" }, ...fields);

/** From about half of a count to about twice. @param {number} count */
const around = (count) => ({ from: Math.ceil(count / 2), to: Math.min(2 * count + 4, 1e9) });

/** The range follows its count. One that was set by hand stays while it holds the count.
 * @param {Controls} form @param {string} label @param {Teach.Place} place */
function rangeFields({ at, set, field }, label, place) {
  const ends = () => ({ from: at(place).from, to: at(place).to });
  let byHand = JSON.stringify(ends()) === JSON.stringify(around(at(place).value)) ? null : ends();
  function follow() {
    const { value } = at(place);
    if (typeof value !== "number") return;
    const range = byHand && byHand.from <= value && value <= byHand.to ? byHand : around(value);
    for (const [end, count] of Object.entries(range)) set([...place, end], count);
  }
  const onType = () => {
    byHand = ends();
  };
  return el(
    "div",
    {
      class: "range",
      role: "group",
      "aria-label": `Range: ${label}`,
      ...part(place, label),
    },
    field(label, [...place, "value"], { as: AS.count, onType: follow }),
    ["from", "to"].map((end) => field(end, [...place, end], { as: AS.count, onType })),
  );
}

/** The classes' names, and counts that are all fixed or can all vary.
 * @param {Controls} form @param {Teach.Place} place @param {string[]} usualNames
 * @param {[label: string, count: Teach.Place][]} counts */
function classesAndCounts(form, place, [positive, negative], counts) {
  const { at, set, field, tick, redraw } = form;
  /** @param {Teach.Place} count */
  const isRange = (count) => typeof at(count) === "object";
  /** @param {boolean} varies */
  function vary(varies) {
    for (const [, count] of counts) {
      const now = at(count);
      const value = isRange(count) ? (now.value ?? now.from) : now;
      set(count, varies ? { value, ...around(Number(value) || 0) } : value);
    }
    redraw();
  }
  const cells = counts.map(([label, count]) =>
    isRange(count) ? rangeFields(form, label, count) : field(label, count, { as: AS.count }),
  );
  return [
    pairs(
      field("Positive class", [...place, "positive"], { as: AS.optional, hint: positive }),
      field("Negative class", [...place, "negative"], { as: AS.optional, hint: negative }),
      cells,
    ),
    tick(
      "Give each variant its own numbers",
      place,
      counts.some(([, count]) => isRange(count)),
      vary,
    ),
  ];
}

/** @param {Controls} form @param {Teach.Place} place */
function countsFields(form, place) {
  const given = Object.entries(COUNTS).filter(([key]) => form.at([...place, key]) !== undefined);
  return classesAndCounts(
    form,
    place,
    ["positive", "negative"],
    given.map(([key, label]) => [label, [...place, key]]),
  );
}

/** @param {Controls} form @param {Teach.Place} place */
function wordsFields(form, place) {
  /** @type {[string, Teach.Place][]} */
  const counts = [
    ["Positive messages", [...place, "positives"]],
    ["Negative messages", [...place, "negatives"]],
  ];
  for (const word of Object.keys(form.at([...place, "words"]) ?? {})) {
    counts.push(
      [`“${word}” in positive messages`, [...place, "words", word, 0]],
      [`“${word}” in negative messages`, [...place, "words", word, 1]],
    );
  }
  return [
    ...classesAndCounts(form, place, ["spam", "genuine"], counts),
    note("To add, rename or remove a word, switch to Text."),
  ];
}

/** The two are read together, so each keystroke sends both as they were typed.
 * @param {Controls} form @param {Teach.Place} place @param {string} second @param {string} title */
function listFields({ at, set, field }, place, second, title) {
  const places = ["gold", second].map((key) => [...place, key]);
  function onType() {
    for (const each of places) if (typeof at(each) === "string") set(each, at(each));
  }
  const more = { as: AS.list, long: true, onType };
  return [
    field("True labels, separated by commas", places[0], more),
    field(title, places[1], more),
  ];
}

/** @param {Controls} form @param {Teach.Place} place */
const labelsFields = (form, place) => [
  ...listFields(form, place, "predicted", "The system's labels"),
  pairs(form.field("Positive class", [...place, "positive"], { as: AS.optional })),
];

/** @param {Controls} form @param {Teach.Place} place */
const scoresFields = (form, place) => [
  ...listFields(form, place, "scores", "Scores, in the same order"),
  pairs(
    form.field("Positive class", [...place, "positive"], { as: AS.optional, hint: "1" }),
    form.field("Threshold", [...place, "threshold"], { as: AS.number, hint: "0.5" }),
  ),
];

const FIELDS = new Map([
  ["counts", countsFields],
  ["labels", labelsFields],
  ["scores", scoresFields],
  ["words", wordsFields],
]);

/** Whether a field could show it, and give it back unchanged. @param {unknown} list */
const fitsAField = (list) => !(Array.isArray(list) && /["\t\n]/.test(String(list)));

/** Where an exercise's data is: its own, or what it shares. @param {Controls} form @param {Teach.Place} exercise */
export function dataPlace({ at }, exercise) {
  const data = at([...exercise, "data"]);
  return typeof data === "string" ? ["data", data] : [...exercise, "data"];
}

/** @param {Controls} form @param {Teach.Place} exercise */
export function dataFields(form, exercise) {
  const place = dataPlace(form, exercise);
  const data = form.at(place);
  if (data === undefined) return null;
  const fields = FIELDS.get(data.kind);
  const fits =
    fields &&
    !data.systems &&
    [data.gold, data.predicted, data.scores].every((list) => fitsAField(list));
  return el(
    "div",
    { class: "stack data", "data-place": place.join(".") },
    fits ? fields(form, place) : note(IN_TEXT),
    fits &&
      data.vary &&
      note("To set the length of the lists in the variants, switch to Text and edit “vary”."),
    fits &&
      place[0] === "data" &&
      note("Several exercises can use these numbers. A change applies to all of them."),
  );
}
