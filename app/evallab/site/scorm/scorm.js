// A SCORM package's entry: one variant of one sheet, with its score.

import { newestOnly } from "../../api/client.js";
import { enableDefinitions } from "../../host/shell/definition.js";
import { keepInMemory, storage } from "../../host/shell/storage.js";
import { useNotation } from "../../widgets/core/definitions.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { answering } from "../../worksheets/page/answering.js";
import { randomSeed } from "../../worksheets/page/own-variant.js";
import { counted, HOW_TO_ANSWER } from "../../worksheets/page/progress.js";
import { isAnswered, isCredited, keep } from "../../worksheets/page/records.js";
import { Work } from "../../worksheets/page/work.js";
import { loadFonts } from "../fonts.js";
import { pythonStatus, usePython } from "../python.js";
import { connect, get } from "./lms.js";
import { parseState, restore, statesOf } from "./saved-state.js";
import { savingTo } from "./saving.js";

const { sheet, notation } = Reflect.get(globalThis, "evallabDefinitions").site;
const TYPING_MS = 1000;
const RULE =
  "Each question is worth one point. You lose a third of the point for each wrong try and each hint. If you look at the solution, you get no point.";
const NO_LMS = "This page is not open in a course, so your work is not saved.";
const REVIEW = "This is a preview or a review, so your work here does not count.";
const UNREADABLE =
  "Your saved work cannot be read by this version of the sheet, and is left as it is. Tell your lecturer, or start a new attempt.";

const root = el("div", { class: "lab stack view-worksheets" });
/** @param {string} text */
const notice = (text) => el("p", { class: "notice" }, text);

/** @param {Sheet.Saved} record @param {Sheet.Question} question */
function written({ answer }, { input }) {
  if (typeof answer === "string") return answer;
  if (input.kind === "choice")
    return Object.values(answer)
      .map((at) => input.options[+at])
      .join("; ");
  return Object.entries(answer)
    .map((pair) => pair.join("="))
    .join(" ");
}

/** A column of the teacher's report. @param {Sheet.Saved} record @param {Sheet.Question} question @returns {import("./lms.js").Interaction} */
const interaction = (record, question) => ({
  id: `${question.number}_${question.skill}`.replace(/\W/g, "_"),
  response: isAnswered(record) ? written(record, question).replace(/\s+/g, " ") : "-",
  result: isCredited(record) ? "correct" : record.verdict === "wrong" ? "wrong" : "neutral",
});

/** @param {Sheet.Paper} paper @param {import("./saved-state.js").Entry[]} entries @param {boolean} hasLms */
function show(paper, entries, hasLms) {
  const work = new Work(paper);
  const { records, earned, lost } = restore(entries, work);
  keep(records);
  const scored = work.questions.filter(({ input }) => input.kind !== "text");
  const score = () => (100 * [...earned.values()].reduce((a, b) => a + b, 0)) / (3 * scored.length);
  const saving = savingTo(() => ({
    states: statesOf(work, earned),
    score: score(),
    interactions: work.questions.map((question) => interaction(work.of(question), question)),
  }));
  const [total, questions] = [el("b"), answering(work, new AbortController().signal)];
  const points = scored.map(({ id }) =>
    questions
      .querySelector(`[data-question="${CSS.escape(id)}"] .actions`)
      ?.appendChild(el("span", { class: "note points" })),
  );

  let counts = "";
  function follow() {
    scored.forEach((question, at) => {
      const record = work.of(question);
      if (isCredited(record) && !record.solution_seen && !earned.has(question.id)) {
        earned.set(question.id, Math.max(0, 3 - Math.max(record.attempts - 1, 0) - record.hints));
      }
      const thirds = earned.get(question.id) ?? (record.solution_seen ? 0 : -1);
      write(
        /** @type {Element} */ (points[at]),
        ["No point", "⅓ point", "⅔ point", "1 point"][thirds] ?? "",
      );
    });
    write(total, `Score: ${Number(score().toFixed(1))}%`);
    // Typing can wait for a pause. A try, a hint or a solution must count even if the page is closed.
    const [before, now] = [counts, statesOf(work, earned)[2]];
    counts = now;
    if (hasLms) saving.schedule(now === before ? TYPING_MS : 0);
  }
  storage.addEventListener("change", follow);
  fill(
    root,
    el("h1", {}, paper.title),
    el(
      "div",
      { class: "score" },
      el("div", { class: "row spread" }, total, saving.status),
      saving.warning,
    ),
    !hasLms && notice(NO_LMS),
    ["browse", "review"].includes(get("core.lesson_mode")) && notice(REVIEW),
    lost > 0 &&
      notice(`This sheet was corrected, so ${counted(lost, "answer")} of yours had to be removed.`),
    el("p", { class: "note" }, `${RULE} ${HOW_TO_ANSWER}`),
    questions,
  );
  follow();
  document.documentElement.toggleAttribute("data-built", true);
}

function start() {
  const hasLms = connect();
  const text = hasLms ? get("suspend_data") : "";
  // A new attempt has new numbers, so the solutions of an earlier one are no help.
  const state = text ? parseState(text) : { seed: randomSeed(), entries: [] };
  if (!state) return fill(root, notice(UNREADABLE));
  const open = newestOnly(
    "worksheets/open",
    ({ paper }) => show(paper, state.entries, hasLms),
    ({ message }) => fill(root, notice(message)),
  );
  open({ sheet, seed: String(state.seed), notation });
}

keepInMemory();
useNotation(notation);
usePython();
enableDefinitions();
loadFonts();
document.body.append(el("main", { class: "package st-key-page-worksheets" }, root), pythonStatus);
start();
