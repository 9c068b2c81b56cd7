// What Python would send the widgets for a simulation: its last reply, with other items in it.
// tests/browser/test_simulator.py holds each part equal to Python's.

import { rates } from "../core/definitions.js";
import { decimalOf, firstAtLeast, isNearlyAnEnd } from "../core/numbers.js";
import { areasOf, areaText, bestRow, countsFrom, share } from "../core/statistics.js";

/** @typedef {import("./simulated.js").Simulated} Simulated */
/** @typedef {import("../threshold/line.js").Bulk} ThresholdBulk */
/** @typedef {import("../threshold/line.js").Data} ThresholdData */

// In step with strip/sweep_table.py, threshold/data.py and chart/curves.py.
const [MOST_DOTS, BINS, NEIGHBOURS, POINTS_A_CURVE] = [600, 100, 4, 400];
const BEST = ["f1", "accuracy"];

/** Rows enough to draw both curves, from the highest threshold down. @param {Simulated} items @returns {SweepRow[]} */
function outline({ sweep: { t, tp, fp }, positives, negatives, threshold }) {
  const [rows, last] = [/** @type {SweepRow[]} */ ([]), t.length - 1];
  /** @param {number} i */
  const travelled = (i) => tp[i] / positives + fp[i] / negatives;
  for (let i = 0; i <= last; ) {
    rows.push({ t: threshold(t[i]), tp: tp[i], fp: fp[i] });
    // Short steps at first, since precision swings most while few items are flagged.
    let step = last < POINTS_A_CURVE ? 1 : Math.min(Math.floor(i * 0.15), last - i);
    while (step > 1 && travelled(i + step) - travelled(i) > 2 / POINTS_A_CURVE) {
      step = Math.floor(step * 0.8);
    }
    i += Math.max(step, 1);
  }
  return rows;
}

/** @param {Figure} figure @param {object[]} changes For each trace. @returns {Figure} */
const withTraces = (figure, changes) => ({
  ...figure,
  data: figure.data.map((trace, i) => ({ ...trace, ...changes[i] })),
});

/** @param {Simulated} items @param {SweepRow[]} rows @param {string} key */
const rateAt = (items, rows, key) => rows.map((row) => share(rates[key], countsFrom(row, items)));

/** As worked/values.py. @param {string} result @param {number} value @returns {Shown} */
const shown = (result, value) => ({
  result,
  reason: "",
  ...(isNearlyAnEnd(value) && { nearly: true }),
});

/** @param {Simulated} items @param {SweepRow[]} rows @param {{rocFigure: Figure, prFigure: Figure}} bulk */
function curves(items, rows, bulk) {
  const [fpr, recall, precision] = ["fpr", "recall", "precision"].map((key) =>
    rateAt(items, rows, key),
  );
  const { halves, averagePrecision } = areasOf(items.sweep);
  const [auc, average] = [areaText(halves, items), decimalOf(averagePrecision)];
  const chance = precision[rows.length - 1];
  return {
    auc: shown(auc, halves / (2 * items.positives * items.negatives)),
    backwards: halves < items.positives * items.negatives,
    averagePrecision: shown(average, averagePrecision),
    rocFigure: withTraces(bulk.rocFigure, [{}, { x: fpr, y: recall }]),
    prFigure: withTraces(bulk.prFigure, [
      { y: [chance, chance] },
      { x: recall, y: [precision[1], ...precision.slice(1)] },
    ]),
  };
}

/** @param {Simulated} items @param {(side: Float64Array, isPositive: number) => Iterable<number>} pick @returns {Items} */
function listed({ neg, pos, score }, pick) {
  const picked = [neg, pos]
    .flatMap((side, positive) => [...pick(side, positive)].map((value) => ({ value, positive })))
    .sort((a, b) => a.value - b.value);
  return {
    scores: picked.map(({ value }) => score(value)),
    positive: picked.map(({ positive }) => positive),
    texts: null,
  };
}

