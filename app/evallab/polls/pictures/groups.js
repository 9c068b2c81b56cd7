// A poll's answers in their groups, as bars: "41% gave recall".

import { el, percent } from "../../widgets/core/dom.js";
import { decimal } from "../../widgets/core/numbers.js";

const WITHHELD =
  "The solutions of this sheet are withheld (hidden), so the answers are not marked.";

/** @param {number} count */
export const answers = (count) => `${count} ${count === 1 ? "answer" : "answers"}`;

/** @param {boolean | null} right */
export const toneOf = (right) => (right === null ? "plain" : right ? "right" : "wrong");

/** @param {Poll.Group} group @param {Poll.Round[]} rounds */
function row({ label, right, detail }, rounds) {
  const counts = rounds.map(({ groups }) => groups.find((one) => one.label === label)?.count ?? 0);
  const wholes = rounds.map(({ answered }) => answered || 1);
  const shares = counts.map((count, i) =>
    rounds[i].answered ? `${decimal(100 * count, wholes[i], 0)}%` : "–",
  );
  const bars = counts.map((count, i) =>
    el("span", {
      class: i < rounds.length - 1 ? "bar before" : "bar",
      style: `width: ${percent(count / wholes[i])}`,
    }),
  );
  return el(
    "li",
    { class: toneOf(right) },
    el("p", {}, el("b", {}, shares.join(" → ")), ` ${label}`, right && " ✓"),
    el("div", { class: "bars", "aria-hidden": "true" }, bars),
    detail !== "" && el("p", { class: "detail" }, detail),
  );
}

/** @param {Poll.Round} round @param {Sheet.Input} input */
const rightOptions = ({ groups }, input) =>
  input.kind === "choice" ? input.options.filter((_, i) => groups[i]?.right).join("; ") : "";

/** @param {Poll.Poll} poll A revealed one. */
export function groupsView({ rounds, question }) {
  const now = rounds[rounds.length - 1];
  const isEmpty = rounds.every(({ answered }) => !answered);
  // A mistake that nobody repeated after the discussion still has its row.
  const all = isEmpty ? [] : rounds.toReversed().flatMap(({ groups }) => groups);
  const key = now.key ?? (isEmpty && rightOptions(now, question.input));
  const groups = all.filter((one, i) => all.findIndex(({ label }) => label === one.label) === i);
  const [first, ...later] = rounds.map(({ answered }) => answers(answered));
  const extent = later.length
    ? `Before the discussion: ${first}. After it: ${later.join(" → ")}.`
    : `${first}.`;
  return el(
    "div",
    { class: "poll-groups" },
    key ? el("p", { class: "key" }, "The correct answer: ", el("b", {}, key)) : null,
    el(
      "ul",
      {},
      groups.map((group) => row(group, rounds)),
    ),
    el(
      "p",
      { class: "extent" },
      isEmpty ? "Nobody answered." : extent,
      " ",
      now.note ?? (question.withheld && WITHHELD),
    ),
  );
}
