// A figure under light overlays that can move on every frame.

import { el, svg } from "../core/dom.js";
import { onDrag } from "../core/drag.js";
import { along, draw, seriesStyle } from "./drawing.js";
import { saveMenu } from "./saving/menu.js";
import { savePicture } from "./saving/picture.js";

/**
 * @param {Figure} figure From `figure` of frame.py.
 * @param {object} options
 * @param {string} options.title
 * @param {string} [options.description] What a screen reader gets instead; `describe` changes it.
 * @param {AbortSignal} options.signal
 * @param {string} [options.part] Its name for `only=`.
 * @param {import("../core/dom.js").Child} [options.aside] Stands beside the title, in a saved
 *   picture too unless its class is "unsaved".
 */
export function chart(figure, { title, description, signal, aside, part }) {
  const plot = el("div", { class: "plot", "aria-hidden": "true" });
  /** @type {ReturnType<typeof draw> | undefined} */
  let drawTraces;
  // It reports before the frame is painted, so a new chart is never seen empty.
  new ResizeObserver(() => {
    if (plot.clientWidth) drawTraces = draw(figure, plot);
  }).observe(plot);
  const shapes = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  const { top, right, bottom, left } = figure.margin;
  const inset = [top, right, bottom, left].map((margin) => `${margin / 16}rem`).join(" ");
  // It carries the description, so that a cover hides the words with the marks.
  const described = { role: "img", "aria-label": description };
  const overlay = el("div", { class: "overlay", style: `inset: ${inset}`, ...described }, shapes);
  const canvas = el("div", { class: "canvas" }, plot, overlay);

  /** @param {string} format @returns {Promise<void>} */
  const save = (format) => savePicture(element, title, format, figure);
  const element = el(
    "figure",
    { class: "chart", "data-part": part },
    el("figcaption", {}, el("b", {}, title), aside),
    canvas,
    saveMenu(title, save, signal),
  );

  /** @param {Axis} axis @param {number} share */
  const back = ({ range: [low, high] }, share) => low + share * (high - low);
  /** @param {number} value */
  const x = (value) => along(figure.x, value);
  /** @param {number} value */
  const y = (value) => 1 - along(figure.y, value);
  /**
   * Adds a mark, to be moved with `place`.
   * @param {string} style "point", "point pinned", or "upright" for a vertical line.
   * @param {string} [name] What the label stands for, for a saved picture's legend.
   */
  const mark = (style = "point", label = "", name = undefined) =>
    overlay.appendChild(
      el("span", { class: `mark ${style}`, hidden: true, "data-name": name }, label),
    );

  return {
    element,
    /** Holds HTML marks, moved with `place`. */
    overlay,
    /** Holds SVG paths of straight lines in a unit square; `x`, `y` and `path` convert to it. */
    shapes,
    /** Adds a path to `shapes`. @param {string} style Such as "area" or "stroke". */
    shape: (style) => shapes.appendChild(svg("path", { class: style })),
    x,
    y,
    /** @param {[number, number][]} points */
    path: (points) => points.map(([a, b], i) => `${i ? "L" : "M"}${x(a)},${y(b)}`).join(""),
    /** Moves a mark to a point, or hides it if there is none. @param {HTMLElement} node @param {number} a @param {number} b */
    place(node, a, b) {
      node.toggleAttribute("hidden", Number.isNaN(a + b));
      if (node.hidden) return;
      // Not `transform`, which a mark's own rotation would turn.
      node.style.translate = `calc(${x(a) * 100}cqw - 50%) calc(${y(b) * 100}cqh - 50%)`;
    },
    mark,
    /** Adds a point in the colour of the n-th series. @param {number} series */
    seriesMark(series) {
      const point = mark();
      point.style.cssText = `--accent: ${seriesStyle(series).colour}; scale: 0.8`;
      return point;
    },
    /** @param {import("../core/drag.js").Drag} drag Its moves are in the axes' units. */
    onDrag(drag) {
      overlay.classList.add("draggable");
      onDrag(overlay, {
        ...drag,
        onMove: (a, b, box) => drag.onMove(back(figure.x, a), back(figure.y, 1 - b), box),
      });
    },
    /** @param {string} text */
    describe: (text) => overlay.setAttribute("aria-label", text),
    /** Draws other traces on the same axes, quickly enough for every frame. @param {Trace[]} traces */
    redraw(traces) {
      figure = { ...figure, traces };
      drawTraces?.(traces);
    },
  };
}

/** The dashes of drawing.js, shortened to fit a sample. */
const SAMPLE_DASHES = ["none", "7 5", "2 3", "7 3 2 3", "13 6", "13 4 2 4"];

/** A sample of the n-th series' line. @param {number} series */
export function lineSample(series) {
  const { colour, dash } = seriesStyle(series);
  const style = `stroke: ${colour}; stroke-dasharray: ${SAMPLE_DASHES[dash]}`;
  return svg(
    "svg",
    { class: "line-sample", viewBox: "0 0 26 6", "aria-hidden": "true" },
    svg("path", { d: "M0 3H26", style }),
  );
}

/** @param {string[]} labels In the order of their series. */
export const legend = (labels) =>
  el(
    "span",
    { class: "legend" },
    labels.map((label, series) => el("span", {}, lineSample(series), label)),
  );
