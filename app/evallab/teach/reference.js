// The format's reference under the editor, with an exercise of each kind to add to the sheet.

import { request } from "../api/client.js";
import { el, fill } from "../widgets/core/dom.js";

/** Gives a snippet an id that the sheet does not have yet. @param {string} snippet @param {string} text */
export function withUnusedId(snippet, text) {
  return snippet.replace(/^id = "(.*)"$/m, (_, name) => {
    let id = name;
    for (let n = 2; new RegExp(`id *= *["']${id}["']`).test(text); n++) id = `${name}-${n}`;
    return `id = "${id}"`;
  });
}

/** @param {(snippet: string) => void} onAdd */
export function referencePane(onAdd) {
  const body = el("div", { class: "stack" });
  body.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) onAdd(target.previousSibling?.textContent ?? "");
  });

  async function ontoggle() {
    if (body.querySelector("h3")) return;
    try {
      body.innerHTML = (await request("teach/reference")).html;
    } catch (error) {
      fill(body, el("p", { class: "notice" }, /** @type {Error} */ (error).message));
    }
  }
  const summary = el("summary", {}, "The file format, with an example of each kind");
  return el("details", { class: "reference", ontoggle }, summary, body);
}
