// The steps from a rate's formula to its numbers.

import { CELLS, notation, rates } from "../core/definitions.js";
import { el, fill, fixedSizeBox, write } from "../core/dom.js";
import { total, weigh } from "../core/statistics.js";
import { term } from "../matrix/matrix.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** From here on, an F-score's numbers need more room than other rates'. */
const MANY_ITEMS = 50_000;

/** A sign that is read and copied, but takes no room. @param {string} sign */
const aloud = (sign) => el("span", { class: "aloud" }, sign);

/** A side of a fraction, with the brackets that one line would need. @param {Child} content @param {RegExp} signs */
function sideOf(content, signs) {
  const side = el("span", {}, content);
  if (!signs.test(side.textContent.replace(/\([^()]*\)/g, ""))) return side;
  return fill(side, aloud("("), content, aloud(")"));
}

/** A stacked fraction that is read and copied as top/bottom. @param {Child} top @param {Child} bottom */
export const fraction = (top, bottom) =>
  el("span", { class: "fraction" }, sideOf(top, /[+−]/), aloud("/"), sideOf(bottom, /[+−·×/]/));

/** @param {Rate} rate @param {(cell: Cell) => Node} operand */
function quotient(rate, operand) {
  /** @param {Weights} weights */
  const side = (weights) =>
    Object.entries(weights).flatMap(([cell, weight], i) => [
      i > 0 && el("span", { class: "plus" }, "+", el("wbr")),
      weight !== 1 && `${weight}·`,
      operand(/** @type {Cell} */ (cell)),
    ]);
  return fraction(side(rate.numerator), side(rate.denominator));
}

/** A rate's formula in the notation of the link. @param {Rate} rate */
export const formula = (rate) => quotient(rate, term);

export const equals = () => el("span", { class: "equals" }, " = ");

/** A rate's formula with the counts put in. @param {Rate} rate */
function inCounts(rate) {
  /** @type {[Cell, HTMLElement][]} */
  const operands = [];
  const element = quotient(rate, (cell) => {
    const node = term(cell, "");
    operands.push([cell, node]);
    return node;
  });
  element.classList.add("numbers");
  return {
    element,
    /** @param {Counts} counts */
    show(counts) {
      for (const [cell, node] of operands) write(node, counts[cell]);
    },
  };
}

/** Tells the stylesheet how long a fraction's wider side has grown. @param {HTMLElement} numbers */
function fit(numbers) {
  const length = String(Math.max(...[...numbers.children].map((side) => side.textContent.length)));
  if (length !== numbers.style.getPropertyValue("--length")) {
    numbers.style.setProperty("--length", length);
  }
}

/** @param {Rate} rate */
function plainSteps(rate) {
  const numbers = inCounts(rate);
  return {
    steps: [formula(rate), equals(), fixedSizeBox(numbers.element)],
    below: null,
    /** @param {Counts} counts */
    show(counts) {
      numbers.show(counts);
      fit(numbers.element);
    },
  };
}

/** Precision and recall as exact fractions, so that a step is true as written. @param {Counts} counts */
export const exactRates = (counts) =>
  [rates.precision, rates.recall].map(
    ({ numerator, denominator }) => `${weigh(numerator, counts)}/${weigh(denominator, counts)}`,
  );

/** An F-score from precision and recall. Its β² is how much more a miss weighs. @param {Rate} rate */
function fromRates({ denominator: { fn = 1, fp = 1 } }) {
  const [factor, weight] = [`${(fn + fp) / fp}·`, fn === fp ? "" : `${fn / fp}·`];
  // Spelt out where P is the positives' total.
  const { precision: p = "precision", recall: r = "recall" } = notation().letters;
  const [left, right, bottom] = [el("span"), el("span"), el("span")];
  const numbers = fraction([left, el("wbr"), right], [aloud("("), bottom, aloud(")")]);
  numbers.classList.add("numbers", "of-rates");
  numbers.dataset.covers = "precision recall";
  return {
    formula: fraction(`${factor}${p}·${r}`, `${weight}${p} + ${r}`),
    numbers,
    /** @param {Counts} counts */
    show(counts) {
      const [precision, recall] = exactRates(counts);
      write(left, `${factor}(${precision})·`);
      write(right, `(${recall})`);
      write(bottom, `${weight ? `${weight}(${precision})` : precision} + ${recall}`);
    },
  };
}

/** Why precision and recall cannot give an F-score; empty if they can. @param {Counts} counts */
function whyOnlyCounts({ tp, fp, fn }) {
  if (tp) return "";
  if (fp && fn) return "Precision + recall is 0, so we use the counts.";
  if (fp || fn) return `${fn ? "Precision" : "Recall"} is undefined, so we use the counts.`;
  return "Precision and recall are undefined. The counts also give 0/0.";
}

/** F1 or Fβ from precision and recall, and below it from the counts. @param {Rate} rate */
function fScoreSteps(rate) {
  const [taught, counted, inSymbols] = [fromRates(rate), inCounts(rate), formula(rate)];
  const [first, second] = [el("span", { class: "formula" }), fixedSizeBox(taught.numbers)];
  const countForm = el("span", { class: "count-form" });
  const below = fixedSizeBox(countForm);
  below.classList.add("only-if-listed");
  below.dataset.part = "in-counts";
  /** @type {string | undefined} */
  let shownWhy;
  return {
    steps: [first, equals(), second],
    below,
    /** @param {Counts} counts */
    show(counts) {
      const why = whyOnlyCounts(counts);
      if (why !== shownWhy) {
        shownWhy = why;
        fill(first, why ? inSymbols : taught.formula);
        fill(second, why ? counted.element : taught.numbers);
        const words = el("span", { "data-covers": "precision recall" }, " ", why);
        const steps = [" In counts: ", inSymbols, " = ", counted.element];
        fill(countForm, why ? words : el("span", { class: "in-counts" }, steps));
      }
      // By the size of the set, which a drag does not change.
      countForm.classList.toggle("of-many", total(CELLS, counts) >= MANY_ITEMS);
      counted.show(counts);
      if (!why) taught.show(counts);
      fit(why ? counted.element : taught.numbers);
    },
  };
}

/** @param {Rate} rate */
export const stepsOf = (rate) =>
  ["f1", "f_beta"].includes(rate.key) ? fScoreSteps(rate) : plainSteps(rate);
