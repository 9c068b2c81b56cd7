// The fields of points in ROC space. A tapped rate is saved with its tolerance, as "0.35±0.046".

import { clamp } from "../../widgets/core/numbers.js";
import { answerField, entryOf } from "./fields.js";

/** How far a finger may land from where it aims. */
const TAP_PIXELS = 12;

/** @param {string} id The question's. @param {string[]} labels One for each point. */
export function pointFields(id, labels) {
  const points = labels.map((label, i) => [
    answerField(id, `x${i}`, `${label}: false positive rate`),
    answerField(id, `y${i}`, `${label}: true positive rate`),
  ]);
  const fields = new Map(points.flat().map((field) => [field.dataset.field ?? "", field]));
  /** "±0.046" for each field that a tap has filled. @type {Map<HTMLInputElement, string>} */
  const tolerances = new Map();
  for (const field of fields.values()) {
    field.addEventListener("input", () => tolerances.delete(field));
  }
  /** @param {HTMLInputElement} field @param {string} saved */
  function show(field, saved) {
    const [, value = saved, tolerance = ""] = /^([\d.]+)(±[\d.]+)$/.exec(saved) ?? [];
    field.value = value;
    tolerances.set(field, tolerance);
  }
  return {
    points,
    get: () =>
      Object.fromEntries(
        [...fields].map(([name, field]) => [name, field.value + (tolerances.get(field) ?? "")]),
      ),
    /** @param {Sheet.Answer} answer */
    set(answer) {
      for (const [name, field] of fields) show(field, entryOf(answer, name));
    },
    /** @param {number} index @param {number[]} rates @param {DOMRect} box Of the chart's plane. */
    tap(index, rates, { width, height }) {
      for (const [axis, pixels] of [width, height].entries()) {
        const rate = Math.round(clamp(rates[axis], 0, 1) * 100) / 100;
        show(points[index][axis], `${rate}±${(TAP_PIXELS / pixels).toFixed(3)}`);
      }
    },
  };
}
