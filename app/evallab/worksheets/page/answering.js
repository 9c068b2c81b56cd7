// Makes a paper answerable: saves each keystroke, checks, and shows what the server says.

import { words } from "../../api/client.js";
import { button } from "../../widgets/controls/controls.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { Checker } from "./checker.js";
import { costsThePoint, formNote, watchForms } from "./form-notes.js";
import { paperView } from "./paper.js";
import { following } from "./progress.js";
import { isAnswered, isCredited, sameAnswer } from "./records.js";
import { feedbackView, hintView, solutionView, toneOf } from "./responses.js";
import { lightPlaces } from "./tables.js";

/** @typedef {import("./paper.js").QuestionView} QuestionView */
/** @typedef {import("./work.js").Work} Work */

const WAIT_MS = 1200;
const CHANGED = "This worksheet has changed on the server. Reload the page. Your answers are kept.";

/** Keeps the control and the saved answer alike. @param {QuestionView} view @param {Work} work */
function saving({ question, form, control }, work) {
  /** @type {Sheet.Answer | undefined} */
  let shown;
  const keepAnswer = () => {
    shown = control.get();
    if (sameAnswer(shown, work.of(question).answer)) return;
    work.change(question, { answer: shown, checked: false, waiting: false, verdict: "" });
  };
  form.addEventListener("input", keepAnswer);
  return {
    keepAnswer,
    /** @param {Sheet.Saved} record */
    show({ answer }) {
      if (shown === undefined || !sameAnswer(shown, answer)) control.set(answer);
      shown = answer;
    },
  };
}

/** Enter checks from anywhere in a question; in a text area it takes Ctrl as well. @param {HTMLFormElement} form */
function submitOnEnter(form) {
  form.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key !== "Enter" || event.isComposing || target.matches("a, button")) return;
    if (target.matches("textarea") && !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
}

/** Marks the fields that feedback is about. @param {HTMLFormElement} form @param {Sheet.FormNote | null} feedback */
function flagFields(form, feedback) {
  const tone = toneOf(feedback?.verdict ?? "");
  for (const field of form.querySelectorAll("[data-field]")) {
    const name = field.getAttribute("data-field") ?? "";
    const isMeant = Boolean(feedback && (name === "" || feedback.fields.includes(name)));
    field.setAttribute("data-tone", isMeant ? tone : "");
    field.setAttribute("aria-invalid", String(isMeant && tone === "bad"));
  }
}

/** Redraws a node only when what it shows has changed, so a screen reader hears it once. @param {HTMLElement} node */
function redrawOnChange(node) {
  let drawn = "";
  /** @param {unknown} state @param {() => import("../../widgets/core/dom.js").Child} draw */
  return (state, draw) => {
    const changed = drawn !== JSON.stringify([state]);
    drawn = JSON.stringify([state]);
    if (changed) fill(node, draw());
    return changed;
  };
}

/** The buttons of one question. @param {QuestionView} view @param {Work} work */
function actions({ question, row }, work) {
  const isOpen = question.input.kind === "text";
  const label = isOpen ? "Compare with a model answer" : "Check";
  const check = el("button", { class: "button check", name: `${question.id} check` }, label);
  const hint = button(
    "Hint",
    () => {
      const hints = work.of(question).hints + 1;
      work.change(question, { hints });
      if (hint.hidden) (solve.hidden ? check : solve).focus({ preventScroll: true });
    },
    "quiet",
  );
  const solve = button(
    "Show the solution",
    () => {
      check.focus({ preventScroll: true });
      const record = work.of(question);
      work.change(question, { solution_seen: true, missed: record.missed || !isCredited(record) });
    },
    "quiet",
  );
  const tries = el("span", { class: "note tries" });
  row.append(el("div", { class: "row actions" }, check, hint, solve, tries));
  /** @param {Sheet.Saved} record */
  return (record) => {
    const { hints, attempts, solution_seen } = record;
    const hintsLeft = hints < question.hints;
    hint.hidden = !hintsLeft || solution_seen || isCredited(record);
    write(hint, hints ? "Next hint" : "Hint");
    solve.hidden = isOpen || solution_seen || !(attempts || (hints && !hintsLeft));
    write(tries, attempts ? `${attempts} ${attempts === 1 ? "try" : "tries"}` : "");
  };
}

