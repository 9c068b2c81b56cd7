// The items along the score axis: positives above it, negatives below.

import { svg } from "../core/dom.js";
import { firstAtLeast, sumOf } from "../core/numbers.js";
import { slidingClip } from "../core/sliding-clip.js";
import { outcome } from "../core/statistics.js";
import { glyph } from "../item_picture/item-picture.js";

/** @typedef {import("./sweep.js").SweepTable} SweepTable */
/** @typedef {{nodes: Element[], caveat: string, show: (threshold: number, counts: Counts) => void}} Marks */

/** Room between the axis and the first item, and between the last item and the edge. */
const PADDING = 4;
const SMALLEST_DOT = 6;
const SMALLEST_BAR = { width: 1, height: 1.5 };
/** Wide bins are full bins, of which few need more than their share of ink to show. */
const NARROWEST_BIN = 14;
const BAR_SHARE = 0.84;
/** The picture says so if a class gets this much more ink than its due, or dots this little room. */
const [MOST_INK, LEAST_ROOM] = [1.25, 0.5];

/** Stacks each dot on the lowest level with room, keeping its exact place on the axis. @param {number[]} xs @param {number} room */
function levels(xs, room) {
  /** @type {number[]} */
  const lastOnLevel = [];
  return xs.map((x) => {
    const free = lastOnLevel.findIndex((last) => x - last >= room);
    const level = free < 0 ? lastOnLevel.length : free;
    lastOnLevel[level] = x;
    return level;
  });
}

/**
 * @param {SweepTable} table @param {Items} items @param {number} width @param {number} lane Height of a lane.
 * @returns {Marks}
 */
export function dotMarks(table, { scores, positive, texts }, width, lane) {
  const lanes = [true, false].map((isPositive) => {
    const members = [...scores.keys()].filter((i) => Boolean(positive[i]) === isPositive);
    return { isPositive, members, xs: members.map((i) => table.along(scores[i]) * width) };
  });
  // The largest dots whose piles fit, down to a size that can still be told apart.
  let size = Math.min(lane / 4, width / 25);
  const overflows = () =>
    lanes.some(({ xs }) => (Math.max(...levels(xs, size)) + 1) * size > lane - 2 * PADDING);
  const smallest = Math.max(SMALLEST_DOT, Math.sqrt((width * lane) / scores.length) / 3.3);
  while (size > smallest && overflows()) size *= 0.95;
  const radius = size * 0.41;
  const room = lane - 2 * PADDING - size;
  // Piles too tall for their lane are squeezed, and all alike, so that their heights still compare.
  const tallest = Math.max(1, ...lanes.flatMap(({ xs }) => levels(xs, size)));
  const step = Math.min(size, room / tallest);
  /** @type {string[]} */
  const outlines = [];
  for (const { isPositive, members, xs } of lanes) {
    const heights = levels(xs, size).map((level) => level * step);
    members.forEach((item, i) => {
      const y = lane + (isPositive ? -1 : 1) * (PADDING + size / 2 + heights[i]);
      outlines[item] = glyph(isPositive, xs[i], y, radius);
    });
  }
  /** @param {number} item */
  const about = (item) =>
    [table.shown(scores[item]), texts?.[item]].filter((part) => part != null).join(": ");
  /** @param {number} item @param {boolean} isFlagged */
  const kind = (item, isFlagged) => outcome(Boolean(positive[item]), isFlagged);
  const dots = outlines.map((d, item) =>
    svg(
      "path",
      { class: "items", d, "data-lights": true, "data-kind": kind(item, true) },
      svg("title", {}, about(item)),
    ),
  );
  let cut = 0;
  return {
    nodes: [svg("svg", { class: "dots" }, dots)],
    caveat: step < LEAST_ROOM * size ? "Dots overlap. A taller pile has more items." : "",
    show(threshold) {
      const next = firstAtLeast(scores, threshold);
      for (let i = Math.min(cut, next); i < Math.max(cut, next); i++) {
        dots[i].setAttribute("data-kind", kind(i, i >= next));
      }
      cut = next;
    },
  };
}

/** @param {number[]} bins @param {number} group */
const merged = (bins, group) =>
  Array.from({ length: bins.length / group }, (_, i) =>
    sumOf(bins.slice(i * group, (i + 1) * group)),
  );

/**
 * Both classes share one linear scale. Each is drawn in both its colours, so that moving the
 * threshold only moves the clips. The bar under the line is split by its counts, since its items
 * may all lie at one end of it.
 * @param {Histogram} histogram @param {number} width @param {number} lane
 * @returns {Marks}
 */
export function histogramMarks(histogram, width, lane) {
  const group = [1, 2].find((n) => (n * width) / histogram.positive.length >= NARROWEST_BIN) ?? 5;
  const [above, below] = [histogram.positive, histogram.negative].map((bins) =>
    merged(bins, group),
  );
  const fullest = Math.max(...above, ...below);
  const step = width / above.length;
  const perItem = ((lane - 2 * PADDING) * step * BAR_SHARE) / fullest;
  /** A bar too low to see gets narrower instead, which keeps its area true for longer. @param {number} count */
  const bar = (count) => {
    const height = Math.max(SMALLEST_BAR.height, (count * perItem) / (step * BAR_SHARE));
    return { height, across: count && Math.max(SMALLEST_BAR.width, (count * perItem) / height) };
  };
  /** @param {number[]} bins */
  const isOverdrawn = (bins) =>
    bins.map(bar).reduce((ink, { height, across }) => ink + height * across, 0) >
    MOST_INK * perItem * sumOf(bins);
  /** @param {boolean} isPositive */
  function laneOf(isPositive) {
    const bins = isPositive ? above : below;
    const [base, away] = isPositive ? [lane - 1, -1] : [1, 1];
    const bars = bins
      .map(bar)
      .map((one, i) => ({ ...one, left: (i + 0.5) * step - one.across / 2 }));
    const d = bars
      .filter(({ across }) => across)
      .map(({ left, height, across }) => `M${left} ${base}v${away * height}h${across}V${base}z`)
      .join("");
    const [unflagged, flagged] = [false, true].map((isFlagged) => {
      const kind = outcome(isPositive, isFlagged);
      const path = svg("path", { class: "bars", d, "data-kind": kind, "data-lights": true });
      const clip = slidingClip(svg("svg", {}, path));
      clip.element.style[isPositive ? "bottom" : "top"] = "50%";
      return clip;
    });
    const upTo = bins.map((_, i) => sumOf(bins.slice(0, i + 1)));
    const sum = sumOf(bins);
    return {
      nodes: [unflagged.element, flagged.element],
      /** @param {number} share Of this class's items, those that are not flagged. */
      split(share) {
        const i = Math.min(firstAtLeast(upTo, share * sum), bins.length - 1);
        const within = bins[i] && 1 - (upTo[i] - share * sum) / bins[i];
        const along = (bars[i].left + within * bars[i].across) / width;
        unflagged.slide(along - 1);
        flagged.slide(along);
      },
    };
  }
  const [upper, lower] = [true, false].map(laneOf);
  return {
    nodes: [...upper.nodes, ...lower.nodes],
    caveat: [above, below].some(isOverdrawn) ? "The smallest bars are enlarged" : "",
    show(_, { tp, fp, fn, tn }) {
      upper.split(fn / (tp + fn || 1));
      lower.split(tn / (fp + tn || 1));
    },
  };
}
