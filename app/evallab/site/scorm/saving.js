// Keeps the LMS up to date with the work, and says so when it is not.

import { el, write } from "../../widgets/core/dom.js";
import { commit, commitNearly, finish, probe } from "./lms.js";

const RETRY_MS = 3000;
const PROBLEMS = {
  offline:
    "There is no connection, so your latest work is not saved. Keep this page open. It saves when the connection is back.",
  refused:
    "The course did not save your latest work. Your login may have ended. Write down your latest answers, then log in and open this sheet again.",
};
/** By the position of the state that the LMS had room for. */
const SHORTENED = [
  "",
  "The course has little storage. Your points are saved, but your correct answers will not be shown next time.",
  "The course has little storage. Your points are saved, but your answers will not be shown next time.",
];

/** @param {() => import("./lms.js").Report} report */
export function savingTo(report) {
  const warning = el("p", { class: "notice unkept", role: "alert", hidden: true });
  const status = el("span", { class: "note saved" });
  let [saved, timer] = ["", 0];
  let [isSaving, isUnsaved, mayBeLost] = [false, false, false];

  /** Returns what the student must know. */
  async function save() {
    const before = await probe();
    if (before) return PROBLEMS[before];
    const sent = report();
    if (mayBeLost) commitNearly(sent);
    const taken = commit(sent);
    const problem = (await probe()) || (taken < 0 && "refused");
    mayBeLost = Boolean(problem);
    if (problem) return PROBLEMS[problem];
    saved = JSON.stringify(sent);
    return SHORTENED[taken];
  }

  async function saveUntilDone() {
    if (isSaving) return;
    isSaving = true;
    const said = await save();
    isSaving = false;
    write(warning, said);
    warning.hidden = !said;
    schedule(Object.values(PROBLEMS).includes(said) ? RETRY_MS : 0);
  }

  /** Saves after so many milliseconds, if anything has changed. @param {number} wait */
  function schedule(wait) {
    clearTimeout(timer);
    isUnsaved = isSaving || mayBeLost || saved !== JSON.stringify(report());
    write(status, isUnsaved ? "Not saved yet" : "Saved");
    if (isUnsaved) timer = setTimeout(saveUntilDone, wait);
  }

  // The student is asked first, since a browser may block the LMS's request once the page closes.
  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
  addEventListener("pagehide", () => {
    if (isUnsaved) commit(report());
    finish();
  });
  return { warning, status, schedule };
}
