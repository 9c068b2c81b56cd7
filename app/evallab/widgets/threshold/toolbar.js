// Ways to set the threshold other than dragging: typing it, playing it, jumping to the best.

import { button } from "../controls/controls.js";
import { el, steady, write } from "../core/dom.js";
import { followTyping, readNumber } from "../core/typed.js";

/** @typedef {import("./line.js").Line} Line */

const PLAY_MS = 7000;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Sweeps from flagging nothing to flagging everything, the way a ROC curve is drawn. @param {Line} line @param {AbortSignal} signal */
function player(line, signal) {
  const { stops } = line.table.data;
  let frame = 0;
  const control = button("Play", () => (frame ? stop() : play()), "primary");

  function stop() {
    if (!frame) return;
    cancelAnimationFrame(frame);
    frame = 0;
    write(control, "Play");
    if (!signal.aborted) line.release();
  }

  function play() {
    const start = performance.now();
    const advance = () => {
      const done = Math.min(1, (performance.now() - start) / PLAY_MS);
      const shown = calm.matches ? Math.floor(done * 10) / 10 : done;
      line.move(stops[Math.round((1 - shown) * (stops.length - 1))]);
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

/** @param {string} text @param {Line["table"]} table */
function thresholdProblem(text, table) {
  if (Number.isNaN(readNumber(text))) return "Type a number, such as 0.35.";
  const reachesThousands = Math.max(-table.low, table.high) >= 1000;
  const isTwofold = reachesThousands && /^\D?[1-9]\d{0,2},\d{3}$/.test(text.trim());
  return isTwofold ? "That comma can be read two ways. Leave it out, or type a point." : "";
}

/** @param {Line} line @param {import("./line.js").Bulk["best"]} best @param {AbortSignal} signal */
export function toolbar(line, best, signal) {
  const problem = el("span", { class: "problem", role: "alert" });
  const snapped = el("span", { class: "note", role: "status" });
  const exact = el("input", {
    type: "text",
    inputmode: line.table.keypad,
    name: "exact",
    autocomplete: "off",
  });
  let last = Number.NaN;
  /** @param {string} message */
  const report = (message) => {
    write(problem, message && `${message} Still using ${last}.`);
    const typed = readNumber(exact.value);
    const isOther = !message && !Number.isNaN(typed) && typed !== last;
    write(snapped, isOther ? `Using ${last}, the nearest threshold that this view holds.` : "");
    exact.setAttribute("aria-invalid", String(Boolean(message)));
  };
  const startAfresh = followTyping(exact, {
    get: () => last,
    apply(value) {
      const threshold = line.usable(line.table.shown(value));
      last = line.table.shown(threshold);
      line.jump(threshold);
    },
    read: readNumber,
    problem: (text) => thresholdProblem(text, line.table),
    unfinished: /^[-+−]?[.,]?$|^[-+−\d.,]+\s*(\/|e[-+]?)$/i,
    report,
  });
  const jumps = best.map(({ label, row }) => button(label, () => line.jump(row.t)));
  return {
    element: el(
      "div",
      { class: "row toolbar" },
      player(line, signal),
      el("label", { class: "field" }, "Exact value", steady(exact)),
      jumps,
      problem,
      line.withoutPython && snapped,
    ),
    /** What was typed stays legible while Python works it out. */
    waits: () => false,
    /** @param {import("./line.js").Moment} moment */
    show({ threshold }) {
      const value = line.table.shown(threshold);
      if (value === last) return;
      last = value;
      exact.value = String(value);
      startAfresh();
      report("");
    },
  };
}
