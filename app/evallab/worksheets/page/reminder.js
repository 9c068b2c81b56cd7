// Offers a download when a sheet is left half done: at most once a day, and never in the way.

import { address, here, route } from "../../host/bridge/address.js";
import { focusHeading } from "../../host/shell/focus.js";
import { storage } from "../../host/shell/storage.js";
import { button } from "../../widgets/controls/controls.js";
import { el } from "../../widgets/core/dom.js";
import { downloadHandIn } from "./hand-in.js";
import { isAnswered, isDone, lastTime, noteTime } from "./records.js";

/** @typedef {import("./work.js").Work} Work */

const HOUR_MS = 3_600_000;
const QUIET_MS = 24 * HOUR_MS;

/** When the student last changed an answer, or 0. @param {Work} work */
const lastAnswered = (work) =>
  Math.max(0, ...work.all().flatMap((record) => (isAnswered(record) ? record.at : [])));

/** Whether some answer is newer than the last download. @param {Work} work */
export const isOnlyInBrowser = (work) => lastAnswered(work) > lastTime("downloaded", work);

/** A withheld sheet is not finished until it is downloaded. @param {Work} work */
function isDue(work) {
  const isFinished = !work.paper.withhold && work.all().every((record) => isDone(record, false));
  return !isFinished && isOnlyInBrowser(work) && Date.now() - lastTime("reminded", work) > QUIET_MS;
}

/** @param {Work} work @param {string} style */
function offer(work, style) {
  const answers = `${work.all().filter(isAnswered).length} of ${work.questions.length} answered`;
  /** @param {() => void} act */
  const closing = (act) => () => {
    act();
    element.remove();
    focusHeading();
  };
  const download = closing(() => downloadHandIn(work));
  const decline = closing(() => noteTime("reminded", work));
  const element = el(
    "aside",
    { class: `lab reminder row ${style}`, "aria-label": "Keep a copy of your work" },
    el(
      "p",
      {},
      el("b", {}, `${answers} in “${work.paper.title}”.`),
      " ",
      "Download a copy to keep your answers safe.",
    ),
    el(
      "div",
      { class: "row" },
      button("Download a copy", download),
      button("Not now", decline, "quiet"),
    ),
  );
  return element;
}

/** Below whichever page comes next, until the student moves on again. @param {Work} work @param {AbortSignal} signal */
export function remindOnLeaving(work, signal) {
  const onNavigate = () => {
    const stays = route() === "worksheets" && here().searchParams.get("sheet") === work.sheet;
    if (stays || !isDue(work)) return;
    noteTime("reminded", work);
    const element = document.body.appendChild(offer(work, "docked"));
    // The page gives up that much room, so that the offer covers nothing.
    new ResizeObserver(() =>
      document.documentElement.style.setProperty("--reminder", `${element.offsetHeight}px`),
    ).observe(element);
    address.addEventListener("navigate", () => element.remove(), { once: true });
  };
  address.addEventListener("navigate", onNavigate, { signal });
}

/** A tab that is closed can be asked nothing, so the offer waits for the next visit. @param {Work} work @param {AbortSignal} signal */
export function reminderOnReturn(work, signal) {
  if (!isDue(work) || Date.now() - lastAnswered(work) < HOUR_MS) return null;
  const element = offer(work, "prose");
  const downloaded = lastTime("downloaded", work);
  const withdraw = () => lastTime("downloaded", work) === downloaded || element.remove();
  storage.addEventListener("change", withdraw, { signal });
  return element;
}
