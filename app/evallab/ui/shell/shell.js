// What surrounds every page. It lives outside Streamlit's root, so it is there before the server answers.

// First, so that nothing else finds the key in the address.
import "./lecturer-key.js";
import { address, here, presenting, route } from "../bridge/address.js";
import { holdBackIconFont, loadIconFont } from "../bridge/icon-font.js";
import { scroller, scrollUpTo, sectionAt } from "../bridge/markup.js";
import { enableControls } from "./controls.js";
import { enableCovers } from "./cover.js";
import { enableDefinitions } from "./definition.js";
import { enableDownloads } from "./downloads.js";
import { focusHeading } from "./focus.js";
import { header } from "./header.js";
import { keepNotation } from "./notation.js";
import { pages } from "./pages.js";
import { enablePolls } from "./polling.js";
import { enablePrompts } from "./prompts.js";
import { enableTours } from "./tour.js";
import { enableTourAdding } from "./tour-adding.js";
import { serverStatus } from "./waiting.js";

function follow() {
  const page = pages.find((each) => each.route === route());
  if (page?.isLecturers) loadIconFont();
  document.title = page?.route ? `${page.title} · evallab` : "evallab";
  document.documentElement.toggleAttribute("data-present", presenting());
  document.documentElement.toggleAttribute("data-embed", here().searchParams.get("embed") === "1");
}

holdBackIconFont();
keepNotation();
document.body.prepend(header(), serverStatus());
enableCovers();
enableDefinitions();
enableDownloads();
enableControls();
enableTours();
enableTourAdding();
enablePolls();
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
