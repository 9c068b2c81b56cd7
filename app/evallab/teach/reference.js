// The format's reference under the editor, with an exercise of each kind to add to the sheet.

import { request } from "../api/client.js";
import { button } from "../widgets/controls/controls.js";
import { el, fill, note } from "../widgets/core/dom.js";

/** @typedef {{name: string, about: string, keys: string[], snippet: string}} Entry */

/** With an id that the sheet does not have yet. @param {Entry} entry @param {string} text */
function exerciseFor({ name, snippet }, text) {
  let id = name;
  for (let n = 2; new RegExp(`id *= *["']${id}["']`).test(text); n++) id = `${name}-${n}`;
  return snippet.replace(/^id = .*$/m, `id = "${id}"`);
}

/** @param {(exercise: (text: string) => string) => void} add */
export function referencePane(add) {
  const body = el("div", { class: "stack" });

  /** @param {Entry} entry */
  const entryView = (entry) =>
    el(
      "details",
      {},
      el("summary", {}, el("code", {}, entry.name), " ", entry.about),
      note(`Keys: ${entry.keys.join(", ") || "none of its own"}.`),
      el("pre", { tabindex: 0 }, entry.snippet),
      button("Add it to the sheet", () => add((text) => exerciseFor(entry, text))),
    );

  async function ontoggle() {
    if (!element.open || body.querySelector("h3")) return;
    const reply = await request("teach/reference").catch((error) => error);
    if (reply instanceof Error) return fill(body, el("p", { class: "notice" }, reply.message));
    const { general, data, question, skills } = reply;
    return fill(
      body,
      general.map((/** @type {string} */ text) => el("p", {}, text)),
      el("h3", {}, "Data, by kind"),
      el("div", {}, data.map(entryView)),
      el("h3", {}, "Questions, by ask"),
      el("div", {}, question.map(entryView)),
      note(`Every ask: ${skills.join(", ")}.`),
    );
  }
  const element = el(
    "details",
    { class: "reference", ontoggle },
    el("summary", {}, "The format, with a snippet of each kind"),
    body,
  );
  return element;
}
