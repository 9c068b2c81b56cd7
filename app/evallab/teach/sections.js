// Moves within the page, which needs no server.

import { scrollUpTo, sectionAt } from "../host/bridge/markup.js";
import { focusHeading } from "../host/shell/focus.js";

/** @param {string} name */
export function goToSection(name) {
  const section = sectionAt(name);
  if (!section) return;
  scrollUpTo(section);
  focusHeading(section);
}

/** Those beside the page's heading. @param {AbortSignal} signal */
export function enableShortcuts(signal) {
  /** @param {MouseEvent} event */
  const follow = ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.leadsTo)
      goToSection(target.dataset.leadsTo);
  };
  addEventListener("click", follow, { signal });
}
