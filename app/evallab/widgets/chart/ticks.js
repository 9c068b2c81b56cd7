// Where an axis has its ticks, and what they are called.

import { clamp } from "../core/numbers.js";

/** 1, 2 or 5 times a power of ten. @param {number} span @param {number} room How many ticks fit. */
function roundStep(span, room) {
  const rough = span / (clamp(room, 4, 9) + 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  return unit * ([2, 5].find((times) => times > rough / unit) ?? 10);
}

/** @param {number} low @param {number} high @param {number} room @returns {Tick[]} */
function roundTicks(low, high, room) {
  const step = roundStep(high - low, room);
  const first = Math.ceil(low / step);
  const reach = Math.max(-low, high);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => {
    // Rounded, since 3 × 0.2 is 0.6000000000000001.
    const value = Number(((first + i) * step).toPrecision(13));
    const isExtreme = value !== 0 && (reach >= 1e7 || reach < 1e-4);
    const label = isExtreme ? value.toExponential().replace("+", "") : String(value);
    return { value, label: label.replaceAll("-", "−") };
  });
}

/** The axis's own ticks, or else round ones. @param {Axis} axis @param {number} room How many fit. */
export function ticksOf({ range, ticks }, room) {
  const [low, high] = [Math.min(...range), Math.max(...range)];
  return (ticks ?? roundTicks(low, high, room)).filter(
    ({ value }) => low <= value && value <= high,
  );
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
