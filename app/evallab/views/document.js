// Starts the widget of a document that document.py wrote: a saved file, or a notebook's frame.

import { isLight, Standalone } from "../widgets/standalone/standalone.js";

/** @param {Build<unknown, unknown>} build */
export default function start(build) {
  const view = new Standalone(document.body);
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => view.setDark(dark.matches);
  view.setDark(dark.matches);
  view.show(build, JSON.parse(document.getElementById("message")?.textContent ?? ""));

  // In a notebook, frame.js says what colour its text has, and wants to know the view's height.
  addEventListener("message", ({ source, data, ports: [notebook] }) => {
    if (source !== parent || data !== "evallab") return;
    dark.onchange = null;
    document.body.classList.replace("view-document", "view-frame");
    notebook.onmessage = ({ data: ink }) => view.setDark(isLight(ink));
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width) notebook.postMessage(Math.ceil(contentRect.height));
    }).observe(view.element);
  });
}
