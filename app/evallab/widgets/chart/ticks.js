// Where an axis has its ticks, and what they are called.

import { clamp } from "../core/numbers.js";

/** @typedef {{value: number, label: string}} Tick */

/** Plotly's rule: 1, 2 or 5 times a power of ten. @param {number} span @param {number} room How many ticks fit. */
function roundStep(span, room) {
  const rough = span / (clamp(room, 4, 9) + 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  return unit * ([2, 5].find((times) => times > rough / unit) ?? 10);
}

/** @param {number} value @param {Axis} axis */
function written(value, { range, tickformat }) {
  const reach = Math.max(...range.map(Math.abs));
  if (tickformat) return `${Math.round(value * 100)}%`;
  const isExtreme = value !== 0 && (reach >= 1e7 || reach < 1e-4);
  return isExtreme ? value.toExponential().replace("+", "") : String(value);
}

/** @param {Axis} axis @param {number} room How many ticks fit. @returns {Tick[]} */
export function ticksOf(axis, room) {
  const [low, high] = [Math.min(...axis.range), Math.max(...axis.range)];
  const step = axis.dtick ?? roundStep(high - low, room);
  const first = Math.ceil(low / step);
  const values =
    axis.tickvals ??
    // Rounded, since 3 × 0.2 is 0.6000000000000001.
    Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) =>
      Number(((first + i) * step).toPrecision(13)),
    );
  return values
    .map((value, i) => ({
      value,
      label: axis.ticktext?.[i] ?? written(value, axis).replaceAll("-", "−"),
    }))
    .filter(({ value }) => low <= value && value <= high);
}

/**
 * Every n-th label, for the least n that keeps them apart.
 * @template {{at: number, extent: number}} Label
 * @param {Label[]} labels In their order along the axis.
 */
export function keptApart(labels) {
  for (let n = 1; ; n++) {
    const kept = labels.filter((_, i) => i % n === 0);
    const touch = kept
      .slice(1)
      .some(({ at, extent }, i) => Math.abs(at - kept[i].at) < (extent + kept[i].extent) / 2);
    if (!touch) return kept;
  }
}
