// The items nearest the line, and the worst mistakes.

import { notation } from "../core/definitions.js";
import { box, el, write } from "../core/dom.js";
import { following } from "../core/following.js";
import { outcome } from "../core/statistics.js";
import { brief } from "../strip/strip.js";
import { SharedThreshold } from "./shared-threshold.js";

/** @import { Bulk, Data, ThresholdState } from "./shared-threshold.js" */

const EACH_SIDE = 3;

/**
 * @param {SharedThreshold} shared @param {Classes} classes @param {number} length
 * @param {(items: Items, cut: number) => number[]} pick Positions among the items.
 */
function itemList(shared, classes, length, pick) {
  const { symbols } = notation();
  const rows = Array.from({ length }, () =>
    el(
      "li",
      {},
      ["term", "score", "text"].map((style) => el("span", { class: style })),
    ),
  );
  const element = el("ul", { class: "item-list" }, rows);
  /** @type {[Items?, number?]} */
  let shown = [];
  return {
    element,
    waits: (/** @type {ThresholdState | null} */ now) => !now || now.cut === null,
    /** @param {ThresholdState} state */
    show({ cut }) {
      const { items, table } = shared;
      if (cut === null || (items === shown[0] && cut === shown[1])) return;
      shown = [items, cut];
      const picked = pick(items, cut);
      rows.forEach((row, i) => {
        const item = picked[i];
        row.hidden = !(item in items.scores);
        if (row.hidden) return;
        const [kind, score, text] = row.children;
        const positive = Boolean(items.positive[item]);
        const cell = outcome(positive, item >= cut);
        kind.setAttribute("data-kind", cell);
        write(kind, symbols[cell]);
        write(score, brief(table.shown(items.scores[item])));
        write(
          text,
          items.texts?.[item] ?? `true class: ${classes[positive ? "positive" : "negative"]}`,
        );
      });
    },
  };
}

/** The two texts on either side of the line, to read while dragging. @param {SharedThreshold} shared @param {Classes} classes */
export function crossingItems(shared, classes) {
  const list = itemList(shared, classes, 2, (_, cut) => [cut - 1, cut]);
  list.element.classList.add("crossing");
  list.element.dataset.part = "texts";
  return list;
}

/** @param {Items} _ @param {number} cut */
const nearest = (_, cut) =>
  Array.from({ length: 2 * EACH_SIDE }, (_, i) => cut + EACH_SIDE - 1 - i);

/** @param {Items} items @param {number} cut */
function worst({ positive }, cut) {
  const all = [...positive.keys()];
  const alarms = all.filter((i) => i >= cut && !positive[i]).reverse();
  const misses = all.filter((i) => i < cut && positive[i]);
  return [...alarms.slice(0, EACH_SIDE), ...misses.slice(0, EACH_SIDE)];
}

/** @type {Build<Data, Bulk>} */
function build(root, data, host) {
  const shared = SharedThreshold.of(data, host);
  const lists = [nearest, worst].map((pick) =>
    itemList(shared, host.bulk.classes, 2 * EACH_SIDE, pick),
  );
  const noMistakes = el("p", { class: "note" }, "There are no mistakes at this threshold.");
  const titles = ["Closest to the line", "Worst mistakes: wrong, and far from the line"];
  const [near, wrong] = lists.map((list, i) =>
    el("div", { "data-part": ["nearest", "mistakes"][i] }, el("h3", {}, titles[i]), list.element),
  );
  wrong.append(noMistakes);
  root.append(box("columns", near, wrong));
  /** @param {ThresholdState} state */
  const show = ({ counts }) => noMistakes.toggleAttribute("hidden", counts.fp + counts.fn > 0);
  shared.showIn([...lists, { element: noMistakes, show }], host.signal);
  return {};
}

export default following("items", build);
