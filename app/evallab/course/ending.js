// The end of a lesson: its marked questions, and links to what comes next.

import { href } from "../host/bridge/address.js";
import { el } from "../widgets/core/dom.js";
import { answering } from "../worksheets/page/answering.js";
import { sheetLink } from "../worksheets/page/progress.js";

/** @param {string} kind @param {string} title @param {string} link @param {string} [style] */
const linkCard = (kind, title, link, style = "") =>
  el("a", { class: `link-card ${style}`, href: href(link) }, el("small", {}, kind, " "), title);

/** @param {Course.Data} data @param {import("../worksheets/page/work.js").Work} work @param {AbortSignal} signal */
export function ending({ lessons, number, worksheet, page }, work, signal) {
  const next = lessons.at(number);
  return el(
    "section",
    { class: "ending" },
    answering(work, signal, "course/check"),
    el(
      "nav",
      { class: "link-cards", "aria-label": "Where next" },
      next
        ? linkCard(`Next: lesson ${number + 1}`, next.title, `learn?lesson=${next.key}`, "first")
        : linkCard("This was the last lesson", "Evaluate your own data", "your-data", "first"),
      worksheet && linkCard("Worksheet", worksheet[1], sheetLink(worksheet[0])),
      linkCard("Explore", page[1], page[0]),
    ),
  );
}
