// Each word of the message, with how far it moves the score.

import { coveredBy, el, fill, keepingFocus, percent, unseen } from "../../widgets/core/dom.js";
import { grouped } from "../../widgets/core/numbers.js";
import { asNumber, isNearly, ratioOf, written } from "./products.js";

/** @typedef {import("./products.js").Quotient} Quotient */

const PUSHES = {
  up: ["▲", "towards spam"],
  down: ["▼", "away from spam"],
  none: ["", "no change"],
};

/** A bar from the score before to the score after, and that score. @param {Quotient} before @param {Quotient} after @param {string} [arrow] */
function move(before, after, arrow = "") {
  const [from, to] = [before, after].map(asNumber);
  const place = `left: ${percent(Math.min(from, to))}; width: ${percent(Math.abs(to - from))}`;
  const bar = !Number.isNaN(to) && [
    el("i", { style: place }),
    el("i", { class: "end", style: `left: ${percent(to)}` }),
  ];
  const score = after[1] ? `${isNearly(after) ? "≈" : ""}${written(after)}` : "0/0";
  return [
    el("span", { class: "gauge", "data-covers": "score" }, bar),
    el(
      "span",
      { class: "so-far" },
      el("span", { "aria-hidden": "true" }, arrow),
      coveredBy("score", score),
    ),
  ];
}

/** @param {number[]} messages Of each class. @param {(word: string) => void} onTap */
export function wordList(messages, onTap) {
  const list = el("div", { class: "word-list", role: "group", "aria-label": "Words" });
  const share = `${grouped(messages[0])} of ${grouped(messages[0] + messages[1])}`;
  const key = el(
    "p",
    { class: "note" },
    `The start is the share of spam: ${share}. Each word shows the new score: `,
    el("b", { "data-push": "up" }, "▲\u00a0higher"),
    " or ",
    el("b", { "data-push": "down" }, "▼\u00a0lower"),
    ". Tap a word.",
  );
  return {
    element: el("div", { class: "words", "data-part": "words" }, list, key),
    /** @param {ReturnType<typeof import("./products.js").multiply>} working @param {number[]} bottoms @param {string} chosen */
    show({ start, steps }, bottoms, chosen) {
      const buttons = steps.map(({ word, tops, score }, at) => {
        const before = (steps[at - 1] ?? start).score;
        // Once a product is 0, no word raises or lowers the score.
        const canMove = before[0] > 0n && before[0] < before[1];
        const ratio = tops && canMove ? ratioOf(tops, bottoms) : 1;
        const push = ratio === 1 ? "none" : ratio > 1 ? "up" : "down";
        const [arrow, said] = PUSHES[push];
        const moved = move(before, score, score[1] ? arrow : "");
        return el(
          "button",
          {
            type: "button",
            name: `word ${at}`,
            "data-push": push,
            "aria-pressed": String(word === chosen),
            onclick: () => onTap(word),
          },
          el("bdi", {}, word),
          tops ? [unseen(` ${said} `), ...moved] : el("span", { class: "left-out" }, "unknown"),
        );
      });
      const first = el("div", {}, el("em", {}, "Start"), move(start.score, start.score));
      keepingFocus(list, () => fill(list, first, buttons));
    },
    scrollToEnd: () => list.scrollTo(0, list.scrollHeight),
  };
}
