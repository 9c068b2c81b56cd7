// A box to paste a matrix into. It also takes one that is pasted into any cell of the page.

import { newestOnly } from "../../api/client.js";
import { button } from "../controls/controls.js";
import { el, fill } from "../core/dom.js";
import { pastedMatrix } from "./pasted-matrix.js";

const TITLE = "Paste a matrix";
const SOURCES =
  "Copy it from a spreadsheet, or from the output of scikit-learn, pandas, R, caret, Weka or NLTK.";

/** @param {string} text */
const isMoreThanACell = (text) =>
  /[\n[=&]/.test(text.trim()) && (text.match(/\d+/g) ?? []).length >= 4;

/** @type {Build<{longest: number, asMany: boolean}>} */
export default function build(root, { longest, asMany }, { href, signal }) {
  const result = el("div", { role: "status" });
  const box = el("textarea", {
    rows: 4,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autofocus: true,
    "aria-label": "Pasted matrix",
    placeholder: "[[50 10]\n [ 5 35]]",
    oninput: read,
  });
  const close = button("Close", () => dialog.close(), "quiet");
  const dialog = el(
    "dialog",
    { "aria-label": TITLE },
    el(
      "div",
      { class: "stack" },
      el("div", { class: "row" }, el("h2", {}, TITLE), close),
      el("p", { class: "note" }, SOURCES),
      box,
      result,
    ),
  );

  const send = newestOnly(
    "matrix/read",
    (matrix, _, isNewest) => isNewest && fill(result, pastedMatrix(matrix, href)),
    ({ message }) => fill(result, el("p", { class: "problem" }, message)),
    signal,
  );

  function read() {
    const hasText = Boolean(box.value.trim());
    // One character too many is enough for Python to refuse it.
    send(hasText ? { text: box.value.slice(0, longest + 1), as_many: asMany } : null);
    fill(result, hasText && el("p", { class: "note" }, "Reading…"));
  }

  /** @param {ClipboardEvent} event */
  function takeFromCell(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const isInCell = event.target instanceof Element && event.target.closest(".count-input");
    if (!isInCell || !isMoreThanACell(text)) return;
    event.preventDefault();
    event.stopPropagation();
    box.value = text;
    dialog.showModal();
    // Or a phone's keyboard would cover the questions.
    close.focus();
    read();
  }

  document.addEventListener("paste", takeFromCell, { capture: true, signal });
  result.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) dialog.close();
  });
  fill(
    root,
    button(TITLE, () => dialog.showModal(), "prose"),
    dialog,
  );
  return {};
}
