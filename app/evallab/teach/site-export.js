// The button that makes the static site.

import { button } from "../widgets/controls/controls.js";
import { el, fill } from "../widgets/core/dom.js";
import { JobView } from "./job-view.js";

// It outlasts the widget, so that an export goes on during a visit to another page.
const view = new JobView();

/** @type {Build<object>} */
export default function build(root) {
  const url = el("input", { type: "text", name: "site-url", placeholder: "none" });
  const start = () => view.download("teach/site", { url: url.value }, "The site");
  const label = el("span", {}, "Public address of this app, if it has one");
  const field = el("label", { class: "field" }, label, url);
  const row = el("div", { class: "row" }, button("Site (zip)", start, "primary"), field);
  fill(root, row, view.element);
  return {};
}
