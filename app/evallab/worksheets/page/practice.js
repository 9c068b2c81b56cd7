// Endless practice: one question at a time, drawn by how the student has fared with each skill.

import { go, href } from "../../host/bridge/address.js";
import { button } from "../../widgets/controls/controls.js";
import { el, write } from "../../widgets/core/dom.js";
import { answering } from "./answering.js";
import { following, HOW_TO_ANSWER, storageWarning } from "./progress.js";
import { discard, isCredited, keyOf, PRACTICE, records } from "./records.js";
import { Work } from "./work.js";

/** Only a skill's latest answers count, so that an old mistake stops counting. */
const RECENT = 5;
const MOST_KEPT = 300;
const DRAWS = 999_999_999;

/** Questions got right unaided, and questions missed, on sheets and in practice. @param {Sheet.Data["skills"]} skills */
function tallies(skills) {
  const tried = records().filter((one) => one.missed || isCredited(one));
  return Object.keys(skills).flatMap((skill) => {
    const latest = tried.filter((record) => record.skill === skill).slice(0, RECENT);
    const right = latest.filter((record) => !record.missed).length;
    return latest.length ? [{ skill, right, wrong: latest.length - right }] : [];
  });
}

/** @param {Sheet.Data["skills"]} skills */
export function drawQuestion(skills) {
  discard(records(PRACTICE).slice(MOST_KEPT).map(keyOf));
  const tally = tallies(skills).map(({ skill, right, wrong }) => `${skill}.${right}.${wrong}`);
  const practice = 1 + Math.floor(Math.random() * DRAWS);
  go(href("worksheets", { practice, skills: tally.join(",") || null }));
}

/** The skills that practice will ask more often. @param {Sheet.Data["skills"]} skills @param {AbortSignal} signal */
export function weakSkills(skills, signal) {
  const line = el("p", { class: "note weak-skills" });
  following(() => {
    const weak = tallies(skills)
      .filter(({ wrong }) => wrong)
      .sort((a, b) => b.wrong - b.right - (a.wrong - a.right))
      .map(({ skill }) => skills[skill]);
    write(line, weak.length ? `You get more questions on: ${weak.slice(0, 4).join(" · ")}` : "");
  }, signal);
  return line;
}

/** @param {Sheet.Data} data @param {Sheet.Paper} paper @param {AbortSignal} signal */
export function practiceView({ practice, skills }, paper, signal) {
  const work = new Work(paper, PRACTICE, practice);
  const drawn = work.questions[work.questions.length - 1];
  const next = button("Next question", () => drawQuestion(skills));
  following(() => next.classList.toggle("primary", isCredited(work.of(drawn))), signal);
  return [
    storageWarning(signal),
    drawn.input.kind === "number" && el("p", { class: "note prose" }, HOW_TO_ANSWER),
    answering(work, signal),
    el("div", { class: "section row onwards" }, weakSkills(skills, signal), next),
  ];
}
