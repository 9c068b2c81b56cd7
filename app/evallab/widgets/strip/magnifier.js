// Magnifies the rare class of a histogram on request, and says so on the picture.

import { button } from "../controls/controls.js";
import { el, write } from "../core/dom.js";
import { grouped, sumOf } from "../core/numbers.js";

/** The largest of 1, 2, 5, 10, 20, … that is not above a ratio. @param {number} ratio */
function roundFactor(ratio) {
  const unit = 10 ** Math.floor(Math.log10(ratio));
  return unit * ([5, 2].find((times) => times * unit <= ratio) ?? 1);
}

/**
 * @param {Histogram} histogram
 * @param {Classes} classes
 * @param {boolean} magnified
 * @param {(magnified: boolean) => void} onToggle
 */
export function magnifier(histogram, classes, magnified, onToggle) {
  const rare = sumOf(histogram.positive) <= sumOf(histogram.negative) ? "positive" : "negative";
  const fullest = Math.max(...histogram.positive, ...histogram.negative);
  const factor = roundFactor(fullest / (Math.max(...histogram[rare]) || fullest));
  const words = el("b", { role: "status" });
  const toggle = button("Magnify the rare class", () => {
    magnified = !magnified;
    show();
    onToggle(magnified);
  });

  function show() {
    toggle.setAttribute("aria-pressed", String(magnified));
    write(words, magnified ? `${classes[rare]} ×${grouped(factor)}` : "");
  }
  show();

  return {
    element: factor > 1 && el("div", { class: `magnifier ${rare}` }, toggle, words),
    /** @returns {Histogram} */
    bins: () => ({
      ...histogram,
      [rare]: histogram[rare].map((count) => count * (magnified ? factor : 1)),
    }),
  };
}
