// The start page's messages: on the axis of scores, and in the two folders.

import { withMovingItems } from "../../course/moving.js";
import { box, el, fill, percent } from "../../widgets/core/dom.js";
import { firstAtLeast } from "../../widgets/core/numbers.js";
import { outcome } from "../../widgets/core/statistics.js";

/** The share of the axis that one drawing takes on a phone. */
const ROOM = 0.06;

/** @param {Items} items From the lowest score to the highest. */
export function messages({ scores, positive, texts }) {
  /** @param {number} item */
  const drawing = (item) =>
    el("i", { class: `thing ${positive[item] ? "spam" : "genuine"}`, title: texts?.[item] });

  /** For each class, the last score on each level. @type {number[][]} */
  const levels = [[], []];
  const onAxis = scores.map((score, item) => {
    const last = levels[positive[item]];
    const free = last.findIndex((other) => score - other >= ROOM);
    const level = free < 0 ? last.length : free;
    last[level] = score;
    const node = drawing(item);
    node.style.cssText = `left: ${percent(score)}; --level: ${level}`;
    return node;
  });
  const inFolders = scores.map((_, item) => drawing(item));
  for (const [item, node] of inFolders.entries()) node.dataset.item = String(item);

  const [inbox, spam] = [box("heap"), box("heap")];
  const folders = el(
    "div",
    { class: "trays", "aria-hidden": "true" },
    box("tray", el("b", {}, "Inbox"), inbox),
    box("tray", el("b", {}, "Spam folder"), spam),
  );
  let kept = -1;
  return {
    axis: el("div", { class: "on-axis", "aria-hidden": "true" }, onAxis),
    folders,
    /** @param {number} threshold */
    show(threshold) {
      const below = firstAtLeast(scores, threshold);
      if (below === kept) return;
      kept = below;
      withMovingItems(folders, () => {
        for (const item of scores.keys()) {
          const kind = outcome(Boolean(positive[item]), item >= below);
          for (const node of [onAxis[item], inFolders[item]]) node.dataset.kind = kind;
        }
        fill(inbox, inFolders.slice(0, below));
        fill(spam, inFolders.slice(below).reverse());
      });
    },
  };
}
