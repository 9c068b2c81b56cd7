// Draws a figure of lines and markers as SVG. The format and the classes are plotly's, so that a
// test can hold this drawing equal to that of plotly.js.

import { fill, svg } from "../core/dom.js";
import { keptApart, ticksOf } from "./ticks.js";

/** @typedef {{width: number, height: number, zoom: number}} Size `zoom` is 1 at 16 px a rem. */

/** In widths of the line. @type {Record<string, number[]>} */
const DASHES = {
  solid: [],
  dash: [3, 3],
  dot: [1, 1],
  dashdot: [3, 1, 1, 1],
  longdash: [5, 5],
  longdashdot: [5, 2, 1, 2],
};

/** @param {number} pixels */
export const rounded = (pixels) => Math.round(pixels * 100) / 100;

/** In em. Measuring would lay out the page, and the font may yet be on its way. @param {string} text */
const widthOf = (text) => 0.55 * text.length - 0.28 * (text.match(/[.,]/g)?.length ?? 0);

/** @param {Axis} axis @param {number} from @param {number} to @returns {(value: number) => number} */
const scale =
  ({ range: [low, high] }, from, to) =>
  (value) =>
    rounded(from + ((value - low) / (high - low)) * (to - from));

/** A figure's axes at one size, on which traces can be drawn again and again. */
export class Drawing {
  /** @param {Layout} layout @param {Size} size */
  constructor(layout, size) {
    const { width, height, zoom } = size;
    const { l, r, t, b } = layout.margin;
    this.layout = layout;
    this.size = size;
    this.em = layout.font.size * zoom;
    this.left = l * zoom;
    this.right = Math.max(width - r * zoom, this.left);
    this.top = t * zoom;
    this.bottom = Math.max(height - b * zoom, this.top);
    this.x = scale(layout.xaxis, this.left, this.right);
    this.y = scale(layout.yaxis, this.bottom, this.top);

    const area = {
      x: this.left,
      y: this.top,
      width: this.right - this.left,
      height: this.bottom - this.top,
    };
    const across = ticksOf(layout.xaxis, area.width / 80);
    const up = ticksOf(layout.yaxis, area.height / 40);
    // An inner picture, since that cuts off what lies outside the ranges.
    const viewBox = Object.values(area).join(" ");
    this.traces = svg("svg", { class: "scatterlayer", ...area, viewBox });
    this.element = svg(
      "svg",
      { class: "main-svg", width, height, style: `background: ${layout.paper_bgcolor}` },
      gridLines(
        layout.xaxis,
        across.map(({ value }) => `M${this.x(value)},${this.top}V${this.bottom}`),
      ),
      gridLines(
        layout.yaxis,
        up.map(({ value }) => `M${this.left},${this.y(value)}H${this.right}`),
      ),
      this.traces,
      svg(
        "g",
        {
          style: `fill: ${layout.font.color}`,
          "font-size": this.em,
          "font-family": layout.font.family,
          "text-anchor": "middle",
        },
        this.#wordsBelow(layout.xaxis.showticklabels === false ? [] : across),
        this.#wordsBeside(layout.yaxis.showticklabels === false ? [] : up),
      ),
    );
  }

  /** @param {import("./ticks.js").Tick[]} ticks */
  #wordsBelow(ticks) {
    const { em, bottom } = this;
    const labels = ticks
      .map(({ value, label }) => ({ label, at: this.x(value), half: (widthOf(label) * em) / 2 }))
      .filter(({ at, half }) => half <= at && at + half <= this.size.width)
      .map((each) => ({ ...each, extent: 2 * each.half + em / 4 }));
    const middle = (this.left + this.right) / 2;
    return [
      ...keptApart(labels).map(({ label, at }) =>
        words("xtick", label, { transform: `translate(${at},0)`, y: rounded(bottom + em + 1) }),
      ),
      words("xtitle", this.layout.xaxis.title.text, { x: middle, y: rounded(bottom + 2.55 * em) }),
    ];
  }

  /** @param {import("./ticks.js").Tick[]} ticks */
  #wordsBeside(ticks) {
    const { em, left } = this;
    const labels = ticks.map(({ value, label }) => ({ label, at: this.y(value), extent: em }));
    const widest = Math.max(0, ...labels.map(({ label }) => widthOf(label)));
    const titleAt = [Math.max(em, left - (widest + 0.7) * em), (this.top + this.bottom) / 2];
    const look = { x: left - 1, y: rounded(0.35 * em), "text-anchor": "end" };
    return [
      ...keptApart(labels).map(({ label, at }) =>
        words("ytick", label, { transform: `translate(0,${at})`, ...look }),
      ),
      words("ytitle", this.layout.yaxis.title.text, {
        transform: `translate(${titleAt.map(rounded)}) rotate(-90)`,
      }),
    ];
  }

  /** @param {Trace[]} traces */
  show(traces) {
    const groups = traces.map((trace, i) =>
      svg(
        "g",
        { class: `trace trace${i}`, "data-covers": trace.meta?.covers },
        trace.mode === "lines" ? this.#line(trace) : this.#markers(trace),
      ),
    );
    fill(this.traces, groups);
  }

  /** In pixels, with null for a gap. @param {Trace} trace */
  #points({ x, y }) {
    return x.map((across, i) => {
      const point = [this.x(across ?? Number.NaN), this.y(y[i] ?? Number.NaN)];
      return point.every(Number.isFinite) ? point : null;
    });
  }

  /** @param {Trace} trace */
  #line(trace) {
    const { color, width = 2, dash = "solid", shape } = trace.line ?? {};
    const moves = this.#points(trace).map((point, i, points) => {
      if (!point) return "";
      if (!points[i - 1]) return `M${point}`;
      return shape === "vh" ? `V${point[1]}H${point[0]}` : `L${point}`;
    });
    const pen = width * this.size.zoom;
    const dashes = DASHES[dash].map((length) => length * Math.max(pen, 3)).join() || "none";
    const style = `fill: none; stroke: ${color}; stroke-width: ${pen}px; stroke-dasharray: ${dashes}; stroke-miterlimit: 2`;
    const d = moves.join("");
    return d ? [svg("path", { class: "js-line", d, style })] : [];
  }

  /** @param {Trace} trace */
  #markers(trace) {
    const { color, size = 6, opacity = 1 } = trace.marker ?? {};
    const look = { r: (size * this.size.zoom) / 2, style: `fill: ${color}; opacity: ${opacity}` };
    return this.#points(trace).map(
      (point) => point && svg("circle", { class: "point", cx: point[0], cy: point[1], ...look }),
    );
  }
}

/** @param {Axis} axis @param {string[]} lines */
const gridLines = ({ gridcolor }, lines) =>
  svg("path", {
    d: lines.join(""),
    style: `stroke: ${gridcolor}`,
    "shape-rendering": "crispEdges",
  });

/** @param {string} role @param {string} text @param {Record<string, string | number>} look */
const words = (role, text, look) =>
  text ? svg("g", { class: role }, svg("text", look, text)) : null;
