// Ways to set the threshold other than dragging: typing it, playing it, jumping to the best.

import { button } from "../controls/controls.js";
import { el, fixedSizeBox, write } from "../core/dom.js";
import { followTyping, readNumber } from "../core/typed.js";

/** @import { Bulk, SharedThreshold, ThresholdState } from "./shared-threshold.js" */

const PLAY_MS = 7000;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Sweeps from flagging nothing to flagging everything, the way a ROC curve is drawn. @param {SharedThreshold} shared @param {AbortSignal} signal */
export function player(shared, signal) {
  const { stops } = shared.table.data;
  let frame = 0;
  const control = button("Play", () => (frame ? stop() : play()), "primary play");
  control.dataset.part = "play";

  function stop() {
    if (!frame) return;
    cancelAnimationFrame(frame);
    frame = 0;
    write(control, "Play");
    if (!signal.aborted) shared.release();
  }

  function play() {
    const start = performance.now();
    const advance = () => {
      const done = Math.min(1, (performance.now() - start) / PLAY_MS);
      const shown = reducedMotion.matches ? Math.floor(done * 10) / 10 : done;
      shared.move(stops[Math.round((1 - shown) * (stops.length - 1))]);
      frame = requestAnimationFrame(advance);
      if (done === 1) stop();
    };
    write(control, "Pause");
    advance();
  }

  // Whatever else the visitor does next takes the threshold over.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, (event) => event.composedPath().includes(control) || stop(), {
      signal,
      capture: true,
    });
  }
  signal.addEventListener("abort", stop);
  return control;
}

/** @param {string} text @param {SharedThreshold["table"]} table */
function thresholdProblem(text, table) {
  if (Number.isNaN(readNumber(text))) return "Type a number, such as 0.35.";
  const reachesThousands = Math.max(-table.low, table.high) >= 1000;
  const isAmbiguous = reachesThousands && /^\D?[1-9]\d{0,2},\d{3}$/.test(text.trim());
  return isAmbiguous ? "That comma can be read in two ways. Remove it, or type a point." : "";
}

/** The field for a threshold, and the buttons for the best ones. @param {SharedThreshold} shared @param {Bulk["best"]} best */
export function setters(shared, best) {
  const problem = el("span", { class: "problem", role: "alert", "data-with-parts": true });
  const snapped = el("span", { class: "note", role: "status" });
  const exact = el("input", {
    type: "text",
    inputmode: shared.table.keypad,
    name: "exact",
    autocomplete: "off",
  });
  let last = Number.NaN;
  /** @param {string} message */
  const report = (message) => {
    write(problem, message && `${message} Still using ${last}.`);
    const typed = readNumber(exact.value);
    const isOther = !message && !Number.isNaN(typed) && typed !== last;
    write(snapped, isOther ? `Using ${last}. It is the nearest threshold in this view.` : "");
    exact.setAttribute("aria-invalid", String(Boolean(message)));
  };
  const resetTyping = followTyping(exact, {
    get: () => last,
    apply(value) {
      const threshold = shared.usable(shared.table.shown(value));
      last = shared.table.shown(threshold);
      shared.jump(threshold);
    },
    read: readNumber,
    problem: (text) => thresholdProblem(text, shared.table),
    unfinished: /^[-+−]?[.,]?$|^[-+−\d.,]+\s*(\/|e[-+]?)$/i,
    report,
  });
  const jumps = best.map(({ label, row }) => button(label, () => shared.jump(row.t)));
  for (const jump of jumps) jump.dataset.part = "best";
  return {
    element: el(
      "div",
      { class: "row setters", "data-part-group": true },
      el("label", { class: "field", "data-part": "exact" }, "Exact value", fixedSizeBox(exact)),
      jumps,
      problem,
      shared.withoutPython && snapped,
    ),
    /** What was typed stays legible while Python works it out. */
    waits: () => false,
    /** @param {ThresholdState} state */
    show({ threshold }) {
      const value = shared.table.shown(threshold);
      if (value === last) return;
      last = value;
      exact.value = String(value);
      resetTyping();
      report("");
    },
  };
}