/** Says so when the server is slow to answer. @param {HTMLElement} node */
function waitingNotice(node) {
  let timer = 0;
  /** @param {boolean} waiting @param {boolean} refused */
  return (waiting, refused) => {
    if (waiting && !refused) {
      timer ||= setTimeout(() => write(node, words.waiting), WAIT_MS);
      return;
    }
    clearTimeout(timer);
    timer = 0;
    fill(node, waiting && CHANGED);
  };
}

/** @param {QuestionView} view @param {Work} work @param {Checker} checker @param {() => void} keepAnswer */
function marked(view, work, checker, keepAnswer) {
  const { question, form } = view;
  const showActions = actions(view, work);
  const [said, hints, solved] = [el("div"), el("div"), el("div")];
  const [drawSaid, drawHints, drawSolved] = [said, hints, solved].map(redrawOnChange);
  const delay = el("p", { class: "feedback calm waiting" });
  const showDelay = waitingNotice(delay);
  form.append(el("div", { class: "responses", "aria-live": "polite" }, delay, said, hints, solved));
  /** @type {Sheet.Lights | undefined} */
  let lights;
  const light = () => lightPlaces(form.closest(".exercise") ?? form, lights);
  form.addEventListener("focusin", light);
  let isAwaited = false;
  form.addEventListener("submit", () => {
    isAwaited = true;
    keepAnswer();
    if (work.of(question).checked) checker.refresh(question.id);
    else work.change(question, { checked: true, waiting: true });
  });
  const title = question.input.kind === "text" ? "A model answer" : "Worked solution";

  /** @param {Sheet.Saved} record */
  return (record) => {
    const reply = checker.replies.get(question.id);
    const feedback = reply?.feedback ?? null;
    const current = record.verdict === feedback?.verdict;
    const stillHelps = feedback?.verdict === "wrong" && record.attempts > 0;
    const told = current || stillHelps ? feedback : null;
    const steps = reply?.hints.slice(0, record.hints) ?? [];
    const solution = record.solution_seen ? reply?.solution : null;
    const before = lights;
    // The cells follow whichever of the three changed last.
    if (drawHints(steps, () => steps.map(hintView))) lights = steps.at(-1)?.lights;
    if (drawSaid([told, current], () => told && feedbackView(told, current))) lights = told?.lights;
    if (drawSolved(solution ?? null, () => solution && solutionView(solution, title))) {
      lights = solution?.lights ?? lights;
    }
    if (lights !== before && form.contains(document.activeElement)) light();
    form.dataset.verdict = record.verdict;
    flagFields(form, current ? feedback : null);
    showActions(record);
    showDelay(checker.isPending(record), checker.refused);
    if (!(isAwaited && current)) return;
    isAwaited = false;
    // Unless the student has scrolled on meanwhile.
    const { top } = form.getBoundingClientRect();
    if (top > 0 && top < innerHeight) said.scrollIntoView({ block: "nearest" });
  };
}

/** Where the sheet withholds its key, an answer is saved and only its form is remarked on. @param {QuestionView} view @param {() => void} keepAnswer */
function unmarked({ form, row }, keepAnswer) {
  const status = row.appendChild(el("span", { class: "note" }));
  const drawSaid = redrawOnChange(
    form.appendChild(el("div", { class: "responses", "aria-live": "polite" })),
  );
  form.addEventListener("submit", keepAnswer);
  /** @param {Sheet.Saved} record */
  return (record) => {
    const note = formNote(record);
    const answered = costsThePoint(note) ? "Saved. Read the note below" : "Answered";
    write(status, isAnswered(record) ? answered : "");
    drawSaid(note, () => note && el("div", { class: "feedback calm" }, el("p", {}, note.message)));
    flagFields(form, note);
  };
}

/** The paper with the student's work on it. @param {Work} work @param {AbortSignal} signal */
export function answering(work, signal, request = "worksheets/check") {
  const { element, questions } = paperView(work.paper, signal);
  const checker = work.paper.withhold ? null : new Checker(work, request, signal);
  for (const one of questions) {
    const { keepAnswer, show } = saving(one, work);
    const respond = checker ? marked(one, work, checker, keepAnswer) : unmarked(one, keepAnswer);
    submitOnEnter(one.form);
    following(() => {
      const record = work.of(one.question);
      show(record);
      respond(record);
    }, signal);
  }
  const forms = questions.map(({ form }) => form);
  if (work.paper.withhold) watchForms(work, forms, signal);
  return element;
}
