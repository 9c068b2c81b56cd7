// The ROC curve and the precision-recall curve. Each needs `setData` before `show`.

import { chart } from "../chart/chart.js";
import { rates } from "../core/definitions.js";
import { fill, svg } from "../core/dom.js";
import { slidingClip } from "../core/sliding-clip.js";
import { rateText, share } from "../core/statistics.js";
import { brief } from "../strip/strip.js";
import { readout } from "../worked/worked.js";

/** @import { Bulk, SharedThreshold, ThresholdState } from "./shared-threshold.js" */

/** As a share of the plot: enough to show the whole width of the traced line. */
const STROKE_ROOM = 0.008;

/** For each row of the table. @param {SharedThreshold} shared @param {Rate} across @param {Rate} up @returns {[number, number][]} */
const pointsOf = ({ table }, across, up) =>
  table.data.rows.t.map((_, i) => {
    const counts = table.counts(table.rowAt(i));
    return [share(across, counts), share(up, counts)];
  });

/**
 * Puts the threshold's point on a curve. Dragging moves the threshold to the nearest point.
 * @param {ReturnType<typeof chart>} plot @param {Rate} across @param {Rate} up
 * @param {string} about Begins the description. @param {string} more Ends the point's name.
 */
function thresholdPoint(plot, across, up, about, more = "") {
  /** @type {SharedThreshold} */
  let shared;
  /** @type {[number, number][]} */
  let points = [];
  plot.onDrag({
    onGrab() {
      points = pointsOf(shared, across, up);
      return shared.grab();
    },
    onMove(x, y) {
      const distances = points.map(([a, b]) => Math.hypot(a - x, b - y));
      const row = distances.indexOf(Math.min(...distances.filter(Number.isFinite)));
      if (row >= 0) shared.move(shared.table.data.rows.t[row]);
    },
    onRelease: () => shared.release(),
  });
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

/** The area under a curve, for its caption. @param {string} key @param {string} name */
function areaReadout(key, name) {
  const area = readout(key, name);
  area.element.classList.add("only-if-listed");
  area.element.dataset.part = key;
  return area;
}

/** @param {Bulk} first @param {AbortSignal} signal */
export function rocCurve(first, signal) {
  const { fpr, recall } = rates;
  const auc = areaReadout("roc_auc", "AUC");
  const plot = chart(first.rocFigure, {
    title: "ROC curve",
    part: "roc",
    signal,
    aside: auc.element,
  });
  const point = thresholdPoint(plot, fpr, recall, "ROC curve.", ". Shaded: the area up to it");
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
      point.setData(shared, bulk.rocFigure);
      const points = pointsOf(shared, fpr, recall).reverse();
      const path = plot.path(points.filter(([x, y]) => !Number.isNaN(x + y)));
      trace.setAttribute("d", path);
      area.setAttribute("d", path && `${path}L${plot.x(1)},${plot.y(0)}`);
    },
    /** @param {ThresholdState} state */
    show(state) {
      point.show(state);
      const x = plot.x(share(fpr, state.counts) || 0);
      const y = plot.y(share(recall, state.counts) || 0);
      shaded.slide(x - 1);
      traced.slide(x - 1 + STROKE_ROOM, y - STROKE_ROOM);
    },
  };
}

/** @param {Bulk} first @param {AbortSignal} signal */
export function prCurve(first, signal) {
  const area = areaReadout("average_precision", "Avg. precision");
  const plot = chart(first.prFigure, {
    title: "Precision–recall",
    part: "pr",
    signal,
    aside: area.element,
  });
  const point = thresholdPoint(plot, rates.recall, rates.precision, "Precision-recall curve.");
  return {
    element: plot.element,
    /** @param {SharedThreshold} shared @param {Bulk} bulk */
    setData(shared, { prFigure, averagePrecision }) {
      area.show(averagePrecision);
      point.setData(shared, prFigure);
    },
    show: point.show,
  };
}
