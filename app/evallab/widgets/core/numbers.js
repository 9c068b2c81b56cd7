// Writes numbers as Python does, and finds them in lists.

/**
 * A quotient of whole numbers, rounded as by hand: 3/80 is 0.038. `toFixed` would give 0.037.
 * @param {number} numerator
 * @param {number} denominator
 */
export function decimal(numerator, denominator, places = 3) {
  if (!denominator) return "undefined";
  const [top, bottom] = [BigInt(numerator), BigInt(denominator)];
  const units = (2n * top * 10n ** BigInt(places) + bottom) / (2n * bottom);
  const digits = String(units).padStart(places + 1, "0");
  return places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
}

/** A float from 0 to 1, of which the last digits must not tip a half. @param {number} value */
export const decimalOf = (value) => decimal(Math.round(value * 1e12), 1e12);

/** A count in prose: 30,000. @param {number} count */
export const grouped = (count) => count.toLocaleString("en-US");

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {number[]} values */
export const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

/** The first position in an ascending list that holds `value` or more. @param {ArrayLike<number>} ascending @param {number} value */
export function firstAtLeast(ascending, value) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The position of the entry that is nearest to `value`. @param {number[]} entries @param {number} value */
export function nearest(entries, value) {
  const gaps = entries.map((entry) => Math.abs(entry - value));
  return gaps.indexOf(Math.min(...gaps));
}

/** Whether three places would pass a value off as exactly 0 or 1. @param {number} value */
export const isNearlyAnEnd = (value) =>
  (value > 0 && value < 0.0005) || (value >= 0.9995 && value < 1);
