// The form's fields for an exercise's questions.

import { select } from "../widgets/controls/controls.js";
import { el, note } from "../widgets/core/dom.js";
import { part } from "./form-controls.js";
import { dataPlace } from "./form-data.js";
import { AS } from "./form-values.js";

/** @typedef {import("./form-controls.js").Controls} Controls */

const WRITTEN = { choice: "A choice", open: "An open answer" };
const ON_A_MATRIX = {
  matrix: "The confusion matrix",
  accuracy: "Accuracy",
  error_rate: "Error rate",
  precision: "Precision",
  recall: "Recall",
  specificity: "Specificity",
  fpr: "False positive rate",
  f1: "F1",
  balanced_accuracy: "Balanced accuracy",
  mcc: "MCC",
  roc_point: "The point in ROC space",
};
/** @type {Record<string, Record<string, string>>} */
const BY_DATA = {
  labels: { macro_f1: "Macro F1" },
  scores: {
    roc_curve: "The ROC curve",
    roc_auc: "ROC AUC",
    average_precision: "Average precision",
  },
};
const ON_WORDS = {
  word_probability: "The probability of a word",
  bayes_product: "The product for one class",
  bayes_score: "The score of a message",
};
/** The keys that a kind of question has a text field for. @type {Record<string, string[]>} */
const TYPED_KEYS = {
  word_probability: ["word", "class"],
  bayes_product: ["message", "class"],
  bayes_score: ["message"],
};
/** @type {Record<string, [label: string, hint: string]>} */
const TYPED_FIELDS = {
  word: ["Word", "One of the words above"],
  message: ["Message", "Some of the words above, separated by spaces"],
  class: ["Class", "Optional. The default is the positive class."],
};
const MOST_OPTIONS = 12;

const blankOption = () => ({ text: "", why: "" });
export const blankChoice = () => ({
  ask: "choice",
  text: "",
  option: [{ ...blankOption(), right: true }, blankOption()],
});

/** @param {Controls} form @param {Teach.Place} place */
function optionsView({ at, set, entries, field, tick, adder, remover, redraw }, place) {
  const [list, multiple] = [
    [...place, "option"],
    [...place, "multiple"],
  ];
  const rights = () => entries(list).filter((option) => at([...option, "right"]));
  // Several right options without `multiple` are a fault, which the lecturer must see to fix.
  const hasOne = !at(multiple) && rights().length < 2;
  /** @param {Teach.Place} option */
  function rightTick(option) {
    /** @param {boolean} isRight */
    function mark(isRight) {
      if (hasOne) for (const other of rights()) set([...other, "right"], null);
      set([...option, "right"], isRight || null);
    }
    const isRight = !!at([...option, "right"]);
    return tick("Correct", hasOne ? list : option, isRight, mark, hasOne ? "radio" : "checkbox");
  }
  const options = entries(list).map((option, i) =>
    el(
      "div",
      {
        class: "option",
        role: "group",
        "aria-label": `Option ${i + 1}`,
        ...part(option, `Option ${i + 1}`),
      },
      field(`Option ${i + 1}`, [...option, "text"]),
      field("Why it is correct or wrong", [...option, "why"]),
      el("div", { class: "row" }, rightTick(option), remover(`option ${i + 1}`, option, 2)),
    ),
  );
  return [
    el("div", { class: "stack", ...part(list, "") }, options),
    el(
      "div",
      { class: "row", ...part(multiple, "") },
      options.length < MOST_OPTIONS && adder("Add an option", list, blankOption),
      tick("Students may choose several", place, !!at(multiple), (may) => {
        set(multiple, may || null);
        redraw();
      }),
    ),
  ];
}

/** @param {Controls} form @param {Teach.Place} place @param {Record<string, string>} offered */
function questionView(form, place, offered) {
  const { at, set, field, remover, redraw } = form;
  const { ask, ...given } = at(place);
  const number = Number(place.at(-1)) + 1;
  const typed = Object.hasOwn(TYPED_KEYS, ask) ? TYPED_KEYS[ask] : [];

  /** Only what the one kind has and the other cannot is taken out. @param {string} next */
  function change(next) {
    const left = { choice: ["option", "multiple", "advice"], open: ["answer"] }[String(ask)] ?? [];
    const isWritten = left.some((key) =>
      /"(text|why|answer)":"[^"]/.test(JSON.stringify({ [key]: at([...place, key]) })),
    );
    if (
      !isWritten ||
      confirm("This removes the question's options or its model answer. Continue?")
    ) {
      const unused = typed.filter((key) => !TYPED_KEYS[next]?.includes(key));
      for (const key of [...left, ...unused]) set([...place, key], null);
      set([...place, "ask"], next);
      if (next === "choice") set([...place, "option"], blankChoice().option);
    }
    redraw();
  }
  const isOffered = Object.hasOwn(offered, ask);
  const menu = select(
    `Question ${number}`,
    Object.entries(isOffered ? offered : { [ask]: ask, ...offered }),
    ask,
    change,
  );
  menu.querySelector("select")?.setAttribute("name", [...place, "ask"].join("."));
  const inForm = ["text", "option", "multiple", "answer", ...typed];
  const further = Object.keys(given).filter((key) => !inForm.includes(key));
  return el(
    "div",
    {
      class: "asked stack",
      role: "group",
      "aria-label": `Question ${number} of the exercise`,
      ...part(place, `Question ${number}`),
    },
    el(
      "div",
      { class: "row", ...part([...place, "ask"], "") },
      menu,
      remover(`question ${number}`, place),
    ),
    typed.map((key) => {
      const [label, hint] = TYPED_FIELDS[key];
      return field(label, [...place, key], { as: AS.optional, hint });
    }),
    Object.hasOwn(WRITTEN, ask)
      ? field("The question", [...place, "text"], { long: true })
      : field("Wording", [...place, "text"], {
          as: AS.optional,
          hint: "Optional. It replaces the standard wording.",
        }),
    ask === "choice" && optionsView(form, place),
    ask === "open" && field("A model answer", [...place, "answer"], { long: true }),
    further.length > 0 && note(`To edit these settings, switch to Text: ${further.join(", ")}.`),
  );
}

/** @param {Controls} form @param {Teach.Place} exercise */
export function questionFields(form, exercise) {
  const list = [...exercise, "question"];
  const kind = form.at([...dataPlace(form, exercise), "kind"]);
  const onData = kind === "words" ? ON_WORDS : { ...ON_A_MATRIX, ...BY_DATA[kind] };
  const computed = kind ? onData : {};
  function another() {
    const asked = form.entries(list).map((place) => form.at([...place, "ask"]));
    const ask = Object.keys(computed).find((each) => !asked.includes(each));
    return ask ? { ask } : blankChoice();
  }
  return [
    ...form.entries(list).map((place) => questionView(form, place, { ...computed, ...WRITTEN })),
    el("div", { class: "row" }, form.adder("Add a question", list, another)),
  ];
}
