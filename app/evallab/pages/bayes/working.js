// The working: from a word's counts to its probabilities, and from the two products to the score.

import { coveredBy, el, equation } from "../../widgets/core/dom.js";
import { grouped } from "../../widgets/core/numbers.js";
import { fraction } from "../../widgets/worked/worked.js";
import { fourDigits, isNearly, ratioOf, written } from "./products.js";

/** @typedef {import("./products.js").Quotient} Quotient */
/** @typedef {import("./products.js").Probabilities} Probabilities */

const CLASSES = ["spam", "genuine"];
const MOST_FACTORS = 5;

/** @param {Quotient} quotient */
function number(quotient) {
  const { digits, power } = fourDigits(quotient);
  return el("span", {}, digits, power < 0 && [" · 10", el("sup", {}, `−${-power}`)]);
}

/** @param {Quotient} quotient */
const result = (quotient) =>
  el("b", { class: "unbroken" }, fourDigits(quotient).isExact ? " = " : " ≈ ", number(quotient));

/** @param {number} top @param {number} bottom */
const quotientOf = (top, bottom) => fraction(grouped(top), grouped(bottom));

/** @param {number} ratio */
function meaning(ratio) {
  if (ratio === 1) return "It is equally likely in both classes, so the score stays the same.";
  const [more, less] = ratio > 1 ? ["spam", "genuine messages"] : ["genuine messages", "spam"];
  const times = Math.max(ratio, 1 / ratio);
  if (times === Infinity) return `It was never seen in ${less}. That makes a whole product 0.`;
  const amount = times < 1.05 ? "a little more" : `about ${Number(times.toPrecision(2))} times as`;
  return `It is ${amount} likely in ${more}, so it pushes the score ${ratio > 1 ? "up" : "down"}.`;
}

/** @param {string} word @param {Probabilities} counted Without adding one. @param {Probabilities} used */
export function wordWorking(word, counted, used) {
  if (!word) return [el("p", {}, "Type a word to see its counts.")];
  const title = el("h3", {}, "The word “", el("bdi", {}, word), "”");
  if (!Object.hasOwn(counted.tops, word))
    return [title, el("p", {}, "The filter does not know this word, so it ignores it.")];
  const lines = CLASSES.flatMap((name, i) => {
    const [count, total] = [counted.tops[word][i], counted.bottoms[i]];
    const [top, bottom] = [used.tops[word][i], used.bottoms[i]];
    const added = used !== counted && [
      fraction(`${grouped(count)} + ${top - count}`, `${grouped(total)} + ${bottom - total}`),
      " = ",
    ];
    const seen = `In ${name} messages: ${grouped(count)} of ${grouped(total)} counted words.`;
    return [
      el("p", { class: "note" }, seen),
      equation(
        `P(${word} | ${name}) = `,
        added,
        quotientOf(top, bottom),
        result([BigInt(top), BigInt(bottom)]),
      ),
    ];
  });
  return [title, ...lines, el("p", {}, meaning(ratioOf(used.tops[word], used.bottoms)))];
}

/** @param {ReturnType<typeof import("./products.js").multiply>} working @param {number[]} messages @param {number[]} bottoms */
export function scoreWorking({ steps, end }, messages, bottoms) {
  const factors = steps.map(({ tops }) => tops).filter((tops) => tops !== null);
  const lines = ["Spam", "Genuine"].map((name, i) =>
    equation(
      el("b", {}, `${name}: `),
      quotientOf(messages[i], messages[0] + messages[1]),
      factors.slice(0, MOST_FACTORS).map((tops) => [" · ", quotientOf(tops[i], bottoms[i])]),
      factors.length > MOST_FACTORS && " · …",
      result(end.products[i]),
    ),
  );
  const [spam, genuine] = end.products;
  const share = fraction(number(spam), [number(spam), " + ", number(genuine)]);
  const value = end.score[1]
    ? `${isNearly(end.score) ? " ≈" : " ="} ${written(end.score)}`
    : " is undefined";
  return [
    el("h3", {}, "From the words to the score"),
    el(
      "p",
      { class: "note" },
      "For each class, multiply its share of the messages by the probability of each word.",
    ),
    ...lines,
    equation(el("b", {}, "Score = "), share, coveredBy("score", el("b", {}, value))),
  ];
}
