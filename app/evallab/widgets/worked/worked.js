// Metrics with their working: the formula, the numbers put in, and the result.

import { names, rates } from "../core/definitions.js";
import { el, fixedSizeBox, write } from "../core/dom.js";
import { deferIfSlow } from "../core/frame-timing.js";
import { isNearlyAnEnd } from "../core/numbers.js";
import { rateText, share, weigh } from "../core/statistics.js";
import { lightOnHoverOrFocus } from "../matrix/lighting.js";
import { equals, stepsOf } from "./steps.js";

export { formula, fraction } from "./steps.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** @param {string} key @param {string} name @param {Child} steps @param {string} [meaning] */
function metricRow(key, name, steps, meaning) {
  const value = el("span", { class: "value", "data-metric": key });
  const reason = el("span", { class: "reason" });
  const element = el(
    "div",
    { class: "metric", "data-part": key, "data-covers": key, title: meaning },
    el("span", { class: "name" }, name, " "),
    steps,
    steps ? fixedSizeBox(value) : value,
    reason,
  );
  /** @param {Shown} shown */
  const show = (shown) => {
    write(value, shown.result);
    write(reason, shown.reason);
    element.classList.toggle("nearly", Boolean(shown.nearly));
    element.classList.toggle("undefined", Boolean(shown.reason));
  };
  return { element, show };
}

/** @param {Rate} rate */
function workedRate(rate) {
  const working = stepsOf(rate);
  const sign = equals();
  const name = names[rate.key] ?? rate.name;
  const row = metricRow(rate.key, name, [...working.steps, sign], rate.meaning);
  if (working.below) row.element.lastElementChild?.before(working.below);
  row.element.tabIndex = 0;
  lightOnHoverOrFocus(row.element, rate);
  return {
    element: row.element,
    showWorking: working.show,
    /** @param {Counts} counts */
    showResult(counts) {
      write(sign, isNearlyAnEnd(share(rate, counts)) ? " ≈ " : " = ");
      const reason = weigh(rate.denominator, counts) ? "" : `0/0: ${rate.undefinedWhen}`;
      row.show({ result: rateText(rate, counts), reason });
    },
  };
}

/** Rates, by key or definition, that follow `show(counts)` at once. @param {(string | Rate)[]} wanted */
export function workedRates(wanted) {
  const rows = wanted.map((rate) => workedRate(typeof rate === "string" ? rates[rate] : rate));
  const element = el(
    "div",
    { class: "metrics", "data-part-group": true },
    rows.map((row) => row.element),
  );
  return {
    element,
    /** @param {Counts} counts */
    show(counts) {
      for (const row of rows) row.showResult(counts);
      deferIfSlow(element, () => {
        for (const row of rows) row.showWorking(counts);
      });
    },
  };
}

/** A lone figure with its name, such as an area. @param {string} key @param {string} name @param {Shown} [shown] */
export function readout(key, name, shown) {
  const row = metricRow(key, name, null);
  row.element.className = "readout";
  row.element.removeAttribute("data-part");
  if (shown) row.show(shown);
  return row;
}
