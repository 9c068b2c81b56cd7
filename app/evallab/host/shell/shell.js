// What surrounds every page, in the app and in the static site.

import { address, here, pageAt, presenting, route } from "../bridge/address.js";
import { scroller, scrollUpTo, sectionAt } from "../bridge/markup.js";
import { enableControls } from "./controls.js";
import { enableCovers } from "./cover.js";
import { enableDefinitions } from "./definition.js";
import { enableDownloads } from "./downloads.js";
import { focusHeading } from "./focus.js";
import { header } from "./header.js";
import { keepNotation } from "./notation.js";
import { enableOnly } from "./only.js";
import { enablePrompts } from "./prompts.js";
import { enableWaiting } from "./waiting.js";

function follow() {
  const page = pageAt();
  document.title = page.route ? `${page.title} · evallab` : "evallab";
  document.documentElement.toggleAttribute("data-present", presenting());
  document.documentElement.toggleAttribute("data-embed", here().searchParams.get("embed") === "1");
}

/** Starts a new page at its top, or at the section that the link names. */
function enableScrolling() {
  // Two steps of a tour may lie on one page.
  const place = () => `${route()} ${here().searchParams.get("step")}`;
  const sectionAsked = () => here().searchParams.get("at") ?? "";
  let [shownPlace, shownSection] = [place(), ""];
  /** A link to a section leads there every time that it is followed. @param {Event} event */
  function forgetSection({ target }) {
    if (target instanceof Element && target.closest('a[href*="at="]')) shownSection = "";
  }
  addEventListener("click", forgetSection, { capture: true });
  address.addEventListener("built", () => {
    follow();
    const hasMoved = shownPlace !== place();
    const section = (hasMoved || shownSection !== sectionAsked()) && sectionAt(sectionAsked());
    [shownPlace, shownSection] = [place(), sectionAsked()];
    if (section) {
      // After a tour's bar has appeared, which changes the size of everything.
      queueMicrotask(() => scrollUpTo(section));
      focusHeading(section);
    } else if (hasMoved) {
      // As after a page load: start at the top, and let a screen reader hear the new question.
      scroller()?.scrollTo(0, 0);
      focusHeading();
    }
  });
}

/** @param {() => void} [enableFeatures] */
export function startShell(enableFeatures) {
  keepNotation();
  enableCovers();
  enableDefinitions();
  enableDownloads();
  enableControls();
  enableFeatures?.();
  enableWaiting();
  document.body.prepend(header());
  follow();
  address.addEventListener("change", follow);
  enableOnly();
  enableScrolling();
  // Last, since a prompt has the last word on where the page is scrolled to.
  enablePrompts();
}
