// Distort the scores, and watch the diagram and the losses move while AUC stays.

import { presets } from "../../widgets/controls/controls.js";
import { slider } from "../../widgets/controls/slider.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { decimal, grouped } from "../../widgets/core/numbers.js";
import { readout } from "../../widgets/worked/worked.js";
import { binName, diagram } from "./diagram.js";

/**
 * @typedef {import("./diagram.js").Bin} Bin
 * @typedef {{amount: number, bins: (Bin | null)[], brier: Shown, log_loss: Shown, meanScore: string}} Frame
 *
 * @typedef {object} Data
 * @property {string} way
 * @property {Record<string, string>} ways By title.
 * @property {number} amount
 * @property {Frame | null} between The link's, if its amount is no stop of the slider.
 * @property {number} bin
 * @property {boolean} hasIntervals
 *
 * @typedef {object} Bulk
 * @property {Figure} figure
 * @property {string} slider
 * @property {string} explanation
 * @property {Frame[]} frames
 * @property {Shown} auc
 * @property {string} prevalence
 * @property {string} positive
 */

/** @param {string} key @param {string} name @param {Shown} original @param {string} hint */
function score(key, name, original, hint) {
  const now = readout(key, name);
  const was = el("span", { class: "note", "data-covers": key });
  return {
    element: el("div", {}, now.element, was),
    /** @param {Shown} shown @param {boolean} distorted */
    show(shown, distorted) {
      now.show(shown);
      write(was, distorted ? `was ${original.result}` : hint);
    },
  };
}

/** @param {(Bin | null)[]} bins @param {number} position @param {string} positive */
function binInWords(bins, position, positive) {
  const [bin, range] = [bins[position], binName(position, bins.length)];
  if (!bin) return [`No item has a score from ${range}. Choose another bin.`];
  return [
    `Scores from ${range} promise `,
    el("b", {}, bin.meanText),
    " on average. The share that is truly “",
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
  let { amount, bin } = data;

  /** @param {number} position */
  const onChoose = (position) => {
    bin = position;
    show();
    remember({ bin: bin + 1 });
  };
  const picture = diagram(bulk.figure, original.bins, {
    signal,
    onChoose,
    hasIntervals: data.hasIntervals,
  });
  const distortion = slider({
    label: bulk.slider,
    stops,
    value: amount,
    onInput(value) {
      amount = value;
      show();
    },
    onRelease: () => remember({ amount }),
  });
  const ways = presets("Distortion", data.ways, (way) => {
    amount = 1;
    distortion.set(amount);
    show();
    // Python answers with that way's frames, and the widget is built afresh.
    root.classList.toggle("pending", way !== data.way);
    ways.mark((each) => each === way);
    remember({ way, amount: null });
  });
  ways.mark((way) => way === data.way);
  const brier = score("brier", "Brier score", original.brier, "lower is better");
  const loss = score("log_loss", "Log loss", original.log_loss, "lower is better");
  const auc = score("roc_auc", "AUC", bulk.auc, "higher is better");
  const reading = el("p", { class: "reading" });
  const mean = el("b", { "data-mean-score": true });

  function show() {
    const frame = frames.get(amount) ?? original;
    picture.show(frame.bins, bin);
    brier.show(frame.brier, amount !== 1);
    loss.show(frame.log_loss, amount !== 1);
    auc.show(bulk.auc, amount !== 1);
    fill(reading, binInWords(frame.bins, bin, bulk.positive));
    write(mean, frame.meanScore);
  }
  show();

  ways.element.prepend(el("span", { class: "note" }, "Distort by"));
  const overall = el(
    "p",
    {},
    "Over all items, the mean score is ",
    mean,
    " and the share is ",
    el("b", {}, bulk.prevalence),
    ".",
  );
  root.append(
    picture.element,
    el(
      "div",
      { class: "stack" },
      distortion.element,
      el("div", { class: "scores" }, brier.element, loss.element, auc.element),
      el("div", { class: "ways" }, ways.element, el("p", { class: "note" }, bulk.explanation)),
      el("div", { class: "in-words" }, reading, overall),
    ),
  );
  return {};
}
