// Puts a figure's drawing into its box.

import { el } from "../core/dom.js";
import { Drawing } from "./drawing.js";

/** Type is as large as the page's. @param {Element} plot @returns {import("./drawing.js").Size} */
const sizeOf = (plot) => ({
  width: plot.clientWidth,
  height: plot.clientHeight,
  zoom: Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
});

/**
 * Draws in the colours and font of the box, for a saved picture, which has no stylesheet.
 * @param {Figure} figure @param {Element} plot
 */
export function drawOnce(figure, plot) {
  const style = getComputedStyle(plot);
  const json = JSON.stringify(figure).replace(
    /"var\((--[\w-]+)\)"/g,
    (_, name) => `"${style.getPropertyValue(name).trim()}"`,
  );
  const { data, layout } = JSON.parse(json);
  layout.font.family = style.getPropertyValue("--sans");
  const drawing = new Drawing(layout, sizeOf(plot));
  drawing.show(data);
  plot.append(drawing.element);
}

/**
 * Keeps a figure drawn, at the size of its box.
 * @param {Figure} first @param {AbortSignal} signal
 */
export function plotted(first, signal) {
  const element = el("div", { class: "plot", "aria-hidden": "true" });
  let figure = first;
  /** @type {import("./drawing.js").Size | undefined} */
  let size;
  /** @type {Drawing | undefined} */
  let drawing;

  function show(next = figure) {
    figure = next;
    if (!size?.width) return;
    if (drawing?.layout !== figure.layout || drawing.size !== size) {
      drawing = new Drawing(figure.layout, size);
      element.replaceChildren(drawing.element);
    }
    drawing.show(figure.data);
  }

  // It reports before the frame is painted, so a new chart is never seen empty.
  const sizes = new ResizeObserver(() => {
    size = sizeOf(element);
    show();
  });
  sizes.observe(element);
  signal.addEventListener("abort", () => sizes.disconnect());
  return { element, show };
}