/** @param {Simulated} items @returns {Histogram} */
function histogram({ at }) {
  const edges = Array.from({ length: BINS + 1 }, (_, i) => at(i / BINS));
  /** @param {"tp" | "fp"} cell */
  const bins = (cell) => edges.slice(1).map((edge, i) => edges[i][cell] - edge[cell]);
  return { positive: bins("tp"), negative: bins("fp") };
}

/** @param {Simulated} items */
const isFew = ({ positives, negatives }) => positives + negatives <= MOST_DOTS;

/** @param {Simulated} items @param {ThresholdBulk} bulk @returns {ThresholdBulk} */
export function thresholdBulk(items, bulk) {
  const { positives, negatives, sweep, at, threshold } = items;
  const [corners, stops] = [outline(items), bulk.sweep.stops.map(at)];
  const rows = [...corners.slice(1), ...stops].sort((a, b) => a.t - b.t);
  const [t, tp, fp] = /** @type {const} */ (["t", "tp", "fp"]).map((key) =>
    rows.map((row) => row[key]),
  );
  const plotted = stops.filter((_, i) => i % 4 === 0);
  return {
    ...bulk,
    ...curves(items, corners, bulk),
    sweep: {
      ...bulk.sweep,
      positives,
      negatives,
      complete: false,
      fleeting: true,
      rows: { t, tp, fp },
      items: isFew(items) ? listed(items, (side) => side) : null,
      histogram: isFew(items) ? null : histogram(items),
    },
    best: bulk.best.map(({ label }, i) => ({
      label,
      row: at(threshold(sweep.t[bestRow(rates[BEST[i]], sweep)])),
    })),
    ratesFigure: withTraces(
      bulk.ratesFigure,
      bulk.rates.map((key) => ({ y: rateAt(items, plotted, key) })),
    ),
  };
}

/** @param {Simulated} items @param {ThresholdData} data @param {LinkChanges} since @returns {ThresholdData} */
export function thresholdData(items, data, since) {
  const row = items.at(Number(since.t ?? data.row.t));
  /** Those on both sides of the line, and the worst. @param {Float64Array} side @param {number} isPositive */
  const telling = (side, isPositive) => {
    const cut = side.length - (isPositive ? row.tp : row.fp);
    const worst = isPositive ? side.slice(0, NEIGHBOURS) : side.slice(-NEIGHBOURS);
    return new Set([...side.slice(Math.max(cut - NEIGHBOURS, 0), cut + NEIGHBOURS), ...worst]);
  };
  return {
    ...data,
    row,
    items: isFew(items) ? null : listed(items, telling),
    magnified: "magnify" in since ? Boolean(since.magnify) : data.magnified,
  };
}

/** @param {Simulated} items @param {import("../compare/compare.js").Bulk} bulk @returns {typeof bulk} */
export function compareBulk(items, bulk) {
  const { positives, negatives, sweep } = items;
  const [system] = bulk.systems;
  const rows = system.tp.map((_, i, all) =>
    firstAtLeast(sweep.tp, Math.ceil(((i + 1) * positives) / all.length)),
  );
  const [tp, fp] = [sweep.tp, sweep.fp].map((column) => rows.map((row) => column[row]));
  const drawn = curves(items, outline(items), bulk);
  /** For the legend of a saved picture. @param {Figure} figure @param {string} metric @param {string} text */
  const withArea = (figure, metric, text) => withTraces(figure, [{}, { meta: { metric, text } }]);
  return {
    systems: [{ ...system, positives, negatives, tp, fp }],
    rocFigure: withArea(drawn.rocFigure, "roc_auc", `(AUC ${drawn.auc.result})`),
    prFigure: withArea(
      drawn.prFigure,
      "average_precision",
      `(AP ${drawn.averagePrecision.result})`,
    ),
  };
}

/** @param {Simulated} _ @param {import("../compare/compare.js").Data} data @param {LinkChanges} since @returns {typeof data} */
export const compareData = (_, data, since) => ({
  ...data,
  recall: Number(since.recall ?? data.recall),
  drawn: "show" in since ? (since.show ? [0] : []) : data.drawn,
});
