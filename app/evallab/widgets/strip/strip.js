// The strip of scored items, and the threshold as a line to grab.

import { hiddenMetrics, onCoverChange } from "../core/covers.js";
import { CELLS, names, notation, rates } from "../core/definitions.js";
import { el, fill, fixedSizeBox, percent, write } from "../core/dom.js";
import { onDrag } from "../core/drag.js";
import { clamp } from "../core/numbers.js";
import { rateText } from "../core/statistics.js";
import { term } from "../matrix/matrix.js";
import { magnifier } from "./magnifier.js";
import { dotMarks, histogramMarks } from "./strip-marks.js";

/** In stops; a tick is a hundred stops. @type {Record<string, number>} */
const KEY_STEPS = {
  ArrowRight: 10,
  ArrowUp: 10,
  ArrowLeft: -10,
  ArrowDown: -10,
  Home: -1e6,
  End: 1e6,
};
const SNAP_PIXELS = 3;
/** Of a class, on the line's label. */
const LONGEST_NAME = 14;
const SPOKEN = ["precision", "recall", "fpr", "accuracy", "f1"];

/** What each strip shows, by its element. @type {WeakMap<Element, {table: import("./sweep.js").SweepTable, classes: Classes}>} */
export const stripContents = new WeakMap();

/**
 * Cut short for a label, never rounded up: a score that is copied as a threshold flags its item.
 * @param {number} value
 */
export const brief = (value) =>
  String(value).replace(/^(-?0\.0*\d{6}|-?[1-9]\d{0,4}\.\d{5})\d+/, "$1…");

/**
 * The caller owns the threshold: `onMove` proposes one, and `show` draws it.
 * @param {import("./sweep.js").SweepTable} table
 * @param {object} options
 * @param {Classes} options.classes
 * @param {(threshold: number) => void} options.onMove
 * @param {() => void} [options.onRelease]
 * @param {() => () => void} options.onGrab Returns how to undo the drag that is starting.
 * @param {boolean} [options.magnified] Whether a histogram opens with its rare class magnified.
 * @param {(magnified: boolean) => void} [options.onMagnify]
 */
export function strip(table, { classes, onGrab, onMove, onRelease, magnified, onMagnify }) {
  const { items, histogram, ticks, stops, sign } = table.data;
  let threshold = table.low;
  /** @type {Counts | undefined} */
  let shown;
  /** @type {import("./strip-marks.js").Marks | undefined} */
  let marks;

  const drawing = el("div", { "aria-hidden": "true" });
  const grip = el("span", { class: "grip" });
  const line = el("div", { class: "line" }, grip);
  const flaggedSide = el("div", { class: "flagged-side" });
  const [lowest, highest] = [stops[0], stops[stops.length - 1]];
  const range = [table.shown(lowest), table.shown(highest)];
  const track = el(
    "div",
    {
      class: "track",
      role: "slider",
      tabindex: 0,
      name: "Threshold",
      "aria-label": "Threshold",
      "aria-valuemin": Math.min(...range),
      "aria-valuemax": Math.max(...range),
    },
    flaggedSide,
    drawing,
    line,
  );
  const tallies = Object.fromEntries(CELLS.map((cell) => [cell, term(cell)]));
  /** @param {Cell[]} cells */
  const talliesOf = (...cells) =>
    el(
      "div",
      { class: "tallies only-if-listed", "data-part": "tallies", "data-title": "Counts" },
      cells.map((cell) => fixedSizeBox(tallies[cell])),
    );
  const axis = ticks.map((tick) =>
    el("span", { style: `left: ${percent(table.along(tick))}` }, table.shown(tick)),
  );
  const lanes = [classes.positive, classes.negative].map((name) =>
    el("span", { title: `True class: ${name}` }, name),
  );
  const caveat = el("span", { class: "caveat" });
  const magnifying =
    histogram &&
    magnifier(histogram, classes, Boolean(magnified), (now) => {
      drawMarks();
      onMagnify?.(now);
    });
  const element = el(
    "div",
    { class: "strip", "data-part": "scores" },
    el("div", { class: "lanes" }, lanes),
    talliesOf("fn", "tn"),
    track,
    talliesOf("tp", "fp"),
    el("div", { class: "ticks", "aria-hidden": "true" }, axis),
    magnifying?.element,
    caveat,
  );

  // The tallies mean nothing without the picture.
  for (const child of element.querySelectorAll(":scope > :not(.tallies)")) {
    child.toggleAttribute("data-with-parts", true);
  }
  stripContents.set(element, { table, classes });

  function drawMarks() {
    const [width, lane] = [track.clientWidth, track.clientHeight / 2];
    if (!width) return;
    if (items) marks = dotMarks(table, items, width, lane);
    else if (magnifying) marks = histogramMarks(magnifying.bins(), width, lane);
    fill(drawing, marks?.nodes);
    write(caveat, marks?.caveat ?? "");
    if (shown) marks?.show(threshold, shown);
  }
  new ResizeObserver(drawMarks).observe(track);

  onDrag(track, {
    onGrab,
    onMove(x, _, box) {
      // Round values attract the line a little, so that 0.5 is easy to hit.
      const tick = ticks.find((each) => Math.abs(table.along(each) - x) * box.width < SNAP_PIXELS);
      onMove(tick ?? table.stopAt(x));
    },
    onRelease,
  });
  let isKeyDown = false;
  track.addEventListener("keydown", (event) => {
    const by = KEY_STEPS[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    onMove(table.stepped(threshold, event.shiftKey ? by / 10 : by));
    isKeyDown = true;
  });
  for (const type of ["keyup", "blur"]) {
    track.addEventListener(type, () => {
      if (isKeyDown && track.isConnected) onRelease?.();
      isKeyDown = false;
    });
  }

  function describe() {
    const counts = shown;
    if (!counts) return;
    const keys = SPOKEN.filter((key) => !hiddenMetrics.has(key));
    const spoken = keys.map((key) => `${names[key]} ${rateText(rates[key], counts)}`);
    track.setAttribute("aria-valuetext", `${table.shown(threshold)}: ${spoken.join(", ")}`);
  }
  onCoverChange(track, describe);

  const { symbols } = notation();
  const predicted = classes.positive.length > LONGEST_NAME ? "positive" : classes.positive;
  return {
    element,
    /** @param {number} now @param {Counts} counts */
    show(now, counts) {
      [threshold, shown] = [now, counts];
      const along = table.along(now);
      line.style.transform = `translateX(${percent(along)})`;
      flaggedSide.style.transform = `scaleX(${1 - along})`;
      // The label stays within the strip at either end.
      grip.style.translate = `clamp(${-along * 100}cqw, -50%, ${(1 - along) * 100}cqw - 100%) 0`;
      write(grip, `predict ${predicted} if ${sign > 0 ? "≥" : "≤"} ${brief(table.shown(now))}`);
      marks?.show(now, counts);
      for (const cell of CELLS) write(tallies[cell], `${symbols[cell]} ${counts[cell]}`);
      track.setAttribute("aria-valuenow", String(table.shown(clamp(now, lowest, highest))));
      describe();
    },
  };
}
