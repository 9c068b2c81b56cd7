// The fields for the gold and system lists. Python reads them at every keystroke.

import { question } from "../../widgets/controls/question.js";
import { el, fill, note } from "../../widgets/core/dom.js";

/**
 * @typedef {Record<string, string>} ByList
 * @typedef {{titles: ByList, typed: ByList, example: ByList, longest: number, problems: ByList, doubts: string[], hint: string, question: import("../../widgets/controls/question.js").Question | null}} Data
 */

/** @type {Build<Data>} */
export default function build(root, data, { remember }) {
  const messages = el("div", { id: "list-messages", role: "status", "data-waits": "gold a b" });
  const fields = Object.entries(data.titles).map(([name, title]) =>
    el(
      "textarea",
      {
        name,
        rows: 1,
        spellcheck: "false",
        autocapitalize: "off",
        "aria-label": title,
        "aria-describedby": messages.id,
        placeholder: name === "b" ? "A second system, if you have one" : null,
        oninput: send,
        onpaste: replaceExample,
      },
      data.typed[name],
    ),
  );

  /** A pasted list takes the example's place, wherever the caret is. @param {ClipboardEvent} event */
  function replaceExample({ target, clipboardData }) {
    const field = /** @type {HTMLTextAreaElement} */ (target);
    const isList = /\w.*[\s,;&|].*\w/s.test(clipboardData?.getData("text") ?? "");
    if (isList && field.value === data.example[field.name]) field.select();
  }

  function send() {
    // Its answers would bring the earlier text back.
    messages.querySelector(".unclear")?.remove();
    // One character too many is enough for Python to refuse a list, and the link stays short.
    const cut = (/** @type {string} */ text) => [...text].slice(0, data.longest + 1).join("");
    remember(Object.fromEntries(fields.map(({ name, value }) => [name, cut(value)])));
  }

  /** The answer is written into the lists, so the link keeps it. @param {ByList} texts */
  function answer(texts) {
    for (const field of fields) field.value = texts[field.name] ?? field.value;
    send();
  }

  /** @param {Data} reply */
  function update({ problems, doubts, hint, question: open }) {
    for (const field of fields) field.setAttribute("aria-invalid", String(field.name in problems));
    const lines = Object.values(problems).map((problem) => el("p", { class: "problem" }, problem));
    const asked = doubts.map((doubt) => el("p", { class: "notice" }, doubt));
    fill(messages, open && question(open, answer), lines, asked, hint && note(hint));
  }

  const labelled = fields.map((field) =>
    el("label", {}, el("span", {}, data.titles[field.name]), field),
  );
  root.dataset.part = "lists";
  fill(root, labelled, messages);
  update(data);
  return { update };
}
