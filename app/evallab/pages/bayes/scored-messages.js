// The typed message among other scored messages, with a threshold to drag.

import { el, fill, percent, write } from "../../widgets/core/dom.js";
import { strip } from "../../widgets/strip/strip.js";
import { SweepTable } from "../../widgets/strip/sweep.js";

/** Of the axis, at most. */
const LABEL_SHARE = 0.3;

/** @param {number} score @param {number} threshold */
function outcome(score, threshold) {
  if (Number.isNaN(score)) return "Your message has no score, so the filter cannot decide.";
  return score >= threshold
    ? "If your message is truly spam, this is a hit. If not, it is a false alarm."
    : "If your message is truly spam, this is a miss. If not, the filter is correct.";
}

/** @param {SweepData} sweep @param {Omit<Parameters<typeof strip>[1], "classes">} drag */
export function scoredMessages(sweep, drag) {
  const table = new SweepTable(sweep);
  const dots = strip(table, { classes: { positive: "spam", negative: "genuine" }, ...drag });
  const marker = el("div", { class: "yours", "data-covers": "score" }, el("b", {}, "your message"));
  dots.element.querySelector('[role="slider"]')?.append(marker);
  const said = el("span", { "data-covers": "score" });
  const others = `The dots are ${sweep.positives + sweep.negatives} messages that the filter did not learn from. The line is the threshold. `;
  return {
    nodes: [dots.element, fill(el("p", { class: "note outcome" }), others, said)],
    /** @param {number} score @param {number} threshold */
    show(score, threshold) {
      const row = table.row(threshold);
      if (row) dots.show(threshold, table.counts(row));
      marker.hidden = Number.isNaN(score);
      marker.style.transform = `translateX(${percent(score || 0)})`;
      // The label stands on the side away from the threshold, if there is room.
      marker.classList.toggle(
        "label-left",
        score > (score < threshold ? LABEL_SHARE : 1 - LABEL_SHARE),
      );
      write(said, outcome(score, threshold));
    },
  };
}
