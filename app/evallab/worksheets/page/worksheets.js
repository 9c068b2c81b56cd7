// The list of worksheets, one sheet, or endless practice.

import { address, go } from "../../host/bridge/address.js";
import { focusHeading } from "../../host/shell/focus.js";
import { fill, keepingFocus } from "../../widgets/core/dom.js";
import { listView } from "./list.js";
import { ownSeed } from "./own-variant.js";
import { keepPlace, leftAt, scrollToPlace } from "./place.js";
import { practiceView } from "./practice.js";
import { sheetView } from "./sheet.js";

/** What was last shown, so that a change of notation keeps the student's place. */
let shown = "";

/** @param {Sheet.Data} data @param {AbortSignal} signal */
function view(data, signal) {
  if (!data.paper) return listView(data, signal);
  if (data.isOwn && data.paper.seed !== ownSeed(data.paper.sheet)) {
    go({ own: ownSeed(data.paper.sheet) }, "replace");
    return [];
  }
  return (data.practice ? practiceView : sheetView)(data, data.paper, signal);
}

/** Starts a new view at the top, and the same one where it was left. @param {Sheet.Data} data */
function restoreScroll({ paper, practice }) {
  const [before, place] = [shown, leftAt.get(shown)];
  shown = JSON.stringify([paper?.sheet, paper?.seed, practice]);
  leftAt.delete(before);
  if (before === shown) {
    // After the shell has scrolled to the top, as it does on every change of route.
    if (place) address.addEventListener("built", () => scrollToPlace(place), { once: true });
  } else if (before) {
    scrollToPlace(0);
    focusHeading();
  }
}

/** A message about what the student has just done comes before the place that they left. @param {Element} root */
function showLoadMessage(root) {
  const message = /** @type {HTMLElement | null} */ (root.querySelector(".loaded"));
  const show = () => {
    message?.scrollIntoView({ block: "center" });
    message?.focus();
  };
  if (message) address.addEventListener("built", show, { once: true });
}

/** @type {Build<Sheet.Data>} */
export default function build(root, data, host) {
  let controller = new AbortController();
  host.signal.addEventListener("abort", () => controller.abort());
  keepPlace(root, () => shown, host.signal);

  /** Runs again when a lecturer's edit arrives. @param {Sheet.Data} now */
  function update(now) {
    controller.abort();
    controller = new AbortController();
    keepingFocus(root, () =>
      fill(root, ...view(now, controller.signal).map((part) => part || null)),
    );
    restoreScroll(now);
    showLoadMessage(root);
  }
  update(data);
  return { update };
}
