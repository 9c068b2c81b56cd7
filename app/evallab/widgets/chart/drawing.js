// Draws a figure as SVG. Styles are inline, so that a saved picture can take them along.

import { fill, svg } from "../core/dom.js";
import { keptApart, ticksOf } from "./ticks.js";

const FONT_SIZE = 13;
/** In widths of the line: solid, dashed, dotted and so on. */
const DASHES = [[], [3, 3], [1, 1], [3, 1, 1, 1], [5, 5], [5, 2, 1, 2]];
const CHANCE = { colour: "var(--edge)", dash: 2 };

/** The n-th series' colour and dash. When the colours repeat, they get other dashes. @param {number} series */
export const seriesStyle = (series) => ({
  colour: `var(--series-${series % DASHES.length})`,
  dash: (series + Math.floor(series / DASHES.length)) % DASHES.length,
});

/** @param {number} pixels */
export const rounded = (pixels) => Math.round(pixels * 100) / 100;

/** How far along an axis a value lies, from 0 to 1. @param {Axis} axis @param {number} value */
export const along = ({ range: [low, high] }, value) => (value - low) / (high - low);

/** In em. Measuring would lay out the page, and the font may yet be on its way. @param {string} text */
const widthOf = (text) => 0.55 * text.length - 0.28 * (text.match(/[.,]/g)?.length ?? 0);

/** @param {string} role @param {string} content @param {Record<string, string | number>} attributes */
const text = (role, content, attributes) =>
  content ? svg("g", { class: role }, svg("text", attributes, content)) : null;

/** @param {Trace} trace @param {(number[] | null)[]} points In pixels; null is a gap. @param {number} zoom */
function line({ series, width = series === null ? 1.25 : 2, steps }, points, zoom) {
  const moves = points.map((point, i) => {
    if (!point) return "";
    if (!points[i - 1]) return `M${point}`;
    return steps ? `V${point[1]}H${point[0]}` : `L${point}`;
  });
  const { colour, dash } = series === null ? CHANCE : seriesStyle(series);
  const pen = width * zoom;
  const dashes = DASHES[dash].map((length) => length * Math.max(pen, 3)).join() || "none";
  const style = `fill: none; stroke: ${colour}; stroke-width: ${pen}px; stroke-dasharray: ${dashes}; stroke-miterlimit: 2`;
  const d = moves.join("");
  return d ? svg("path", { class: "js-line", d, style }) : null;
}

/** @param {Trace} trace @param {(number[] | null)[]} points @param {number} zoom */
function dots({ series }, points, zoom) {
  const look = { r: 2 * zoom, style: `fill: ${seriesStyle(series ?? 0).colour}; opacity: 0.3` };
  return points.map((at) => at && svg("circle", { class: "point", cx: at[0], cy: at[1], ...look }));
}

/**
 * Draws a figure into a box, at the box's size and the page's size of type.
 * Returns the function that draws other traces on the same axes.
 * @param {Figure} figure @param {Element} box
 */
export function draw(figure, box) {
  const { clientWidth: width, clientHeight: height } = box;
  const zoom = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const em = FONT_SIZE * zoom;
  const [left, top] = [figure.margin.left * zoom, figure.margin.top * zoom];
  const right = Math.max(width - figure.margin.right * zoom, left);
  const bottom = Math.max(height - figure.margin.bottom * zoom, top);
  /** @param {number} value */
  const x = (value) => rounded(left + along(figure.x, value) * (right - left));
  /** @param {number} value */
  const y = (value) => rounded(bottom + along(figure.y, value) * (top - bottom));

  const xTicks = ticksOf(figure.x, (right - left) / 80).map(({ value, label }) => ({
    label,
    at: x(value),
    extent: (widthOf(label) + 0.25) * em,
  }));
  const yTicks = ticksOf(figure.y, (bottom - top) / 40).map(({ value, label }) => ({
    label,
    at: y(value),
    extent: em,
  }));
  const gridLines = [
    ...xTicks.map(({ at }) => `M${at},${top}V${bottom}`),
    ...yTicks.map(({ at }) => `M${left},${at}H${right}`),
  ].join("");

  const inBox = xTicks.filter(
    ({ at, label }) => widthOf(label) * em <= 2 * Math.min(at, width - at),
  );
  const widest = Math.max(0, ...yTicks.map(({ label }) => widthOf(label)));
  const yTitleAt = [Math.max(em, left - (widest + 0.7) * em), (top + bottom) / 2].map(rounded);
  const beside = { x: left - 1, y: rounded(0.35 * em), "text-anchor": "end" };
  const labels = svg(
    "g",
    { style: "fill: var(--muted)", "font-size": em, "text-anchor": "middle" },
    keptApart(inBox).map(({ label, at }) =>
      text("xtick", label, { transform: `translate(${at},0)`, y: rounded(bottom + em + 1) }),
    ),
    keptApart(yTicks).map(({ label, at }) =>
      text("ytick", label, { transform: `translate(0,${at})`, ...beside }),
    ),
    text("xtitle", figure.x.title, { x: (left + right) / 2, y: rounded(bottom + 2.55 * em) }),
    text("ytitle", figure.y.title, { transform: `translate(${yTitleAt}) rotate(-90)` }),
  );

  // An inner picture, since that cuts off what lies outside the ranges.
  const area = { x: left, y: top, width: right - left, height: bottom - top };
  const layer = svg("svg", { class: "scatterlayer", ...area, viewBox: Object.values(area).join() });
  const gridLook = { style: "stroke: var(--rule)", "shape-rendering": "crispEdges" };
  const grid = svg("path", { d: gridLines, ...gridLook });
  fill(box, svg("svg", { class: "main-svg", width, height }, grid, layer, labels));

  /** @param {Trace[]} traces */
  function drawTraces(traces) {
    const groups = traces.map((trace, n) => {
      const points = trace.x
        .map((value, i) => [x(value ?? Number.NaN), y(trace.y[i] ?? Number.NaN)])
        .map((point) => (point.every(Number.isFinite) ? point : null));
      const marks = (trace.dots ? dots : line)(trace, points, zoom);
      return svg("g", { class: `trace trace${n}`, "data-covers": trace.covers }, marks);
    });
    fill(layer, groups);
  }
  drawTraces(figure.traces);
  return drawTraces;
}
