// A room's points as a cloud in ROC space, and its thresholds as ticks on the strip.

import { el, fill, percent, svg } from "../../widgets/core/dom.js";
import { nearest } from "../../widgets/core/numbers.js";
import { strip } from "../../widgets/strip/strip.js";
import { SweepTable } from "../../widgets/strip/sweep.js";
import { answers, toneOf } from "./groups.js";
import { rocSquare } from "./roc-square.js";

const [DOT, LARGEST_DOT] = [1.3, 7];
const TICK_PLACES = 200;

/** Each different mark, with how often it was given. @template T @param {T[]} marks @returns {[T, number][]} */
function counted(marks) {
  /** @type {Map<string, [T, number]>} */
  const counts = new Map();
  for (const mark of marks) {
    counts.set(String(mark), [mark, (counts.get(String(mark))?.[1] ?? 0) + 1]);
  }
  return [...counts.values()];
}

/** @param {Poll.Round[]} rounds */
function cloud(rounds) {
  const now = rounds[rounds.length - 1];
  const { element, marks, at } = rocSquare(
    `ROC space with the points of ${answers(now.answered)}.`,
  );
  const counts = rounds.map(({ points = [] }) => counted(points));
  const most = Math.max(1, ...counts.flat().map(([, count]) => count));
  const unit = Math.min(DOT, LARGEST_DOT / Math.sqrt(most));
  const dots = counts.flatMap((ofRound, round) =>
    ofRound.map(([[x, y, right], count]) => {
      const style = round < rounds.length - 1 ? "before" : toneOf(right);
      return svg("circle", { class: `given ${style}`, ...at(x, y), r: unit * Math.sqrt(count) });
    }),
  );
  const crosses = (now.rightPoints ?? []).map((point) => {
    const { cx, cy } = at(...point);
    return svg("path", { class: "target", d: `M${cx - 4} ${cy}h8M${cx} ${cy - 4}v8` });
  });
  fill(marks, dots, crosses);
  const key = [
    "A larger dot means more answers.",
    rounds.length > 1 && " The rings are the answers before the discussion.",
    crosses.length > 0 && " The cross is the correct point.",
  ];
  return el("figure", { class: "poll-picture" }, element, el("figcaption", {}, key));
}

/** @param {Poll.Round[]} rounds @param {Sheet.ThresholdInput} input */
function ticksOnStrip(rounds, { sweep, positive, negative, start }) {
  const table = new SweepTable(sweep);
  const doNothing = () => {};
  const items = strip(table, {
    classes: { positive, negative },
    onGrab: () => doNothing,
    onMove: doNothing,
  });
  items.element.inert = true;
  /** @param {number} value */
  const place = (value) => Math.round(table.along(table.shown(value)) * TICK_PLACES) / TICK_PLACES;
  const counts = rounds.map(({ ticks = [] }) =>
    counted(ticks.map(([value, right]) => /** @type {const} */ ([place(value), right]))),
  );
  const most = Math.max(1, ...counts.flat().map(([, count]) => count));
  const lanes = counts.map((ofRound, round) =>
    el(
      "div",
      { class: "given-ticks", style: `grid-row: ${4 + round}` },
      rounds.length > 1 && el("small", {}, round ? "after" : "before"),
      ofRound.map(([[along, right], count]) =>
        el("span", {
          class: toneOf(right),
          style: `left: ${percent(along)}; height: ${percent(count / most)}`,
        }),
      ),
    ),
  );
  items.element.append(...lanes);
  const given = (rounds.at(-1)?.ticks ?? []).map(([value]) => value).sort((a, b) => a - b);
  const middle = table.shown(given[(given.length - 1) >> 1] ?? start);
  const { t } = sweep.rows;
  const exact = table.row(middle);
  const row = exact ?? table.rowAt(nearest(t, middle));
  items.show(exact ? middle : row.t, table.counts(row));
  const key = [
    "A taller mark means more answers.",
    given.length > 0 && ` The line is ${exact ? "at" : "near"} the middle answer.`,
  ];
  return el("figure", { class: "poll-picture wide" }, items.element, el("figcaption", {}, key));
}

/** @param {Poll.Poll} poll A revealed one. */
export function pictureOf({ rounds, question: { input } }) {
  const now = rounds[rounds.length - 1];
  if (now.points) return cloud(rounds);
  return now.ticks && input.kind === "threshold" ? ticksOnStrip(rounds, input) : null;
}
