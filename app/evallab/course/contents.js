// The list of lessons, with how far the student has come in each.

import { href } from "../host/bridge/address.js";
import { el, fill, percent } from "../widgets/core/dom.js";
import { following } from "../worksheets/page/progress.js";
import { nextLesson, progressOf } from "./progress.js";

/** @param {Course.Entry} lesson @param {number} place */
function entry({ key, title, question, minutes }, place) {
  const { share, at } = progressOf(key);
  const state = share === 1 ? "Done" : at ? `${Math.floor(share * 100)}% done` : `${minutes} min`;
  return el(
    "li",
    { class: share === 1 && "done", style: `--share: ${percent(share)}` },
    el(
      "a",
      { href: href("learn", { lesson: key }) },
      el("span", { class: "ring" }, share === 1 ? "✓" : place + 1),
      el("b", {}, title),
      el("span", { class: "question" }, question),
      el("span", { class: "note" }, state),
    ),
  );
}

/** @type {Build<{lessons: Course.Entry[]}>} */
export default function build(root, { lessons }, { signal }) {
  following(() => {
    const { label, link } = nextLesson(lessons);
    fill(
      root,
      el("p", {}, el("a", { class: "button primary", href: href(link) }, label)),
      el("ol", {}, lessons.map(entry)),
      el(
        "p",
        { class: "note" },
        "Do you have little time? Do lessons 1 to 3, and then “ROC and AUC”. ",
        "This browser remembers where you stopped.",
      ),
    );
  }, signal);
  return {};
}
