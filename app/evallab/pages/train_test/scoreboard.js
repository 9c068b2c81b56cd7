// Training accuracy, test accuracy and the gap between them.

import { coveredBy, el, equation } from "../../widgets/core/dom.js";
import { fraction, readout } from "../../widgets/worked/worked.js";

/**
 * @typedef {import("../../widgets/core/dom.js").Child} Child
 * @typedef {[number, number, number]} Score Correct answers, items, and the accuracy to three places.
 * @typedef {{train: Score, test: Score, gap: string}} Scores
 */

/** One split is shown with its counts. Each value of an average is a part. @param {string} title @param {Scores} scores @param {boolean} isOneSplit */
export function scoreboard(title, scores, isOneSplit) {
  /** @param {string} name @param {string} part @param {Child} line @param {Child} [below] */
  const entry = (name, part, line, below) =>
    el(
      "div",
      { "data-part": !isOneSplit && part },
      el("span", { class: "note" }, name),
      equation(line),
      below,
    );
  /** @param {string} key @param {Score} score */
  const accuracy = (key, [right, items, value]) => [
    isOneSplit && coveredBy(key, fraction(right, items), " ="),
    readout(key, "", { result: value.toFixed(3), reason: "" }).element,
  ];
  const gap = readout("gap", "", { result: scores.gap, reason: "" }).element;
  gap.dataset.covers = "gap train_accuracy test_accuracy";
  const exact = el("small", { "data-covers": gap.dataset.covers }, "before rounding");
  return [
    el("h2", { "data-with-parts": true }, title),
    entry(
      "Training accuracy",
      "train_accuracy training_accuracy",
      accuracy("train_accuracy", scores.train),
    ),
    entry("Test accuracy", "test_accuracy", accuracy("test_accuracy", scores.test)),
    entry("Gap", "gap", gap, !isOneSplit && exact),
  ];
}
