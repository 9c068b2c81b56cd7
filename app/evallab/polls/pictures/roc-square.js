// ROC space for a poll. It needs no figure from Python, and keeps the phones' page light.

import { el, svg } from "../../widgets/core/dom.js";

const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** `marks` is a square of side 100 that fills `plane`; `at` gives a point's place in it. @param {string} description */
export function rocSquare(description) {
  const grid = TICKS.map((tick) => `M${tick * 100} 0V100M0 ${tick * 100}H100`).join("");
  const marks = svg("g");
  const plane = el(
    "div",
    { class: "plane", role: "img", "aria-label": description },
    svg(
      "svg",
      { viewBox: "0 0 100 100" },
      svg("path", { class: "grid", d: grid }),
      svg("path", { class: "chance", d: "M0 100L100 0" }),
      marks,
    ),
  );
  /** @param {string} side */
  const ticks = (side) =>
    el(
      "div",
      { class: `ticks ${side}`, "aria-hidden": "true" },
      TICKS.map((tick) => el("span", {}, tick)),
    );
  const element = el(
    "div",
    { class: "roc-square" },
    el("span", { class: "title up" }, "True positive rate (recall)"),
    ticks("up"),
    plane,
    ticks("across"),
    el("span", { class: "title across" }, "False positive rate"),
  );
  /** @param {number} x @param {number} y */
  const at = (x, y) => ({ cx: x * 100, cy: 100 - y * 100 });
  return { element, plane, marks, at };
}
