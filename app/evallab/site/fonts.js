import { el } from "../widgets/core/dom.js";

/** The fonts are larger than a page, so they come after it. */
export const loadFonts = () =>
  document.head.append(el("link", { rel: "stylesheet", href: "./lab/fonts.css" }));
