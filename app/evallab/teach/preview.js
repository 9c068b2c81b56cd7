// The sheet as students get it, with the answers filled in; or its faults.

import { runJob } from "../api/jobs.js";
import { button } from "../widgets/controls/controls.js";
import { el, fill, note } from "../widgets/core/dom.js";
import { paperView, paragraphs } from "../worksheets/page/paper.js";
import { solutionView } from "../worksheets/page/responses.js";
import { progressBar } from "./job-view.js";

const PAUSE_MS = 350;

/** @param {Teach.Key} key @param {Sheet.Input} input */
function keyView({ text, solution, mistakes }, input) {
  const isOpen = input.kind === "text";
  return el(
    "details",
    { class: "key" },
    el("summary", {}, isOpen ? "Not marked" : `Answer: ${text}`),
    solutionView(solution, isOpen ? "A model answer" : "Worked solution"),
    mistakes.length > 0 && note(`The feedback explains these mistakes: ${mistakes.join("; ")}.`),
  );
}

/** @param {Teach.Variant} variant @param {AbortSignal} signal */
function variantView({ paper, keys, varies }, signal) {
  const { element, questions } = paperView(paper, signal);
  for (const { question, form, control } of questions) {
    control.set(keys[question.id].answer);
    form.append(keyView(keys[question.id], question.input));
  }
  return [
    el("h2", {}, paper.title),
    paragraphs(paper.summary),
    paper.withhold && note("The solutions are withheld, so students do not see these answers."),
    paper.seed > 0 &&
      !varies &&
      note("The numbers of this sheet are fixed, so every variant is the same."),
    element,
  ];
}

/**
 * @param {(line: number) => void} goTo @param {Element} formsFaults
 * @param {(preview: Teach.Preview) => void} onShow @param {AbortSignal} signal
 */
export function previewPane(goTo, formsFaults, onShow, signal) {
  const faults = el("div", { class: "faults", role: "status" });
  const paper = el("div", { class: "stack" });
  const about = { class: "preview", tabindex: 0, role: "group" };
  const element = el("div", { ...about, "aria-label": "Preview with answers" }, faults, paper);
  const status = el("div", { class: "checking" });
  /** The body of the newest request, as JSON. No other reply is shown. */
  let wanted = "";
  let [timer, requests] = [0, Promise.resolve()];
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

  /** @param {Teach.Preview} preview */
  function show(preview) {
    onShow(preview);
    const inText = preview.faults.map((fault) => faultView(fault, !!preview.inForm));
    fill(faults, inText, preview.inForm && formsFaults);
    // The last valid version stays, dimmed, so that a half-typed line does not blank the page.
    paper.inert = preview.faults.length > 0;
    if (paper.inert) return;
    drawn.abort();
    drawn = new AbortController();
    fill(paper, ...(preview.variant ? variantView(preview.variant, drawn.signal) : []));
  }

  /** An earlier job is left to finish, since to cancel it would end a warm worker. @param {string} body */
  async function send(body) {
    if (body !== wanted) return;
    const progress = progressBar("Checking…");
    const preview = await runJob("teach/preview", JSON.parse(body), signal, (now) => {
      progress.show(now);
      fill(status, progress.element);
    }).catch((error) => ({ faults: [{ line: null, text: error.message }] }));
    fill(status);
    if (body !== wanted || signal.aborted) return;
    element.classList.remove("outdated");
    show(preview);
  }

  return {
    element,
    status,
    /** @param {object} body @param {boolean} isTyping */
    request(body, isTyping) {
      const next = JSON.stringify(body);
      if (next === wanted) return;
      wanted = next;
      element.classList.add("outdated");
      clearTimeout(timer);
      const queue = () => {
        requests = requests.then(() => send(next));
      };
      timer = setTimeout(queue, isTyping ? PAUSE_MS : 0);
    },
    /** Shows this, and no preview that is on its way. @param {Teach.Preview} preview */
    replaceWith(preview) {
      wanted = "";
      show(preview);
    },
  };
}
