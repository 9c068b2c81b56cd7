// What surrounds every page. It lives outside Streamlit's root, so it is there before the server answers.

// First, so that nothing else finds the key in the address.
import "../shell/lecturer-key.js";
import { enablePolls } from "../../polls/projector/loader.js";
import { enableTours } from "../../tours/tour.js";
import { enableTourAdding } from "../../tours/tour-adding.js";
import { address, here, pageAt, presenting, route } from "../bridge/address.js";
import { holdBackIconFont, loadIconFont } from "../bridge/icon-font.js";
import { scroller, scrollUpTo, sectionAt } from "../bridge/markup.js";
import { enableControls } from "../shell/controls.js";
import { enableCovers } from "../shell/cover.js";
import { enableDefinitions } from "../shell/definition.js";
import { enableDownloads } from "../shell/downloads.js";
import { focusHeading } from "../shell/focus.js";
import { header } from "../shell/header.js";
import { keepNotation } from "../shell/notation.js";
import { enablePrompts } from "../shell/prompts.js";
import { serverStatus } from "../shell/waiting.js";

function follow() {
  const page = pageAt();
  if (page.isLecturers) loadIconFont();
  document.title = page.route ? `${page.title} · evallab` : "evallab";
  document.documentElement.toggleAttribute("data-present", presenting());
  document.documentElement.toggleAttribute("data-embed", here().searchParams.get("embed") === "1");
}

holdBackIconFont();
keepNotation();
enableCovers();
enableDefinitions();
enableDownloads();
enableControls();
enableTours();
enableTourAdding();
enablePolls();
document.body.prepend(header(), serverStatus());
follow();
address.addEventListener("change", follow);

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
// Last, since a prompt has the last word on where the page is scrolled to.
enablePrompts();
