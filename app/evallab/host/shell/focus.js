/** Lets a screen reader hear where the visitor has arrived. @param {ParentNode} [within] */
export function focusHeading(within = document) {
  // That would close a menu which the visitor has opened, or take them out of a course page.
  if (document.querySelector(".masthead [open]") || (top !== self && !document.hasFocus())) return;
  const heading = /** @type {HTMLElement | null} */ (within.querySelector("h1, h2"));
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}
