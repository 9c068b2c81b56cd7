// Puts a figure into its box: at once if it is plain, and otherwise when plotly.js has come.

import { el } from "../core/dom.js";
import { Drawing } from "./drawing.js";
import { isPlain } from "./plain.js";

const RETRY_MS = 3000;
const STATIC = { staticPlot: true };

/** @type {Promise<any> | undefined} */
let library;

function plotly() {
  library ??= new Promise((onload, onerror) => {
    const src = new URL("../../plotly.min.js", import.meta.url).href;
    document.head.append(el("script", { src, onload, onerror }));
  }).then(
    () => Reflect.get(window, "Plotly"),
    () => {
      library = undefined;
      throw new Error("plotly did not load");
    },
  );
  return library;
}

/** Type is as large as the page's. @param {Element} plot @returns {import("./drawing.js").Size} */
const sizeOf = (plot) => ({
  width: plot.clientWidth,
  height: plot.clientHeight,
  zoom: Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
});

/** A copy in the colours and font of its box, which needs no stylesheet. @param {Figure} figure @param {Element} plot @returns {Figure} */
function themed(figure, plot) {
  const style = getComputedStyle(plot);
  const json = JSON.stringify(figure).replace(
    /"var\((--[\w-]+)\)"/g,
    (_, name) => `"${style.getPropertyValue(name).trim()}"`,
  );
  const copy = JSON.parse(json);
  copy.layout.font.family = style.getPropertyValue("--sans");
  return copy;
}

/** @param {Figure} figure @param {Element} plot */
export async function drawWithPlotly(figure, plot) {
  const Plotly = await plotly();
  const { width, height, zoom } = sizeOf(plot);
  if (!width) return;
  const { data, layout } = themed(figure, plot);
  for (const side of /** @type {const} */ (["l", "r", "t", "b"])) layout.margin[side] *= zoom;
  for (const trace of data) if (trace.line?.width) trace.line.width *= zoom;
  layout.font.size *= zoom;
  for (const { title } of [layout.xaxis, layout.yaxis]) title.font = { size: layout.font.size };
  const traces = data.map((trace, i) => ({ ...trace, uid: String(i) }));
  await Plotly.react(plot, traces, { ...layout, width, height }, STATIC);
}

/** For a picture that leaves the page. @param {Figure} figure @param {Element} plot */
export async function drawOnce(figure, plot) {
  if (!isPlain(figure)) return drawWithPlotly(figure, plot);
  const { data, layout } = themed(figure, plot);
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
  let usesPlotly = false;

  async function awaitPlotly() {
    const hasCome = await plotly().catch(() => false);
    if (signal.aborted) return;
    // The connection was lost on the way: empty axes must not stay for good.
    element.classList.toggle("pending", !hasCome);
    if (hasCome) drawWithPlotly(figure, element);
    else setTimeout(draw, RETRY_MS);
  }

  function draw() {
    if (!size?.width) return;
    usesPlotly ||= !isPlain(figure);
    if (usesPlotly) {
      drawing?.element.remove();
      awaitPlotly();
      return;
    }
    if (drawing?.layout !== figure.layout || drawing.size !== size) {
      drawing = new Drawing(figure.layout, size);
      element.replaceChildren(drawing.element);
    }
    drawing.show(figure.data);
  }

  // It reports before the frame is painted, so a new chart is never seen empty.
  const sizes = new ResizeObserver(() => {
    size = sizeOf(element);
    draw();
  });
  sizes.observe(element);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw, { signal });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    if (usesPlotly) Reflect.get(window, "Plotly")?.purge(element);
  });
  return {
    element,
    /** @param {Figure} next */
    show(next) {
      figure = next;
      draw();
    },
  };
}
