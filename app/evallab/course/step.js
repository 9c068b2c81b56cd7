// One step of a lesson: its words, the guess, the picture to act on, and then why.

import { markTerms } from "../host/shell/terms.js";
import { button } from "../widgets/controls/controls.js";
import { el, write } from "../widgets/core/dom.js";
import { frames, ignoreSecondTap, parseHtml } from "./frames.js";
import { liveStrip } from "./live-strip.js";

/** Before and after the picture. Terms can be tapped. @param {Course.Step} step */
function prose({ say, why }) {
  const blocks = [say, why].map((texts) =>
    el(
      "div",
      { class: "stack" },
      texts.map((text) => el("p", {}, parseHtml(text))),
    ),
  );
  const explained = blocks.flatMap((block) => [...block.querySelectorAll("dfn > *")]);
  const known = explained.map((term) => term.getAttribute("data-defined") ?? "");
  for (const block of blocks) markTerms(block, { known });
  return blocks;
}

/** @param {Course.Guess} guess @param {(option: string) => void} onGuess */
function guessing({ question, options, answer, saved_as }, onGuess) {
  const buttons = options.map((option) => button(option, () => onGuess(option)));
  const asked = el("p", {}, el("b", {}, "Your guess. "), question);
  const outcome = el("p", { class: "outcome" });
  return {
    element: el("div", { class: "guess stack" }, asked, el("div", { class: "options" }, buttons)),
    outcome,
    /** @param {Course.StepProgress} progress */
    show({ guess: saved = "", done }) {
      const guess = options[saved_as.indexOf(saved)] ?? saved;
      options.forEach((option, i) => {
        buttons[i].setAttribute("aria-pressed", String(option === guess));
        buttons[i].setAttribute("aria-disabled", String(Boolean(done)));
        buttons[i].classList.toggle("answer", Boolean(done) && option === answer);
      });
      outcome.classList.toggle("right", guess === answer);
      const said = guess ? `You guessed “${guess}”. ` : "";
      write(
        outcome,
        guess === answer ? "Your guess was correct." : `${said}The answer is “${answer}”.`,
      );
    },
  };
}

/**
 * @param {Course.Step} step
 * @param {string} place Such as "Step 2 of 6".
 * @param {Course.StepProgress} progress
 * @param {(progress: Course.StepProgress) => void} onChange
 */
export function stepView(step, place, progress, onChange) {
  /** @param {Course.StepProgress} changes */
  function change(changes) {
    progress = { ...progress, ...changes };
    show();
    onChange(progress);
  }

  let isJustDone = false;
  function done() {
    if (progress.done) return;
    isJustDone = true;
    change({ done: true });
  }

  /** Runs on release, so that the page does not scroll during a drag. */
  function scrollToWhy() {
    if (isJustDone)
      why.querySelector("p")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    isJustDone = false;
  }

  const guess =
    step.guess &&
    guessing(step.guess, (option) => {
      if (progress.done) return;
      change({ guess: option });
      ignoreSecondTap();
      figure.scrollIntoView({ block: "nearest", behavior: "smooth" });
    });
  const picture =
    "frames" in step.picture ? frames(step.picture, done) : liveStrip(step.picture, done);
  const task = el("p", { class: "task" });
  const showMe = button(
    "Show me",
    () => {
      picture.finish();
      done();
      why.focus({ preventScroll: true });
    },
    "quiet",
  );
  const head = el("div", { class: "task-line" }, task, showMe);
  const figure = el("div", { class: "picture" }, head, picture.element);
  for (const type of ["pointerup", "click", "keyup"]) figure.addEventListener(type, scrollToWhy);
  const [opening, reasons] = prose(step);
  const next = button("Continue", () => change({ passed: true }), "primary");
  for (const moves of [showMe, next]) moves.addEventListener("click", ignoreSecondTap);
  const why = el(
    "div",
    { class: "why stack", tabindex: -1 },
    guess?.outcome,
    reasons,
    el("p", {}, next),
  );
  const title = el("h2", { tabindex: -1 }, el("small", {}, place, " "), step.title);
  const element = el(
    "section",
    { class: "step stack", "data-step": step.key },
    el("div", { class: "say stack" }, title, opening, guess?.element),
    figure,
    el("div", { class: "afterwards", "aria-live": "polite" }, why),
  );

  function show() {
    const awaitsGuess = Boolean(guess && !progress.guess && !progress.done);
    const doing = progress.done ? "done" : "acting";
    element.dataset.state = awaitsGuess ? "guessing" : doing;
    guess?.show(progress);
    write(task, awaitsGuess ? "First make your guess." : step.task);
    // A screen reader can still read the picture, which `inert` on all of it would prevent.
    for (const control of picture.element.querySelectorAll(".moves, .slider, .strip")) {
      control.toggleAttribute("inert", awaitsGuess);
    }
    showMe.hidden = Boolean(progress.done);
    why.hidden = !progress.done;
    next.hidden = Boolean(progress.passed);
  }

  if (progress.done) picture.finish();
  show();
  return element;
}
