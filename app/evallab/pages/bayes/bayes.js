// Type a message, and watch each word move its score.

import { named, select } from "../../widgets/controls/controls.js";
import { box, el, fill, stack, write } from "../../widgets/core/dom.js";
import { readout } from "../../widgets/worked/worked.js";
import { asNumber, isNearly, multiply, ratioOf, wordsOf, written } from "./products.js";
import { scoredMessages } from "./scored-messages.js";
import { wordList } from "./words.js";
import { scoreWorking, wordWorking } from "./working.js";

/**
 * @typedef {{text: string, word: string, add: "0" | "1", t: number}} Data
 *
 * @typedef {object} Bulk
 * @property {{apostrophes: string, word: string}} patterns
 * @property {number[]} messages
 * @property {string[]} examples
 * @property {import("./products.js").Probabilities[]} byAdded By what is added to each count.
 */

const LONGEST_MESSAGE = 500;
const FEW_WORDS = 4;

/** The word that changes the score most. @param {import("./products.js").Step[]} steps @param {number[]} bottoms */
function strongestWord(steps, bottoms) {
  const strengths = steps.map(({ tops }) =>
    tops ? Math.abs(Math.log(ratioOf(tops, bottoms))) : -1,
  );
  return steps[strengths.indexOf(Math.max(...strengths))]?.word ?? "";
}

/** @type {Build<Data, Bulk>} */
export default function build(root, data, { bulk, remember }) {
  const { patterns, messages, examples, byAdded } = bulk;
  let { word: tapped, t: threshold } = data;
  let value = Number.NaN;

  const field = el("textarea", {
    name: "Message",
    "aria-label": "Message",
    rows: 2,
    autocapitalize: "off",
  });
  const tooLong = el("p", { class: "problem", role: "alert" });
  const picker = select(
    "Type a message, or",
    [["", "pick an example"], ...named(examples)],
    "",
    (text) => {
      if (text) enter(text);
      /** @type {HTMLSelectElement} */ (picker.lastElementChild).value = "";
    },
  );
  const addOne = el("input", { type: "checkbox", name: "Add 1", checked: data.add === "1" });
  const used = () => byAdded[Number(addOne.checked)];
  const score = readout("score", "Score");
  score.element.dataset.part = "score";
  const verdict = el("span", { class: "verdict", "data-covers": "score" });
  const [ofWord, ofScore] = [
    box("of-word"),
    el("div", { class: "products", "data-part": "products" }),
  ];
  const known = Object.keys(used().tops).length;
  const why = el(
    "p",
    { class: "note" },
    `We add 1 for each word, so each total grows by ${known}.`,
  );
  const adding = el("label", { class: "row" }, addOne, "Add 1 to each count");
  // A few words leave room for it near the score, on a phone too.
  const isSmall = known <= FEW_WORDS;
  const counts = el(
    "div",
    { class: "tinted-box counts", "data-part": "counts", "data-title": "One word" },
    ofWord,
    !isSmall && adding,
    why,
  );
  const words = wordList(messages, (word) => {
    tapped = word;
    show();
    remember({ word });
    counts.scrollIntoView({ block: "nearest" });
  });
  const strips = byAdded.map(({ sweep }) =>
    scoredMessages(sweep, {
      onGrab() {
        const before = threshold;
        return () => moveLine(before);
      },
      onMove: moveLine,
      onRelease: () => remember({ t: threshold }),
    }),
  );
  const scores = el("div", { class: "scores", "data-part": "scores" });

  /** @param {number} to */
  function moveLine(to) {
    threshold = to;
    strips[Number(addOne.checked)].show(value, threshold);
    const marked = value >= threshold ? "Marked as spam" : "Not marked as spam";
    write(verdict, Number.isNaN(value) ? "" : marked);
  }

  function show() {
    const { bottoms } = used();
    const working = multiply(wordsOf(field.value, patterns), messages, used());
    const { steps, end } = working;
    const chosen = steps.some(({ word }) => word === tapped)
      ? tapped
      : strongestWord(steps, bottoms);
    const reason = end.score[1] ? "" : "both products are 0";
    score.show({ result: written(end.score), reason, nearly: isNearly(end.score) });
    words.show(working, bottoms, chosen);
    fill(ofWord, wordWorking(chosen, byAdded[0], used()));
    fill(ofScore, scoreWorking(working, messages, bottoms));
    value = asNumber(end.score);
    moveLine(threshold);
  }

  function showAdded() {
    fill(scores, strips[Number(addOne.checked)].nodes);
    why.style.visibility = addOne.checked ? "" : "hidden";
    show();
  }

  /** @param {string} text */
  function setText(text) {
    const kept = [...text].slice(0, LONGEST_MESSAGE).join("");
    // Writing the same text again would move the cursor.
    if (field.value !== kept) field.value = kept;
    const limit = `A message can have ${LONGEST_MESSAGE} characters at most. The rest was removed.`;
    write(tooLong, kept === text ? "" : limit);
  }

  /** @param {string} text */
  function enter(text) {
    setText(text);
    show();
    if (field.selectionEnd === field.value.length) words.scrollToEnd();
    remember({ text: field.value });
  }

  field.addEventListener("input", () => enter(field.value));
  addOne.addEventListener("change", () => {
    showAdded();
    remember({ add: addOne.checked ? null : 0 });
  });
  setText(data.text);
  showAdded();

  const message = el("div", { class: "message", "data-part": "message" }, picker, field, tooLong);
  const result = el("div", { class: "result", role: "status" }, score.element, verdict);
  root.classList.add("two-columns");
  root.append(
    stack(message, result, words.element, isSmall && adding, ofScore),
    stack(scores, counts),
  );
  return {};
}
