// One worksheet: its head, its exercises, and the way on.

import { go, href } from "../../host/bridge/address.js";
import { button } from "../../widgets/controls/controls.js";
import { el, fill } from "../../widgets/core/dom.js";
import { answering } from "./answering.js";
import { withPolls } from "./ask-buttons.js";
import {
  counted,
  extent,
  following,
  HOW_TO_ANSWER,
  progressBar,
  sheetLink,
  storageWarning,
} from "./progress.js";
import { discard, isAnswered, isDone, keyOf, partsOf, records } from "./records.js";
import { reminderOnReturn, remindOnLeaving } from "./reminder.js";
import { savedWorkSection, takeLoadMessage } from "./saved-work.js";
import { Work } from "./work.js";

/** Counting up from 1, a class shares its variants, which the server then draws only once. @param {Sheet.Paper} paper */
function newNumbers({ sheet, seed }) {
  const used = new Set(records(sheet).map((record) => record.seed));
  let next = (seed % 999_999_999) + 1;
  while (used.has(next)) next++;
  go({ seed: next });
}

/** @param {Sheet.Paper} paper @param {Sheet.Entry} entry */
function variantControls(paper, entry) {
  const begun = new Set(records(paper.sheet).map(({ seed }) => seed));
  const others = [...begun].filter((seed) => seed && seed !== paper.seed).slice(0, 3);
  return [
    paper.seed > 0 && el("b", {}, `Variant ${paper.seed}`),
    entry.varies && button("New numbers", () => newNumbers(paper)),
    paper.seed > 0 &&
      !entry.withhold &&
      button("Original numbers", () => go({ seed: entry.givesOwnVariant ? 0 : null })),
    others.map((seed) => button(`Back to variant ${seed}`, () => go({ seed }), "quiet")),
  ];
}

/** Says which saved answers no longer apply, or cannot be read. @param {Work} work */
function setAside(work) {
  const unmatched = work.unmatched().filter(isAnswered);
  const damaged = work.damaged();
  if (!unmatched.length && !damaged.length) return null;
  const rest = work.all().some(isAnswered) ? " Your other answers are kept." : "";
  /** @param {Sheet.Saved} record */
  const explained = ({ id, number, answer }) => {
    const question = work.questions.find((each) => each.id === id);
    const what = question
      ? `“${question.prompt}” has changed.`
      : `The old question ${number || id} was removed.`;
    // A choice is saved as positions among options that are no longer known.
    const typed = Array.isArray(answer) ? "" : ` Your answer was: ${partsOf(answer).join(", ")}`;
    return el("li", {}, what, typed);
  };
  const notice = el(
    "div",
    { class: "notice set-aside" },
    unmatched.length > 0 && [
      el(
        "p",
        {},
        `This sheet was edited, so it cannot use ${counted(unmatched.length, "saved answer")} any more.${rest}`,
      ),
      el("ul", {}, unmatched.map(explained)),
    ],
    damaged.length > 0 &&
      el(
        "p",
        {},
        `${counted(damaged.length, "saved answer")} could not be read. The data is damaged, or it comes from a newer version of evallab.${rest}`,
      ),
    button("Delete these old answers", () => {
      discard([...work.unmatched().map(keyOf), ...work.damaged()]);
      notice.remove();
    }),
  );
  return notice;
}

/** @param {Sheet.Data} data @param {Sheet.Paper} paper @param {AbortSignal} signal */
export function sheetView({ sheets, formRule }, paper, signal) {
  const place = sheets.findIndex(({ name }) => name === paper.sheet);
  const [entry, next] = [sheets[place], sheets.at(place + 1)];
  const work = new Work(paper);
  work.rematch();
  remindOnLeaving(work, signal);
  const [above, below] = [progressBar(entry), progressBar(entry)];
  const closing = el("b", { role: "status" });
  following(() => {
    const done = work.questions.filter((one) => isDone(work.of(one), paper.withhold)).length;
    for (const bar of [above, below]) bar.show(done);
    const words = paper.withhold ? "Now download your hand-in." : "You have finished the sheet.";
    if (done < entry.questions) fill(closing);
    else if (!closing.hasChildNodes()) fill(closing, words);
  }, signal);
  const loadMessage = takeLoadMessage();
  const advice = paper.withhold
    ? "Your lecturer marks this sheet, so it does not show what is correct. Download your hand-in at the bottom of the page."
    : HOW_TO_ANSWER;
  return [
    storageWarning(signal),
    el("div", { class: "row variants" }, ...variantControls(paper, entry)),
    el(
      "div",
      { class: "row spread prose" },
      el("p", { class: "note" }, `${extent(entry)}. ${advice}`),
      above.element,
    ),
    paper.withhold &&
      el("p", { class: "message-box prose" }, `${formRule} If there is no value, type undefined.`),
    reminderOnReturn(work, signal),
    loadMessage &&
      el("p", { class: "message-box loaded", role: "status", tabindex: -1 }, loadMessage),
    setAside(work),
    withPolls(answering(work, signal), paper),
    el(
      "div",
      { class: "section row spread onwards prose" },
      el("div", { class: "row" }, below.element, closing),
      // The hand-in comes next.
      !paper.withhold &&
        el(
          "div",
          { class: "row" },
          entry.varies && button("Again with new numbers", () => newNumbers(paper)),
          next &&
            el("a", { class: "button", href: href(sheetLink(next.name)) }, `Next: ${next.title}`),
        ),
    ),
    savedWorkSection(work, sheets, signal),
  ];
}
