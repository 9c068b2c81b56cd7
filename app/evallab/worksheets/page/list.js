// The sheets from easy to hard, each with the student's progress.

import { href } from "../../host/bridge/address.js";
import { button } from "../../widgets/controls/controls.js";
import { el, write } from "../../widgets/core/dom.js";
import { variantLink } from "./own-variant.js";
import { drawQuestion, weakSkills } from "./practice.js";
import { extent, following, progressBar, sheetLink, storageWarning } from "./progress.js";
import { isDone, records } from "./records.js";
import { leftoverDownloads, loadingSection } from "./saved-work.js";

/** It leads to the numbers that the student last worked on. @param {Sheet.Entry} entry @param {AbortSignal} signal */
function entryView(entry, signal) {
  const link = el("a", {}, entry.title);
  const progress = progressBar(entry);
  const variant = el("p", { class: "note" });
  following(() => {
    const saved = records(entry.name).filter((record) => !record.aside);
    const seed = saved[0]?.seed ?? 0;
    link.href = href(saved.length ? variantLink(entry, seed) : sheetLink(entry.name));
    progress.show(saved.filter((one) => one.seed === seed && isDone(one, entry.withhold)).length);
    write(variant, seed ? `Variant ${seed}` : "");
  }, signal);
  const about = extent(entry) + (entry.withhold ? " · To hand in" : "");
  return el(
    "li",
    { "data-sheet": entry.name },
    el("div", {}, el("h2", {}, link), el("p", { class: "lead" }, entry.summary)),
    el("div", {}, el("p", { class: "note" }, about), progress.element, variant),
  );
}

/** @param {Sheet.Data} data @param {AbortSignal} signal */
export function listView({ sheets, skills, missing }, signal) {
  const entries = sheets.map((entry) => entryView(entry, signal));
  return [
    storageWarning(signal),
    missing && leftoverDownloads(missing),
    el(
      "div",
      { class: "practice-offer row" },
      el(
        "div",
        {},
        el("h2", {}, "Endless practice"),
        el(
          "p",
          { class: "lead" },
          "One question at a time. Topics that you got wrong come more often.",
        ),
        weakSkills(skills, signal),
      ),
      button("Start practising", () => drawQuestion(skills)),
    ),
    el("ol", { class: "sheets" }, entries),
    loadingSection(sheets),
  ];
}
