// The noun rule's matrix with German words in its cells, and the sentences that they come from.

import { CELLS, notation } from "../../widgets/core/definitions.js";
import { el, note } from "../../widgets/core/dom.js";
import { matrix } from "../../widgets/matrix/matrix.js";
import { workedRates } from "../../widgets/worked/worked.js";

/** @typedef {{words: [string, Cell][], english: string}} Sentence */

const SOURCES =
  "The counts come from a real corpus. The example words do not: their sentences were written for this project.";
const WHAT_COUNTS =
  "In this corpus, words such as “anderen” and “tausende” often count as nouns when no other noun follows them.";

/** Shows each word with the symbol of its cell. @param {Sentence} sentence */
function marked({ words, english }) {
  const german = words.map(([word, cell], i) =>
    el(
      "span",
      { class: "term", "data-kind": cell },
      el("span", { lang: "de" }, word, i === words.length - 1 && "."),
      el("small", {}, " ", notation().symbols[cell], " "),
    ),
  );
  return el("li", {}, el("p", { class: "german" }, german), el("p", { class: "note" }, english));
}

/** @type {Build<{counts: Counts, sentences: Sentence[]}>} */
export default function build(root, { counts, sentences }) {
  const counted = matrix({ positive: "noun", negative: "other" });
  const rates = workedRates(["accuracy", "precision", "recall", "f1"]);
  for (const each of [counted, rates]) each.show(counts);
  for (const cell of CELLS) {
    // One word from each sentence.
    const own = sentences.flatMap(
      ({ words }) => words.find(([, kind]) => kind === cell)?.[0] ?? [],
    );
    const examples = el("i", { lang: "de" }, own.join(", "));
    counted.element.querySelector(`td[data-kind="${cell}"]`)?.append(examples);
  }
  // On this page, `matrix` and the metrics' keys name parts of the scoreboard.
  counted.element.removeAttribute("data-part");
  for (const row of rates.element.querySelectorAll("[data-part]"))
    row.setAttribute("data-part", `noun_${row.getAttribute("data-part")}`);
  root.append(
    el("div", { "data-part": "nouns" }, counted.element, el("p", { class: "note" }, SOURCES)),
    el(
      "div",
      { class: "stack", "data-part": "sentences" },
      el("ul", { class: "stack" }, sentences.map(marked)),
      note(WHAT_COUNTS),
    ),
    rates.element,
  );
  return {};
}
