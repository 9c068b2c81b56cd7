// Distort the scores, and watch the diagram and the losses move while AUC stays.

import { presets } from "../../widgets/controls/controls.js";
import { box, el, fill, stack } from "../../widgets/core/dom.js";
import { decimal, grouped } from "../../widgets/core/numbers.js";
import { readout } from "../../widgets/worked/worked.js";
import { LinkState } from "../shared/link-state.js";
import { binName, diagram } from "./diagram.js";

/**
 * @typedef {import("./diagram.js").Bin} Bin
 * @typedef {{amount: number, bins: (Bin | null)[], scores: Record<"brier" | "log_loss" | "roc_auc", Shown>, meanScore: string}} Frame
 *
 * @typedef {object} Data
 * @property {string} way
 * @property {Record<string, string>} ways By title.
 * @property {number} amount
 * @property {Frame | null} between The link's, if its amount is no stop of the slider.
 * @property {number} bin From 1.
 * @property {boolean} hasIntervals
 *
 * @typedef {object} Bulk
 * @property {Figure} figure
 * @property {string} slider
 * @property {string} explanation
 * @property {Frame[]} frames
 * @property {string} prevalence
 * @property {string} positive
 */

/** @type {[keyof Frame["scores"], string, string][]} */
const SCORES = [
  ["brier", "Brier score", "lower is better"],
  ["log_loss", "Log loss", "lower is better"],
  ["roc_auc", "AUC", "higher is better"],
];

/** @param {(Bin | null)[]} bins @param {number} position @param {string} positive */
function binInWords(bins, position, positive) {
  const [bin, range] = [bins[position], binName(position, bins.length)];
  if (!bin) return [`No item has a score from ${range}. Choose another bin.`];
  return [
    `Bin ${range}: the mean score is `,
    el("b", {}, bin.meanText),
    ". The share of “",
    el("bdi", {}, positive),
    `” is ${grouped(bin.positives)}/${grouped(bin.n)} = `,
    el("b", {}, decimal(bin.positives, bin.n, 2)),
    ".",
  ];
}

/** @type {Build<Data, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  const frames = new Map(bulk.frames.map((frame) => [frame.amount, frame]));
  const stops = [...frames.keys()];
  if (data.between) frames.set(data.amount, data.between);
  const original = /** @type {Frame} */ (frames.get(1));
  const state = new LinkState({ amount: data.amount, bin: data.bin }, remember, show);
  const picture = diagram(bulk.figure, original.bins, {
    signal,
    onChoose: (position) => state.choose({ bin: position + 1 }),
    hasIntervals: data.hasIntervals,
  });
  const ways = presets("How to change the scores", data.ways, (way) => {
    state.preview({ amount: 1 });
    // Python answers with that way's frames, and the widget is built afresh.
    root.classList.toggle("pending", way !== data.way);
    ways.mark((each) => each === way);
    remember({ way, amount: null });
  });
  ways.mark((way) => way === data.way);
  ways.element.prepend(el("span", { class: "note" }, "Change scores by"));
  const scores = el("div", { class: "scores", "data-part-group": true });
  const inWords = el("div", { class: "tinted-box in-words", "data-part": "bin" });

  function show() {
    const { amount, bin } = state.values;
    const frame = frames.get(amount) ?? original;
    picture.show(frame.bins, bin - 1);
    const readouts = SCORES.map(([key, name, hint]) => {
      const words = amount === 1 ? hint : `was ${original.scores[key].result}`;
      const note = el("span", { class: "note", "data-covers": key }, words);
      return el("div", { "data-part": key }, readout(key, name, frame.scores[key]).element, note);
    });
    fill(scores, readouts);
    const [mean, share] = [frame.meanScore, bulk.prevalence].map((value) => el("b", {}, value));
    fill(
      inWords,
      el("p", { class: "reading" }, binInWords(frame.bins, bin - 1, bulk.positive)),
      el("p", {}, "All items: the mean score is ", mean, ". The share is ", share, "."),
    );
  }
  show();

  const distortion = box("main-slider", state.slider("amount", bulk.slider, stops).element);
  const explained = box("ways", ways.element, el("p", { class: "note" }, bulk.explanation));
  distortion.dataset.part = "amount";
  explained.dataset.part = "distortions";
  root.append(picture.element, stack(distortion, scores, explained, inWords));
  return {};
}
