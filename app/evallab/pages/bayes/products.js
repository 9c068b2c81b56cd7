// Multiplies the probabilities that Python has sent (models.py), in whole numbers and so exactly.
// A pair holds one value for spam, then one for genuine messages.

import { decimal } from "../../widgets/core/numbers.js";

/**
 * @typedef {[top: bigint, bottom: bigint]} Quotient
 * @typedef {{tops: Record<string, number[]>, bottoms: number[], sweep: SweepData}} Probabilities
 * @typedef {{products: Quotient[], score: Quotient}} Result A score of 0/0 is undefined.
 * @typedef {Result & {word: string, tops: number[] | null}} Step No `tops` for an unknown word.
 */

const PLACES = 10n ** 15n;

/** @param {string} text @param {{apostrophes: string, word: string}} patterns */
export const wordsOf = (text, { apostrophes, word }) =>
  text.toLowerCase().replace(new RegExp(apostrophes, "g"), "").match(new RegExp(word, "g")) ?? [];

/** @param {Quotient[]} products @returns {Result} */
function resultOf(products) {
  const [[spam, spamBottom], [genuine, genuineBottom]] = products;
  return { products, score: [spam * genuineBottom, spam * genuineBottom + genuine * spamBottom] };
}

/**
 * The result before any word, after each word, and at the end.
 * @param {string[]} words @param {number[]} messages @param {Probabilities} probabilities
 */
export function multiply(words, messages, { tops: known, bottoms }) {
  const start = resultOf(messages.map((n) => [BigInt(n), BigInt(messages[0] + messages[1])]));
  let end = start;
  /** @type {Step[]} */
  const steps = words.map((word) => {
    const tops = Object.hasOwn(known, word) ? known[word] : null;
    if (tops) {
      end = resultOf(
        end.products.map(([top, bottom], i) => [
          top * BigInt(tops[i]),
          bottom * BigInt(bottoms[i]),
        ]),
      );
    }
    return { ...end, word, tops };
  });
  return { start, steps, end };
}

/** How many times as likely a word is in spam. @param {number[]} tops @param {number[]} bottoms */
export const ratioOf = (tops, bottoms) => (tops[0] * bottoms[1]) / (tops[1] * bottoms[0]);

/** Rounded down, so that it reaches a threshold only if the exact score does. @param {Quotient} score */
export const asNumber = ([top, bottom]) =>
  bottom ? Number((top * PLACES) / bottom) / Number(PLACES) : Number.NaN;

/** As `decimal` rounds, which takes whole numbers of any size. @type {(quotient: Quotient, places?: number) => string} */
export const written = (/** @type {any[]} */ [top, bottom], places = 3) =>
  decimal(top, bottom, places);

/** Whether three places would show it as exactly 0 or 1, although it is not. @param {Quotient} score */
export const isNearly = ([top, bottom]) =>
  top > 0n && top < bottom && ["0.000", "1.000"].includes(written([top, bottom]));

/**
 * A probability to four digits, with its power of ten if it is tiny: 0.0355, or 1.234 and -9.
 * @param {Quotient} quotient
 * @returns {{digits: string, power: number, isExact: boolean}}
 */
export function fourDigits([top, bottom]) {
  if (!top) return { digits: "0", power: 0, isExact: true };
  const shifted = (/** @type {number} */ by) => top * 10n ** BigInt(by);
  const gap = String(bottom).length - String(top).length;
  const zeros = shifted(gap) < bottom ? gap + 1 : gap;
  const isTiny = zeros > 4;
  const digits = isTiny ? written([shifted(zeros), bottom]) : written([top, bottom], zeros + 3);
  const isExact = shifted(zeros + 3) % bottom === 0n;
  return { digits: digits.replace(/\.?0*$/, ""), power: isTiny ? -zeros : 0, isExact };
}
