// A slider over a list of stops, which need not be evenly spaced.

import { box, el, fill, write } from "../core/dom.js";
import { onDrag } from "../core/drag.js";
import { clamp, nearest } from "../core/numbers.js";
import { sliderField } from "./slider-field.js";

const THUMB_PIXELS = 16;
/** With more stops than this, a finger cannot hit each one, so the value can be typed too. */
const MANY_STOPS = 30;

/**
 * @param {object} options
 * @param {string} options.label
 * @param {number[]} options.stops Ascending.
 * @param {number} options.value Shown as it is, even if it lies between two stops.
 * @param {(value: number) => string} [options.format]
 * @param {(value: number, stop: number) => void} [options.onInput] On every move.
 * @param {(value: number, stop: number) => void} [options.onRelease]
 * @param {() => () => void} [options.onGrab] Returns how to undo what `onInput` cannot.
 * @param {string} [options.covers] The metric that it sets, whose cover hides it.
 */
export function slider({ label, stops, value, format = String, covers, ...listeners }) {
  const { onInput, onRelease, onGrab } = listeners;
  const last = stops.length - 1;
  const input = el("input", { type: "range", name: label, "aria-label": label, max: last });
  const track = el("span", { class: "slider-track", "data-covers": covers }, input);
  const field =
    stops.length > MANY_STOPS &&
    sliderField(label, stops, format, (typed) => {
      move(typed);
      onRelease?.(value, input.valueAsNumber);
    });
  const shown = el("b", { "aria-hidden": !field && "true", "data-covers": covers });

  /** @param {number} next */
  function set(next) {
    value = next;
    input.value = String(nearest(stops, value));
    if (field) field.show(value);
    else write(shown, format(value));
    input.setAttribute("aria-valuetext", format(value));
  }

  /** @param {number} next */
  function move(next) {
    if (next === value) return;
    set(next);
    onInput?.(value, input.valueAsNumber);
  }

  /** The drag of a surface on which a place stands for one of the stops. @param {(x: number, y: number, box: DOMRect) => number} stopAt @returns {import("../core/drag.js").Drag} */
  const dragBy = (stopAt) => ({
    onGrab() {
      const [before, undo] = [value, onGrab?.()];
      return () => {
        move(before);
        undo?.();
      };
    },
    onMove: (...place) => move(stops[clamp(Math.round(stopAt(...place)), 0, last)]),
    onRelease: () => onRelease?.(value, input.valueAsNumber),
  });

  let [isKeyDown, hasChanged] = [false, false];
  /** A held key is one release, like a drag. */
  function endKeyPress() {
    if (hasChanged) onRelease?.(value, input.valueAsNumber);
    [isKeyDown, hasChanged] = [false, false];
  }

  // The input has the keyboard alone: under a finger that only scrolls, it would jump.
  input.addEventListener("input", () => move(stops[input.valueAsNumber]));
  input.addEventListener("keydown", () => {
    isKeyDown = true;
  });
  input.addEventListener("change", () => {
    hasChanged = true;
    if (!isKeyDown) endKeyPress();
  });
  for (const type of ["keyup", "blur"]) input.addEventListener(type, endKeyPress);
  onDrag(
    track,
    dragBy((x, _, { width }) => (last * (x * width - THUMB_PIXELS / 2)) / (width - THUMB_PIXELS)),
  );
  track.addEventListener("click", () => input.focus({ preventScroll: true }));
  set(value);
  const parts = field ? [track, fill(shown, field.input), field.message] : [shown, track];
  const element = box(field ? "slider with-field" : "slider", el("span", {}, label), parts);
  return { element, set, dragBy };
}

/** The stops first/per, …, last/per, divided so that 3/10 is 0.3. @param {number} first @param {number} last */
export const evenStops = (first, last, per = 1) =>
  Array.from({ length: last - first + 1 }, (_, i) => (first + i) / per);
