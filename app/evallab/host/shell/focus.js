import { scroller } from "../bridge/markup.js";

/** Lets a screen reader hear where the visitor has arrived. @param {ParentNode} [within] */
export function focusHeading(within = document) {
  // That would close a menu which the visitor has opened, or take them out of a course page.
  if (document.querySelector(".masthead [open]") || (top !== self && !document.hasFocus())) return;
  const heading = /** @type {HTMLElement | null} */ (within.querySelector("h1, h2"));
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

/** For the skip link. @param {Event} event */
export function focusContent(event) {
  event.preventDefault();
  const content = /** @type {HTMLElement | null} */ (scroller());
  if (content && !content.hasAttribute("tabindex")) content.tabIndex = -1;
  content?.focus({ preventScroll: true });
}
