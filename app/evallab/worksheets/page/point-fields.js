// The table of points beside a picture of ROC space.
// A tapped rate is saved with its tolerance, as "0.35±0.046".

import { clamp } from "../../widgets/core/numbers.js";
import { table } from "../../widgets/core/table.js";
import { readNumber } from "../../widgets/core/typed.js";
import { announceInput, answerField, entryOf } from "./fields.js";

/** How far a finger may land from where it aims. */
const TAP_PIXELS = 12;
/** How near to a placed point, in the axes' units, a press takes hold of it. */
const REACH = 0.04;

/**
 * @param {string} id The question's.
 * @param {string[]} labels One for each point.
 * @param {string[]} headings Of their rows.
 * @param {(current: number) => void} draw Gets the point that the next tap places.
 */
export function pointFields(id, labels, headings, draw) {
  const points = labels.map((label, i) => [
    answerField(id, `x${i}`, `${label}: false positive rate`),
    answerField(id, `y${i}`, `${label}: true positive rate`),
  ]);
  const fields = new Map(points.flat().map((field) => [field.dataset.field ?? "", field]));
  const list = table(
    "Your points",
    ["Point", "FPR", "TPR"],
    points.map((pair, i) => [headings[i], ...pair]),
  );
  const rows = [...list.querySelectorAll("tbody tr")];
  /** "±0.046" for each field that a tap has filled. @type {Map<EventTarget | null, string>} */
  const tolerances = new Map();
  let current = 0;

  /** What is not a rate is NaN. */
  const places = () =>
    points.map((pair) => {
      const at = pair.map(({ value }) => readNumber(value));
      return /** @type {[number, number]} */ (at.map((v) => (v >= 0 && v <= 1 ? v : Number.NaN)));
    });
  const firstUnplaced = () => places().findIndex(([x, y]) => Number.isNaN(x + y));

  /** @param {number} index Ignored if there is no such point. */
  function choose(index) {
    if (index >= 0) current = index;
    draw(current);
  }

  /** @param {HTMLInputElement} field @param {string} saved */
  function show(field, saved) {
    const [, value = saved, tolerance = ""] = /^([\d.]+)(±[\d.]+)$/.exec(saved) ?? [];
    field.value = value;
    tolerances.set(field, tolerance);
  }

  const get = () =>
    Object.fromEntries(
      [...fields].map(([name, field]) => [name, field.value + (tolerances.get(field) ?? "")]),
    );

  /** @param {Sheet.Answer} answer @param {number} [chosen] */
  function set(answer, chosen) {
    for (const [name, field] of fields) show(field, entryOf(answer, name));
    choose(chosen ?? firstUnplaced());
  }

  rows.forEach((row, i) => {
    for (const type of ["focusin", "click"]) row.addEventListener(type, () => choose(i));
  });
  list.addEventListener("input", ({ target }) => {
    tolerances.delete(target);
    draw(current);
  });
  return {
    list,
    rows,
    places,
    get,
    set,
    /** Returns the function that undoes the drag. */
    grab: () => set.bind(null, get(), current),
    /** While points are missing a press adds one, however close it is to another. @param {number} x @param {number} y */
    chooseNear(x, y) {
      const gaps = places().map(([a, b]) => Math.hypot(a - x, b - y));
      if (firstUnplaced() < 0 && gaps[current] > REACH)
        choose(gaps.findIndex((gap) => gap <= REACH));
    },
    /** @param {number[]} rates @param {DOMRect} box Of the chart's plane. */
    tap(rates, { width, height }) {
      for (const [axis, pixels] of [width, height].entries()) {
        const rate = Math.round(clamp(rates[axis], 0, 1) * 100) / 100;
        show(points[current][axis], `${rate}±${(TAP_PIXELS / pixels).toFixed(3)}`);
      }
      draw(current);
    },
    release() {
      announceInput(list);
      choose(firstUnplaced());
    },
  };
}
