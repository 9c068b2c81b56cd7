// The form: the common exercises without TOML. It is another view of the same text.

import { el, fill, keepingFocus, note } from "../widgets/core/dom.js";
import { followingName } from "./file-names.js";
import { formControls, part } from "./form-controls.js";
import { dataFields } from "./form-data.js";
import { formFaults } from "./form-faults.js";
import { blankChoice, questionFields } from "./form-questions.js";
import { AS } from "./form-values.js";

/** @param {...string} skills */
const asking = (...skills) => skills.map((ask) => ({ ask }));

const STARTERS = {
  Counts: () => ({
    data: { kind: "counts", positive: "spam", negative: "ham", tp: 12, fn: 8, fp: 4, tn: 76 },
    question: asking("precision", "recall"),
  }),
  "Label lists": () => ({
    data: {
      kind: "labels",
      gold: ["cat", "cat", "cat", "cat", "dog", "dog", "dog"],
      predicted: ["cat", "cat", "dog", "dog", "cat", "dog", "dog"],
      positive: "cat",
    },
    question: asking("matrix", "accuracy"),
  }),
  Scores: () => ({
    data: {
      kind: "scores",
      gold: ["ill", "ill", "well", "ill", "well", "well"],
      scores: [0.9, 0.8, 0.6, 0.4, 0.3, 0.1],
      positive: "ill",
    },
    question: asking("recall", "roc_auc"),
  }),
  "Word counts": () => ({
    data: {
      kind: "words",
      positives: 2,
      negatives: 3,
      words: { win: [3, 1], prize: [2, 0], lunch: [0, 4], today: [1, 4] },
    },
    question: [
      { ask: "word_probability", word: "win" },
      { ask: "bayes_score", message: "win today" },
    ],
  }),
  "A choice question": () => ({ question: [blankChoice()] }),
};

/** @param {import("./form-text.js").FormText} text */
export function sheetForm(text) {
  const element = el("div", { class: "form", role: "group", "aria-label": "Worksheet form" });
  const form = formControls(text, element, draw);
  const { at, set, entries, field, tick, adder, remover } = form;
  const faults = formFaults(element, form);

  /** @param {Teach.Place} place @param {number} position */
  const exerciseView = (place, position) =>
    el(
      "section",
      {
        class: "stack",
        "aria-label": `Exercise ${position + 1}`,
        ...part(place, `Exercise ${position + 1}`),
      },
      el(
        "div",
        { class: "row" },
        el("h3", {}, `Exercise ${position + 1}`),
        remover(`exercise ${position + 1}`, place),
      ),
      field("Heading", [...place, "title"]),
      field("Story", [...place, "text"], {
        as: AS.optional,
        long: true,
        hint: "Optional. {n} is replaced by the number of items.",
      }),
      dataFields(form, place),
      questionFields(form, place),
    );

  /** Saved answers are kept under an exercise's id, so a new one never takes a removed one's. */
  const newId = () => `e${Date.now().toString(36).slice(-6)}`;

  /** @param {string} before @param {string} after */
  function rename(before, after) {
    const name = text.sheet.source?.name ?? "";
    text.sheet.edit({ name: followingName("sheet", name, before, after) });
  }

  const sheetView = () => [
    el(
      "section",
      { class: "stack" },
      field("Sheet title", ["title"], { onType: rename }),
      field("Summary", ["summary"], {
        as: AS.optional,
        hint: "Optional. One sentence for the list of sheets.",
      }),
      tick("Withhold feedback and solutions", ["withhold"], !!at(["withhold"]), (is) =>
        set(["withhold"], is),
      ),
    ),
    ...entries(["exercise"]).map(exerciseView),
    el(
      "section",
      { class: "row", role: "group", "aria-label": "Add an exercise" },
      el("h3", {}, "Add an exercise"),
      Object.entries(STARTERS).map(([title, make]) =>
        adder(title, ["exercise"], () => ({ id: newId(), title, ...make() })),
      ),
    ),
  ];

  function draw() {
    const waiting = text.problem ? el("p", { class: "notice" }, text.problem) : note("Opening…");
    const { scrollTop } = element;
    keepingFocus(element, () => fill(element, text.table ? sheetView() : waiting));
    element.scrollTop = scrollTop;
    faults.draw();
  }
  text.addEventListener("change", draw);
  draw();
  return { element, faults };
}
