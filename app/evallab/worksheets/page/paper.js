// Draws a frozen paper: its stories, data, questions and empty controls.
// It stores nothing and asks the server nothing; answering.js adds that.

import { href } from "../../host/bridge/address.js";
import { pages } from "../../host/bridge/pages.js";
import { markTerms } from "../../host/shell/terms.js";
import { el, note } from "../../widgets/core/dom.js";
import { controlFor } from "./inputs.js";
import { pointsControl } from "./points.js";
import { tableView } from "./tables.js";

/** @typedef {{question: Sheet.Question, form: HTMLFormElement, control: Sheet.Control, row: HTMLElement}} QuestionView */

let made = 0;

/** @param {string} text */
export const paragraphs = (text) =>
  text
    .split(/\n\s*\n/)
    .filter((part) => part.trim())
    .map((part) => el("p", {}, part));

/** The classes and systems that an exercise's tables name. @param {Sheet.Exercise} exercise */
function namesIn({ tables, questions }) {
  const asked = questions.flatMap(({ tables, input }) =>
    "table" in input ? [...tables, input.table] : tables,
  );
  return [...tables, ...asked].flatMap(({ kind, system, row_labels, rows }) => [
    system,
    ...(kind === "matrix" ? row_labels : []),
    ...(kind === "items" ? rows.flat().map(({ text }) => text) : []),
  ]);
}

/** @param {string} text @param {string[]} names */
function withTerms(text, names) {
  const block = el("div", {}, paragraphs(text));
  markTerms(block, { names });
  return [...block.children];
}

/** @param {Sheet.Question} question @param {Sheet.Control} control @param {string[]} names @returns {QuestionView} */
function questionView(question, control, names) {
  const prompt = el(
    "div",
    { class: "prompt", id: `prompt-${++made}` },
    el("span", { class: "ordinal" }, question.number),
    el("div", { class: "wording" }, withTerms(question.prompt, names)),
  );
  const row = el("div", { class: "answer row" }, control.element);
  const form = el(
    "form",
    {
      class: `question stack asks-${question.input.kind}`,
      "data-question": question.id,
      "aria-labelledby": prompt.id,
      onsubmit: (event) => event.preventDefault(),
    },
    prompt,
    question.tables.map((table) => tableView(table)),
    row,
  );
  return { question, form, control, row };
}

/**
 * On a phone the matrix scrolls away, so its four counts stay at the top. They say whose they are,
 * since the next exercise's matrix comes into view below them.
 * @param {Element} given @param {string} heading
 */
function countsBar(given, heading) {
  const cells = [...given.querySelectorAll("td[data-kind]")];
  if (cells.length !== 4 || cells.some((cell) => cell.querySelector("input"))) return null;
  const counts = cells.map((cell) =>
    el(
      "span",
      { class: "term", "data-kind": cell.getAttribute("data-kind") },
      [".symbol", ".count"].map((part) => cell.querySelector(part)?.textContent).join(" "),
    ),
  );
  const whose = el("span", { class: "whose" }, heading);
  return el("p", { class: "counts-bar", "aria-hidden": "true" }, whose, counts);
}

/** Likewise for a few words' counts, which come after the sizes of their classes. @param {Sheet.Table[]} tables */
function wordsBar(tables) {
  const isWords = tables.length === 2 && tables.every(({ kind }) => kind === "plain");
  const classes = tables[0]?.column_labels.join(" and ");
  if (!isWords || tables[1].column_labels.join(" and ") !== classes || tables[1].rows.length > 6)
    return null;
  const counts = tables.flatMap(({ rows, row_labels }) =>
    rows.map((row, r) =>
      el("span", {}, `${row_labels[r]} `, el("b", {}, row.map(({ text }) => text).join(" and "))),
    ),
  );
  return el("p", { class: "counts-bar", "aria-hidden": "true" }, `In ${classes}:`, counts);
}

/** @param {Sheet.Exercise} exercise @param {string} heading @param {QuestionView[]} views */
function exerciseView(exercise, heading, views) {
  const forms = views.map(({ form }) => form);
  const { input } = exercise.questions[0];
  // A matrix that the later questions work from stays beside them, as given data does.
  const leads =
    !exercise.tables.length && forms[1] && input.kind === "grid" && input.table.kind === "matrix";
  const page = pages.find(({ route }) => route === exercise.page);
  const given = el(
    "div",
    { class: "given stack" },
    withTerms(exercise.text, namesIn(exercise)),
    page && el("a", { href: href(page.route) }, `Learn more on the page “${page.title}”`),
    exercise.tables.map((table) => tableView(table)),
    exercise.link !== "" && el("a", { href: href(exercise.link) }, "Explore this data"),
    exercise.credit !== "" && note(exercise.credit),
    leads && forms.shift(),
  );
  const bar = countsBar(given, heading) ?? wordsBar(exercise.tables);
  return el(
    "section",
    { class: "section exercise stack", "data-exercise": exercise.id },
    el("h2", {}, heading),
    given.hasChildNodes() && given,
    el("div", { class: "questions" }, forms[1] && bar, forms),
  );
}

/** @param {Sheet.Paper} paper @param {AbortSignal} signal */
export function paperView(paper, signal) {
  const numbered = paper.exercises.length > 1;
  const views = paper.exercises.map((exercise) => {
    const names = namesIn(exercise);
    return exercise.questions.map((each) => {
      const { id, input } = each;
      const control = controlFor(id, input, (own) =>
        pointsControl(id, own, paper.rocSpace, signal),
      );
      return questionView(each, control, names);
    });
  });
  const sections = paper.exercises.map((exercise, e) =>
    exerciseView(exercise, numbered ? `${e + 1}. ${exercise.title}` : exercise.title, views[e]),
  );
  return { element: el("div", { class: "worksheet" }, sections), questions: views.flat() };
}
