// A text area over a copy of its lines. The copy wraps as the text does, so it can carry line
// numbers and faults.

import { el } from "../widgets/core/dom.js";

// Beyond this the copy would slow typing down.
const MOST_LINES = 10_000;
// About how many lines a fault's label hides.
const COVERED = 3;

/** @param {(text: string) => void} onEdit */
export function editor(onEdit) {
  const area = el("textarea", {
    name: "Worksheet file",
    "aria-label": "Worksheet file",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    oninput: () => onEdit(area.value),
  });
  const copy = el("div", { class: "lines", "aria-hidden": "true" });
  const element = el("div", { class: "editor" }, el("div", { class: "page" }, copy, area));
  /** @type {string[]} */
  let lines = [];

  /** Replaces only the lines that differ, so that a fault stays with its line. @param {string[]} next */
  function mirror(next) {
    const shorter = Math.min(lines.length, next.length);
    let [head, tail] = [0, 0];
    while (head < shorter && lines[head] === next[head]) head++;
    while (tail < shorter - head && lines.at(-1 - tail) === next.at(-1 - tail)) tail++;
    const rows = [...copy.children];
    for (const row of rows.slice(head, lines.length - tail)) row.remove();
    const added = next.slice(head, next.length - tail).map((line) => el("div", {}, line));
    if (tail) rows[lines.length - tail].before(...added);
    else copy.append(...added);
    lines = next;
  }

  /** Hides a fault's label while the caret is in the lines under it. */
  function uncoverCaret() {
    const caret = area.value.slice(0, area.selectionStart).split("\n").length;
    for (const label of copy.querySelectorAll("span")) {
      const below = caret - Number(label.dataset.line);
      label.hidden = document.activeElement === area && below > 0 && below <= COVERED;
    }
  }
  for (const type of ["keyup", "click", "blur"]) area.addEventListener(type, uncoverCaret);

  return {
    element,
    /** @param {string | undefined} text */
    show(text) {
      area.disabled = text === undefined;
      if (area.value !== (text ?? "")) area.value = text ?? "";
      const next = area.value.split("\n");
      element.classList.toggle("plain", next.length > MOST_LINES);
      mirror(next.length > MOST_LINES ? [] : next);
    },
    /** @param {boolean} isLocked */
    lock(isLocked) {
      area.readOnly = isLocked;
    },
    /** @param {Teach.Fault[]} faults */
    flag(faults) {
      for (const label of copy.querySelectorAll("span")) label.remove();
      for (const { line, message } of faults) {
        const row = line ? copy.children[line - 1] : null;
        if (row && !row.children.length) {
          row.append(el("span", { class: "fault", "data-line": line }, message));
        }
      }
      area.setAttribute("aria-invalid", String(faults.length > 0));
      uncoverCaret();
    },
    /** @param {number} line */
    goTo(line) {
      const end = area.value.split("\n", line).join("\n").length;
      area.setSelectionRange(end, end);
      area.focus({ preventScroll: true });
      const row = copy.children[line - 1];
      if (row instanceof HTMLElement) element.scrollTop = row.offsetTop - element.clientHeight / 3;
      element.scrollIntoView({ block: "nearest" });
      uncoverCaret();
    },
  };
}
