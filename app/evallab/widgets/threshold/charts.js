// The ROC curve, the precision-recall curve and the rates against the threshold.

import { chart, legend } from "../chart/chart.js";
import { names, rates } from "../core/definitions.js";
import { el, fill, svg } from "../core/dom.js";
import { slidingClip } from "../core/sliding-clip.js";
import { rateText, share } from "../core/statistics.js";
import { brief } from "../strip/strip.js";
import { readout } from "../worked/worked.js";

/** @typedef {import("./shared-threshold.js").SharedThreshold} SharedThreshold */
/** @typedef {import("./shared-threshold.js").Bulk} Bulk */
/** @typedef {import("./shared-threshold.js").ThresholdState} ThresholdState */

/** As a share of the plot: enough to show the whole width of the traced line. */
const STROKE_ROOM = 0.008;

/** For each row of the table. @param {SharedThreshold} shared @param {Rate} across @param {Rate} up @returns {[number, number][]} */
const pointsOf = ({ table }, across, up) =>
  table.data.rows.t.map((_, i) => {
    const counts = table.counts(table.rowAt(i));
    return [share(across, counts), share(up, counts)];
  });

/**
 * A curve with the threshold's point on it. Dragging moves the threshold to the nearest point.
 * @param {ReturnType<typeof chart>} plot @param {Rate} across @param {Rate} up
 * @param {string} about Begins the description. @param {string} more Ends the point's name.
 */
function curve(plot, across, up, about, more = "") {
  /** @type {SharedThreshold} */
  let shared;
  /** @type {[number, number][]} */
  let points = [];
  const onGrab = () => {
    points = pointsOf(shared, across, up);
    return shared.grab();
  };
  /** @param {number} x @param {number} y */
  const onMove = (x, y) => {
    let [nearest, least] = [-1, Number.POSITIVE_INFINITY];
    points.forEach((point, i) => {
      const distance = (point[0] - x) ** 2 + (point[1] - y) ** 2;
      if (distance < least) [nearest, least] = [i, distance];
    });
    if (nearest >= 0) shared.move(shared.table.data.rows.t[nearest]);
  };
  plot.onDrag({ onGrab, onMove, onRelease: () => shared.release() });
  // The dot and the shading up to it show both rates.
  plot.overlay.dataset.covers = `${across.key} ${up.key}`;
  const mark = plot.mark();
  return {
    /** @param {SharedThreshold} next @param {Figure} figure */
    setData(next, figure) {
      plot.redraw(figure.traces);
      shared = next;
    },
    /** @param {ThresholdState} state */
    show({ threshold, counts }) {
      mark.dataset.name = `threshold ${brief(shared.table.shown(threshold))}${more}`;
      plot.place(mark, share(across, counts), share(up, counts));
      const now = [across, up].map((rate) => `${rate.name} ${rateText(rate, counts)}`);
      plot.describe(`${about} At this threshold: ${now.join(", ")}.`);
    },
  };
}

/** @param {Figure} first @param {AbortSignal} signal */
function rocCurve(first, signal) {
  const auc = readout("roc_auc", "AUC");
  const plot = chart(first, { title: "ROC curve", signal, aside: auc.element });
  const dot = curve(plot, rates.fpr, rates.recall, "ROC curve.", ". Shaded: the area up to it");
  // The whole area is drawn once; a drag only slides the clips over it.
  const [area, trace] = ["area", "stroke"].map((style) => svg("path", { class: style }));
  const [shaded, traced] = [area, trace].map((path) =>
    slidingClip(fill(/** @type {Element} */ (plot.shapes.cloneNode()), path)),
  );
  plot.overlay.prepend(shaded.element, traced.element);
  return {
    element: plot.element,
    /** @param {SharedThreshold} shared @param {Bulk} bulk */
    setData(shared, bulk) {
      auc.show(bulk.auc);
      dot.setData(shared, bulk.rocFigure);
      const points = pointsOf(shared, rates.fpr, rates.recall).reverse();
      const path = plot.path(points.filter(([x, y]) => !Number.isNaN(x + y)));
      trace.setAttribute("d", path);
      area.setAttribute("d", path && `${path}L${plot.x(1)},${plot.y(0)}`);
    },
    /** @param {ThresholdState} state */
    show(state) {
      const { counts } = state;
      dot.show(state);
      const [x, y] = [
        plot.x(share(rates.fpr, counts) || 0),
        plot.y(share(rates.recall, counts) || 0),
      ];
      shaded.slide(x - 1);
      traced.slide(x - 1 + STROKE_ROOM, y - STROKE_ROOM);
    },
  };
}

/** @param {Figure} first @param {AbortSignal} signal */
function prCurve(first, signal) {
  const area = readout("average_precision", "Avg. precision");
  const plot = chart(first, {
    title: "Precision–recall",

    signal,
    aside: area.element,
  });
  const dot = curve(plot, rates.recall, rates.precision, "Precision-recall curve.");
  return {
    element: plot.element,
    /** @param {SharedThreshold} shared @param {Bulk} bulk */
    setData(shared, { prFigure, averagePrecision }) {
      area.show(averagePrecision);
      dot.setData(shared, prFigure);
    },
    show: dot.show,
  };
}

/** Each needs `setData` before `show`. @param {Bulk} bulk @param {AbortSignal} signal */
export const curves = (bulk, signal) => [
  rocCurve(bulk.rocFigure, signal),
  prCurve(bulk.prFigure, signal),
];

/** @param {SharedThreshold} shared @param {Bulk} bulk @param {AbortSignal} signal */
export function ratesChart(shared, bulk, signal) {
  const { table } = shared;
  const plot = chart(bulk.ratesFigure, {
    title: "Metrics by threshold",
    description: "The metrics against the threshold. The table that follows gives their values.",
    signal,
    aside: legend(bulk.rates.map((key) => names[key])),
  });
  plot.onDrag({
    onGrab: shared.grab,
    onMove: (x) => shared.move(table.stopAt(table.along(table.shown(x)))),
    onRelease: shared.release,
  });
  const mark = plot.mark("upright");
  return {
    element: el("div", { class: "rates-chart" }, plot.element),
    /** @param {ThresholdState} state */
    show({ threshold }) {
      const within = table.low + table.along(threshold) * (table.high - table.low);
      plot.place(mark, table.shown(within), 0.5);
    },
  };
}
