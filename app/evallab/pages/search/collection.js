// The matrix of a search, whose TN is not given until the size of the collection is.

import { names, notation, rates, totalCells } from "../../widgets/core/definitions.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { matrix } from "../../widgets/matrix/matrix.js";
import { formula, workedRates } from "../../widgets/worked/worked.js";

/** @typedef {{counts: Counts, sizeIsKnown: boolean}} Data */

const NEED_TN = ["accuracy", "fpr"];

/** @param {string} key */
const unknownRate = (key) =>
  el(
    "div",
    { class: "metric undefined", "data-part": key },
    el("span", { class: "name" }, names[key], " "),
    formula(rates[key]),
    el("span", { class: "why note" }, ` needs ${notation().symbols.tn} `),
    el("span", { class: "value", "data-metric": key }, "unknown"),
  );

/** @type {Build<Data>} */
export default function build(root, data) {
  const table = matrix({ positive: "relevant", negative: "not relevant" });
  const withTn = Object.keys(totalCells).filter((name) => totalCells[name].includes("tn"));
  const notGiven = table.element.querySelectorAll(
    ['[data-cell="tn"]', ...withTn.map((name) => `[data-total="${name}"]`)].join(),
  );
  const known = workedRates(NEED_TN);
  const unknown = el(
    "div",
    { class: "metrics", "data-part-group": true },
    NEED_TN.map(unknownRate),
  );

  /** @param {Data} reply */
  function update({ counts, sizeIsKnown }) {
    table.show(counts);
    if (sizeIsKnown) known.show(counts);
    else for (const node of notGiven) write(node, "?");
    fill(root, table.element, sizeIsKnown ? known.element : unknown);
  }
  update(data);
  return { update };
}
