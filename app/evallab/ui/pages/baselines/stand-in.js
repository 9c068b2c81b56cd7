// Has the class sizes and the scoreboard follow the simulator's sliders. Until Python writes them
// again, a copy with the new numbers stands in for each (scoreboard.py has the markup).

import { rates } from "../../../widgets/core/definitions.js";
import { el, fill, percent, write } from "../../../widgets/core/dom.js";
import { grouped } from "../../../widgets/core/numbers.js";
import {
  countsFrom,
  guesses,
  meanText,
  rateText,
  share,
} from "../../../widgets/core/statistics.js";
import { following } from "../../../widgets/simulation/following.js";

/** @typedef {{classes: [negative: string, positive: string], metric: string, threshold: number}} Data */
/** @typedef {import("../../../widgets/simulation/simulated.js").Simulated | undefined} Items */

const BALANCED = "balanced_accuracy";

/** @param {string} key @param {Counts} counts */
const text = (key, counts) =>
  key === BALANCED
    ? meanText(rates.recall, rates.specificity, counts)
    : rateText(rates[key], counts);

/** @param {string} key @param {Counts} counts @returns {number} */
const value = (key, counts) =>
  key === BALANCED
    ? (value("recall", counts) + value("specificity", counts)) / 2
    : share(rates[key], counts) || 0;

/** @param {ParentNode} within @param {string} selector */
const all = (within, selector) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} selector @param {AbortSignal} signal */
function copyOf(selector, signal) {
  const [original] = all(document, selector);
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  copy.classList.add("stand-in");
  for (const radio of all(copy, "input")) Object.assign(radio, { name: "", disabled: true });
  original.before(copy);
  signal.addEventListener("abort", () => copy.remove());
  return copy;
}

/** @param {HTMLElement} copy @param {string[]} classes @param {number[]} sizes */
function showSizes(copy, classes, sizes) {
  all(copy, "div > span").forEach((block, i) => {
    block.style.flexGrow = String(sizes[i]);
    block.title = `${classes[i]}: ${grouped(sizes[i])}`;
  });
  const words = classes.map((name, i) => `${grouped(sizes[i])} “${name}”`);
  write(all(copy, "p")[0], `Gold standard: ${words.join(", ")}.`);
}

/** @param {HTMLElement} copy @param {string} metric @param {Counts[]} guessers @param {Counts} system */
function showScores(copy, metric, guessers, system) {
  const best = Math.max(...guessers.map((counts) => value(metric, counts)));
  all(copy, "tbody tr").forEach((row, i) => {
    const counts = guessers[i] ?? system;
    for (const cell of all(row, "[data-metric]")) {
      write(cell, text(String(cell.dataset.metric), counts));
      cell.removeAttribute("title");
    }
    const length = value(metric, counts);
    fill(
      all(row, ".bar")[0],
      length > 0 && el("i", { style: `width: ${percent(length)}` }),
      el("b", { style: `left: ${percent(best)}` }),
    );
  });
}

/** @type {Build<Data, Items>} */
function build(_, { classes, metric, threshold }, { bulk: items, signal }) {
  if (!items) return {};
  const found = countsFrom(items.at(threshold), items);
  const turned = { tp: found.tn, fp: found.fn, fn: found.fp, tn: found.tp };
  const system = classes[1] === "positive" ? found : turned;
  const [negatives, positives] = [system.fp + system.tn, system.tp + system.fn];
  showSizes(copyOf(".class-sizes", signal), classes, [negatives, positives]);
  const scoreboard = copyOf(".st-key-contest .scoreboard", signal);
  showScores(scoreboard, metric, guesses({ positives, negatives }), system);
  write(all(scoreboard, "small")[0], ` always answers “${classes[Number(positives > negatives)]}”`);
  return {};
}

export default following(
  build,
  (items) => items,
  (_, data) => data,
);
