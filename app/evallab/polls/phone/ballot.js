// One question on a phone: its control, the sending of its answer, and the reveal.

import { isRefusal } from "../../api/client.js";
import { useNotation } from "../../widgets/core/definitions.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { controlFor } from "../../worksheets/page/inputs.js";
import { tableView } from "../../worksheets/page/tables.js";
import { groupsView } from "../pictures/groups.js";
import { pointsControl } from "./points.js";

const RETRY_MS = 1500;
const SENT = "Your answer was sent. You can change it until the vote closes.";

/** @param {Poll.OwnPoll} poll */
function outcome({ verdict, answer, round }) {
  if (!answer) return `No answer from you was counted${round > 1 ? " in this last vote" : ""}.`;
  const own = typeof answer === "string" ? `Your answer: ${answer}.` : "";
  const isTold = verdict && (verdict.right !== null || Array.isArray(answer));
  if (isTold) return `${own} You ${verdict.label}.${verdict.right ? " ✓" : ""}`.trim();
  return own || "Your answer was counted.";
}

/** In place of the projector's ticks. @param {Poll.OwnPoll} poll */
function spreadView({ rounds }) {
  const [low, middle, high] = rounds.at(-1)?.spread ?? [];
  if (!middle) return null;
  const text =
    low === high
      ? `Every threshold was ${middle}.`
      : `The lowest threshold was ${low} and the highest was ${high}. The middle one was ${middle}.`;
  return el("p", {}, text);
}

/** @param {Poll.OwnPoll} first @param {(answer: Sheet.Answer) => Promise<unknown>} send */
export function ballot(first, send) {
  const { prompt, story, tables, input, notation } = first.question;
  useNotation(notation);
  const control = controlFor("answer", input, pointsControl);
  if (first.answer) control.set(first.answer);
  const status = el("p", { class: "status", role: "status" }, first.answer && SENT);
  const results = el("div", { class: "stack" });
  const answering = el(
    "div",
    { class: "stack" },
    el("div", { class: "answer row" }, control.element),
    input.kind === "number" &&
      !input.whole &&
      el(
        "p",
        { class: "note" },
        "Type a fraction, a decimal, a percentage, or the word “undefined”.",
      ),
    el("button", { class: "button primary" }, "Send"),
  );
  /** Counts the answers sent, so that a new one stops the retries of the one before. */
  let attempt = 0;

  /** @param {string} text @param {string} [tone] */
  function say(text, tone = "") {
    write(status, text);
    status.dataset.tone = tone;
  }

  /** @param {Sheet.Answer} answer @param {number} own */
  async function deliver(answer, own) {
    try {
      await send(answer);
      const isAsSent = JSON.stringify(control.get()) === JSON.stringify(answer);
      if (own === attempt)
        say(isAsSent ? SENT : "You changed your answer. Press Send again.", isAsSent ? "good" : "");
    } catch (error) {
      if (own !== attempt) return;
      if (isRefusal(error) && error.status < 500) return say(error.message, "bad");
      say("Not sent yet. Keep this page open. It will try again automatically.", "bad");
      setTimeout(() => own === attempt && deliver(answer, own), RETRY_MS);
    }
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    say("Sending…");
    deliver(control.get(), ++attempt);
    status.scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event */
  function oninput({ target }) {
    if (status.dataset.tone === "good") say("You changed your answer. Press Send again.");
    // A point on the chart looks like a vote, and Send may be below the screen.
    const isTap = input.kind === "points" && !(target instanceof HTMLInputElement);
    if (!isTap || !Object.values(control.get()).every(Boolean)) return;
    if (!status.textContent) say("Not sent yet. Press Send.");
    status.scrollIntoView({ block: "nearest" });
  }

  const given = tables.map((table) => tableView(table));
  const element = el(
    "form",
    { class: `stack worksheet asks-${input.kind}`, onsubmit, oninput },
    first.round > 1 &&
      el(
        "p",
        { class: "again" },
        "Discuss the question with the person next to you. Then vote again.",
      ),
    story !== "" && el("p", { class: "story" }, story),
    given,
    el("h1", {}, prompt),
    answering,
    status,
    results,
  );
  // Nothing explains a term on this page.
  for (const term of element.querySelectorAll("[data-defined]")) term.replaceWith(term.textContent);
  if (first.answer) status.dataset.tone = "good";
  const leave = () => void attempt++;
  return {
    id: first.id,
    element,
    leave,
    /** @param {Poll.OwnPoll} poll */
    show(poll) {
      if (poll.state === "open") return;
      leave();
      answering.remove();
      element.querySelector(".again")?.remove();
      const closed = poll.state === "closed" ? "Voting has closed. " : "";
      say(closed + outcome(poll), poll.verdict?.right ? "good" : "");
      const next = el("p", { class: "note" }, "The next question will appear here.");
      fill(results, spreadView(poll), poll.rounds.length > 0 && groupsView(poll), next);
      status.scrollIntoView();
    },
  };
}
