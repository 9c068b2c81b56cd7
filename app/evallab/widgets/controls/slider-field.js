// The field in which a slider's value can be typed.

import { el, write } from "../core/dom.js";
import { nearest } from "../core/numbers.js";
import { followTyping, readCount, readNumber } from "../core/typed.js";

/**
 * A number is typed in the unit that the slider shows, and goes to the nearest stop.
 * Returns null if the slider shows words.
 * @param {string} label @param {number[]} stops @param {(value: number) => string} format
 * @param {(value: number) => void} onType
 */
export function sliderField(label, stops, format, onType) {
  const texts = stops.map((stop) => format(stop));
  const inPercent = texts[0].endsWith("%");
  const areCounts = texts.every((text) => readCount(text) >= 0);
  /** @param {string} text */
  const read = (text) =>
    (areCounts && readCount(text)) || readNumber(inPercent ? text.replace(/%\s*$/, "") : text);
  const numbers = texts.map(read);
  if (numbers.some(Number.isNaN)) return null;
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const range = `Type a number from ${texts[0]} to ${texts[texts.length - 1]}.`;

  let [value, isTyping] = [Number.NaN, false];
  const message = el("span", { class: "slider-message", role: "status" });
  const input = el("input", {
    type: "text",
    // An iPhone's decimal keypad has no minus.
    inputmode: low < 0 ? "text" : "decimal",
    autocomplete: "off",
    name: `${label}, typed`,
    "aria-label": "Type a value",
    title: label,
    style: `--characters: ${Math.max(...texts.map((text) => text.length))}`,
    onfocus: () => input.select(),
  });
  const resetTyping = followTyping(input, {
    get: () => value,
    apply(next) {
      isTyping = true;
      onType(next);
      isTyping = false;
    },
    read: (text) => stops[nearest(numbers, read(text))],
    problem: (text) => (low <= read(text) && read(text) <= high ? "" : range),
    unfinished: /^[-+−]?[\d.,\s]*\/?$/,
    report: (problem) => write(message, problem),
  });
  input.addEventListener("change", () => {
    const isExact = read(input.value) === read(format(value));
    input.value = format(value);
    if (!isExact && !message.textContent) write(message, "This is the nearest possible value.");
  });

  return {
    input,
    message,
    /** @param {number} next */
    show(next) {
      const isNew = next !== value;
      value = next;
      if (isTyping || !isNew) return;
      input.value = format(value);
      resetTyping();
      write(message, "");
    },
  };
}
