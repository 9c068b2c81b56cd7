// Choose what a search returns, and watch its precision and recall.

import { presets } from "../../widgets/controls/controls.js";
import { cellNicknames, notation } from "../../widgets/core/definitions.js";
import { box, el, fill, note, unseen, write } from "../../widgets/core/dom.js";
import { outcome } from "../../widgets/core/statistics.js";
import { itemPicture } from "../../widgets/item_picture/item-picture.js";
import { workedRates } from "../../widgets/worked/worked.js";
import { drawing } from "./drawings.js";

/**
 * @typedef {object} Data
 * @property {string[]} photos What each one shows.
 * @property {string} wanted
 * @property {number[]} returned Numbered from 1.
 * @property {Record<string, number[]>} presets
 */

const MEANINGS = {
  precision: "What share of the returned photos is relevant?",
  recall: "What share of the relevant photos is returned?",
  f1: "F1 is high only if precision and recall are both high.",
};
const OTHER_NAMES = "Precision is also called purity. Recall is also called completeness.";

/** @param {string} subject @param {number} number @param {boolean} relevant @param {() => void} onclick */
function tile(subject, number, relevant, onclick) {
  const caption = el("span", { class: "caption" });
  const element = el(
    "button",
    {
      type: "button",
      class: "photo",
      name: `photo ${number}`,
      "data-lights": true,
      onclick,
    },
    drawing(subject, number),
    unseen(`Photo ${number}: ${subject} `),
    caption,
  );
  /** Returns the photo's kind of cell. @param {boolean} returned */
  const show = (returned) => {
    const cell = outcome(relevant, returned);
    element.dataset.kind = cell;
    element.setAttribute("aria-pressed", String(returned));
    const nickname = el("span", { class: "nickname" }, ` ${cellNicknames[cell]}`);
    const symbol = notation().symbols[cell];
    fill(caption, cell !== "tn" && el("span", { class: "outcome" }, symbol, nickname));
    return cell;
  };
  return { element, show };
}

/** @param {number} returned @param {number} relevant Of those. */
function inWords(returned, relevant) {
  if (returned === 1) return `1 returned, and it is ${relevant ? "" : "not "}relevant`;
  return returned ? `${returned} returned, ${relevant} of them relevant` : "Nothing returned";
}

/** @type {Build<Data>} */
export default function build(root, data, { remember }) {
  let returned = data.returned;
  const tiles = data.photos.map((subject, i) =>
    tile(subject, i + 1, subject === data.wanted, () => toggle(i + 1)),
  );
  const examples = presets("Examples", data.presets, choose);
  const measures = Object.entries(MEANINGS).map(([key, meaning]) => {
    const rate = workedRates([key]);
    const heading = el("p", { "data-with-parts": true }, meaning);
    const element = el("div", {}, heading, rate.element);
    return { element, show: rate.show };
  });
  const picture = itemPicture({
    truly: "relevant",
    flagged: "returned",
    listed: ["fn", "tp", "fp"],
  });
  const summary = el("span", { class: "note", role: "status", "data-covers": "precision" });

  function show() {
    const counts = { tp: 0, fp: 0, fn: 0, tn: 0 };
    for (const [i, each] of tiles.entries()) counts[each.show(returned.includes(i + 1))]++;
    // The collection may be larger than these photos, so TN is not theirs to give.
    for (const part of [...measures, picture]) part.show({ ...counts, tn: 0 });
    write(summary, inWords(returned.length, counts.tp));
    examples.mark((preset) => preset.join() === returned.join());
  }

  /** @param {number[]} numbers */
  function choose(numbers) {
    returned = numbers.toSorted((a, b) => a - b);
    show();
    remember({ returned: returned.join() });
  }

  /** @param {number} number */
  function toggle(number) {
    const others = returned.filter((each) => each !== number);
    choose(returned.includes(number) ? others : [...others, number]);
  }

  const [precision, recall, both] = measures.map((each) => each.element);
  const photos = tiles.map((each) => each.element);
  examples.element.dataset.part = "examples";
  root.append(
    examples.element,
    el(
      "div",
      { class: "results", "data-part": "photos" },
      box("row", el("b", {}, `Search: ${data.wanted}`), summary),
      el("div", { class: "photos", role: "group", "aria-label": "Photos to return" }, photos),
    ),
    el(
      "div",
      { class: "measures", "data-part-group": true },
      box("in-view", precision, recall),
      both,
      picture.element,
      note(OTHER_NAMES),
    ),
  );
  show();
  return {};
}
