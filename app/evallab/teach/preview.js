// The sheet as students get it, with the answers filled in; or its faults.

import { button } from "../widgets/controls/controls.js";
import { el, fill, note } from "../widgets/core/dom.js";
import { paperView, paragraphs } from "../worksheets/page/paper.js";
import { solutionView } from "../worksheets/page/responses.js";

/** @param {Teach.Key} key @param {Sheet.Input} input */
function keyView({ text, solution, mistakes }, input) {
  const isOpen = input.kind === "text";
  return el(
    "details",
    { class: "key" },
    el("summary", {}, isOpen ? "Not marked" : `Answer: ${text}`),
    solutionView(solution, isOpen ? "A model answer" : "Worked solution"),
    mistakes.length > 0 && note(`Mistakes that are recognised: ${mistakes.join("; ")}.`),
  );
}

/** @param {Teach.Variant} variant @param {AbortSignal} signal */
function variantView({ paper, keys, varies }, signal) {
  const { element, posed } = paperView(paper, signal);
  for (const { question, form, control } of posed) {
    control.set(keys[question.id].answer);
    form.append(keyView(keys[question.id], question.input));
  }
  return [
    el("h2", {}, paper.title),
    paragraphs(paper.summary),
    paper.withhold && note("This sheet withholds: students see none of these answers."),
    paper.seed > 0 && !varies && note("Its numbers are fixed, so every variant is the same."),
    element,
  ];
}

/** @param {(line: number) => void} goTo @param {Element} formsFaults @param {AbortSignal} signal */
export function previewPane(goTo, formsFaults, signal) {
  const faults = el("div", { class: "faults", role: "status" });
  const paper = el("div", { class: "stack" });
  const about = { class: "preview", tabindex: 0, role: "group" };
  let drawn = new AbortController();
  signal.addEventListener("abort", () => drawn.abort());

  /** @param {Teach.Fault} fault @param {boolean} isInFormToo */
  const faultView = ({ line, text }, isInFormToo) =>
    el(
      "p",
      { class: `notice refusal ${isInFormToo ? "for-text" : ""}` },
      line !== null && button(`Line ${line}`, () => goTo(line), "quiet"),
      text,
    );

  return {
    element: el("div", { ...about, "aria-label": "Preview with answers" }, faults, paper),
    /** @param {Teach.Preview} preview */
    show(preview) {
      const inText = preview.faults.map((fault) => faultView(fault, !!preview.inForm));
      fill(faults, inText, preview.inForm && formsFaults);
      // The last sound version stays, dimmed, so that a half-typed line does not blank the page.
      paper.inert = preview.faults.length > 0;
      if (paper.inert) return;
      drawn.abort();
      drawn = new AbortController();
      fill(paper, ...(preview.variant ? variantView(preview.variant, drawn.signal) : []));
    },
  };
}
