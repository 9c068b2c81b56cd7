// A handful of items whose scores can be dragged, with their pairs and their ROC curve.

import { chart } from "../chart/chart.js";
import { presets } from "../controls/controls.js";
import { evenStops, slider } from "../controls/slider.js";
import { hiddenMetrics, onCoverChange } from "../core/covers.js";
import { rates } from "../core/definitions.js";
import { box, el, fill } from "../core/dom.js";
import { countsDownwards, rateText, share } from "../core/statistics.js";
import { pairGrid } from "./pair-grid.js";

/** @typedef {import("../core/statistics.js").Scores} Scores */

const STOPS = evenStops(0, 20, 20);
/** @type {(keyof Scores)[]} */
const SIDES = ["pos", "neg"];
const SIDE_NAMES = { pos: "Positive", neg: "Negative" };

/** @param {Figure} space @param {AbortSignal} signal */
function rocCurve(space, signal) {
  const plot = chart(space, { title: "Their ROC curve", signal, part: "pair_roc" });
  const [area, stroke] = ["area", "stroke"].map(plot.shape);
  plot.place(plot.mark("end first", "all predicted negative"), 0, 0);
  plot.place(plot.mark("end last", "all predicted positive"), 1, 1);
  return {
    element: plot.element,
    /** @param {Scores} scores */
    show(scores) {
      const steps = countsDownwards(scores);
      /** @type {[number, number][]} */
      const points = steps.map((counts) => [share(rates.fpr, counts), share(rates.recall, counts)]);
      stroke.setAttribute("d", plot.path(points));
      area.setAttribute("d", plot.path([...points, [1, 0]]));
      const spoken = steps.map(
        (counts) => `(${rateText(rates.fpr, counts, 2)}, ${rateText(rates.recall, counts, 2)})`,
      );
      plot.describe(`ROC curve through ${spoken.join(", ")}.`);
    },
  };
}

/** @type {Build<{scores: Scores, examples: Record<string, Scores>, figure: Figure}>} */
export default function build(root, data, { signal, remember, href }) {
  let scores = structuredClone(data.scores);
  const sliders = el("div", { class: "stack sliders", "data-part": "pair_scores pairs" });
  const grid = el("div", { class: "pair-grid", "data-part": "pair_grid pairs" });
  const working = el("p", { class: "pair-working", "data-part": "pair_auc pairs" });
  const roc = rocCurve(data.figure, signal);
  const opener = el("a", { class: "button quiet" }, "Try a threshold on these items");
  const release = () => remember({ pos: scores.pos.join(","), neg: scores.neg.join(",") });
  const examples = presets("Small sets", data.examples, (preset) => {
    scores = structuredClone(preset);
    layOut();
    release();
  });

  /** Positives go by letters and negatives by numbers. @param {keyof Scores} side @param {number} i */
  const tag = (side, i) => (side === "pos" ? String.fromCharCode(65 + i) : String(i + 1));

  function show() {
    const [pos, neg] = SIDES.map((side) =>
      scores[side].map((score, i) => ({ tag: tag(side, i), score })),
    );
    const pairs = pairGrid(pos, neg);
    fill(grid, pairs.table);
    fill(working, pairs.working);
    roc.show(scores);
    // A name such as Perfect tells the AUC.
    const isTold = !hiddenMetrics.has("roc_auc");
    examples.mark(
      (preset) => isTold && SIDES.every((side) => `${preset[side]}` === `${scores[side]}`),
    );
    if (!href) return;
    opener.href = href("threshold", {
      gold: [...pos.map(() => 1), ...neg.map(() => 0)].join(","),
      scores: [...scores.pos, ...scores.neg].join(","),
    });
  }

  /** @param {keyof Scores} side @param {number} i */
  const scoreSlider = (side, i) =>
    slider({
      label: `${SIDE_NAMES[side]} ${tag(side, i)}`,
      stops: STOPS,
      value: scores[side][i],
      onInput(score) {
        scores[side][i] = score;
        show();
      },
      onRelease: release,
    }).element;

  function layOut() {
    const groups = SIDES.map((side) =>
      box(side, ...scores[side].map((_, i) => scoreSlider(side, i))),
    );
    fill(sliders, el("h3", {}, "Scores, from 0 to 1"), groups);
    show();
  }
  layOut();
  onCoverChange(root, show);

  examples.element.dataset.part = "pair_examples";
  root.append(examples.element, box("small-set", sliders, grid, roc.element, working));
  if (href) root.append(box("row", opener));
  return {};
}
