// The threshold page's strip as a lesson's picture.

import { rates } from "../widgets/core/definitions.js";
import { el } from "../widgets/core/dom.js";
import { rateText } from "../widgets/core/statistics.js";
import { strip } from "../widgets/strip/strip.js";
import { SweepTable } from "../widgets/strip/sweep.js";
import { workedRates } from "../widgets/worked/worked.js";

/** @param {Course.Strip} picture @param {() => void} onDone @returns {Course.Picture} */
export function liveStrip(picture, onDone) {
  const table = new SweepTable(picture.sweep);
  const worked = workedRates(picture.rates);
  let threshold = picture.start;
  const items = strip(table, {
    classes: picture.classes,
    magnified: true,
    onGrab: () => show.bind(null, threshold),
    onMove(now) {
      // As it is shown, so that 0.950 on screen is never too little.
      if (Number(rateText(rates[picture.goal_rate], show(now))) >= picture.at_least) onDone();
    },
  });

  /** @param {number} now */
  function show(now) {
    threshold = now;
    const counts = table.counts(/** @type {SweepRow} */ (table.row(now)));
    items.show(now, counts);
    worked.show(counts);
    return counts;
  }
  show(threshold);
  return {
    element: el("div", { class: "stack scope" }, items.element, worked.element),
    finish: () => show(picture.solution),
  };
}
