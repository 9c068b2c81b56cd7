// A count that can be typed or stepped, and that explains itself when it cannot be read.

import { CELLS, cellNames } from "../core/definitions.js";
import { el, write } from "../core/dom.js";
import { clamp, grouped } from "../core/numbers.js";
import { followTyping, readCount } from "../core/typed.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };
let made = 0;

/** What is wrong with a typed count, or "". @param {string} typed @param {number} most */
export function countProblem(typed, most) {
  const [text, count] = [typed.trim(), readCount(typed)];
  if (count <= most) return "";
  if (count > most) return `That is too large. The maximum is ${grouped(most)}.`;
  if (!text) return "Type a count.";
  if (/^[-−]/.test(text)) return "A count cannot be negative.";
  if (/^\d*[.,/]\d*$/.test(text)) return "A count is a whole number, such as 1077 or 1,077.";
  return /\d[\s,;]+\d/.test(text)
    ? "You typed several numbers. Put one number in each cell."
    : "Use digits only.";
}

/**
 * @param {object} options
 * @param {string} options.label
 * @param {number} options.most
 * @param {(count: number) => void} options.onChange On every keystroke that leaves a count.
 * @param {Record<string, string>} [options.attributes] For the input.
 */
export function countInput({ label, most, onChange, attributes }) {
  let count = 0;
  const problem = el("span", { class: "problem", id: `count-problem-${++made}`, role: "alert" });
  const input = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    role: "spinbutton",
    name: label,
    "aria-label": label,
    "aria-valuemin": 0,
    "aria-valuemax": most,
    "aria-describedby": problem.id,
    ...attributes,
  });
  /** @param {string} message */
  const report = (message) => {
    write(problem, message && `${message} Still using ${count}.`);
    input.setAttribute("aria-invalid", String(Boolean(message)));
    input.setAttribute("aria-valuenow", String(count));
  };
  const resetTyping = followTyping(input, {
    get: () => count,
    apply(value) {
      count = value;
      onChange(count);
    },
    read: readCount,
    problem: (text) => countProblem(text, most),
    unfinished: /^[1-9]\d{0,2}([,\s'’_]\d{3})*[,\s'’_]\d{0,2}$/,
    report,
  });
  /** @param {number} value */
  const set = (value) => {
    resetTyping();
    count = value;
    input.value = String(value);
    report("");
  };
  /** @param {number} by */
  const step = (by) => {
    set(clamp(count + by, 0, most));
    onChange(count);
  };
  input.addEventListener("paste", (event) => {
    // The field would turn the breaks between a spreadsheet's cells into a thousands separator.
    const cells =
      event.clipboardData
        ?.getData("text")
        .trim()
        .split(/[\t\r\n]+/) ?? [];
    if (cells.length < 2) return;
    event.preventDefault();
    input.value = cells.join("; ");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", (event) => {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(event.shiftKey ? by * 10 : by);
  });
  // Out of the tab order, so that Tab goes from cell to cell; the arrow keys do the same job.
  /** @param {string} sign @param {string} word @param {number} by */
  const stepper = (sign, word, by) =>
    el(
      "button",
      {
        type: "button",
        tabindex: -1,
        "aria-label": `One ${word}: ${label}`,
        onclick: () => step(by),
      },
      sign,
    );
  const parts = [stepper("−", "fewer", -1), input, stepper("+", "more", 1), problem];
  return { element: el("span", { class: "count-input" }, parts), set };
}

/** A field for each cell of the 2×2 matrix. @param {number} most @param {(changed: Weights) => void} onChange */
export function cellInputs(most, onChange) {
  const inputs = CELLS.map((cell) =>
    countInput({
      label: `${cellNames[cell]}s`,
      most,
      attributes: { "data-cell": cell },
      onChange: (count) => onChange({ [cell]: count }),
    }),
  );
  return {
    elementOf: (/** @type {Cell} */ cell) => inputs[CELLS.indexOf(cell)].element,
    /** @param {Counts} counts */
    set(counts) {
      for (const [i, cell] of CELLS.entries()) inputs[i].set(counts[cell]);
    },
  };
}
