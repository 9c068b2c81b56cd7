// One lesson. Its steps unfold one at a time, so that no step shows the answer to an earlier guess.

import { address, go } from "../host/bridge/address.js";
import { focusHeading } from "../host/shell/focus.js";
import { button } from "../widgets/controls/controls.js";
import { el, fill, percent } from "../widgets/core/dom.js";
import { keepPlace, leftAt, scrollToPlace } from "../worksheets/page/place.js";
import { following, storageWarning } from "../worksheets/page/progress.js";
import { isDone } from "../worksheets/page/records.js";
import { Work } from "../worksheets/page/work.js";
import { ending } from "./ending.js";
import { forgetProgress, keepProgress, progressOf } from "./progress.js";
import { stepView } from "./step.js";

/** @param {Element} part @param {ScrollBehavior} behavior */
function scrollToStep(part, behavior) {
  part.scrollIntoView({ block: "start", behavior });
  const title = part.querySelector("h2");
  title?.setAttribute("tabindex", "-1");
  title?.focus({ preventScroll: true });
}

/** Once the shell has scrolled to the top. @param {string} key @param {Element | null} unfinished */
function restoreScroll(key, unfinished) {
  const place = leftAt.get(key);
  if (unfinished && !place) return scrollToStep(unfinished, "instant");
  scrollToPlace(place ?? 0);
  focusHeading();
}

/** @type {Build<Course.Data, Course.Content>} */
export default function build(root, data, { bulk: { steps, paper }, signal }) {
  const { key } = data.lessons[data.number - 1];
  const work = new Work(paper, `/learn/${key}`);
  const parts = el("div", { class: "steps" });
  const bar = el("span");

  function shareDone() {
    const kept = progressOf(key).steps;
    const answered = work.questions.filter((question) => isDone(work.of(question), false));
    const done = steps.filter((step) => kept[step.key]?.done);
    return (done.length + answered.length) / (steps.length + work.questions.length);
  }

  /** @param {number} place */
  function part(place) {
    const step = steps.at(place);
    if (!step) return ending(data, work, signal);
    const progress = progressOf(key).steps[step.key] ?? {};
    const start = data.unfolded ? { ...progress, passed: true } : progress;
    return stepView(step, `Step ${place + 1} of ${steps.length}`, start, (now) => {
      keepProgress(key, { steps: { ...progressOf(key).steps, [step.key]: now } });
      if (now.passed && parts.children.length === place + 1) {
        scrollToStep(parts.appendChild(part(place + 1)), "smooth");
        showAll.hidden = place + 1 === steps.length;
      }
    });
  }

  const kept = progressOf(key).steps;
  // A step that was added to the lesson does not hide the later ones that the student has passed.
  const lastPassed = steps.map((step) => Boolean(kept[step.key]?.passed)).lastIndexOf(true);
  const reached = data.unfolded ? steps.length : lastPassed + 1;
  fill(
    parts,
    Array.from({ length: reached + 1 }, (_, place) => part(place)),
  );

  function startAgain() {
    if (!confirm("Do you want to delete your guesses and answers in this lesson?")) return;
    work.reset();
    forgetProgress(key);
    scrollToPlace(0);
    go({ all: null });
  }
  const showAll = button("Show all steps", () => go({ all: 1 }), "quiet");
  showAll.hidden = reached === steps.length;
  const again = button("Start this lesson again", startAgain, "quiet");
  const foot = el("div", { class: "row foot prose" }, showAll, again);
  root.append(el("div", { class: "lesson-progress" }, bar), storageWarning(signal), parts, foot);

  following(() => {
    // A finished lesson stays finished, even if it gets another step.
    const share = progressOf(key).share === 1 ? 1 : shareDone();
    if (share !== progressOf(key).share) keepProgress(key, { share });
    bar.style.width = percent(share);
  }, signal);

  keepPlace(root, () => key, signal);
  const isUnderWay = reached > 0 && !data.unfolded && progressOf(key).share < 1;
  const arrive = () => restoreScroll(key, isUnderWay ? parts.lastElementChild : null);
  address.addEventListener("built", arrive, { once: true, signal });
  return {};
}
