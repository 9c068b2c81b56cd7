// Tells whether drawing.js can draw all that a figure says. Any other figure needs plotly.js.

import { DASHES } from "./drawing.js";

/** @typedef {((value: any) => boolean) | {[key: string]: Rule}} Rule */

const anything = () => true;
/** @param {unknown[]} allowed @returns {Rule} */
const oneOf =
  (...allowed) =>
  (value) =>
    allowed.includes(value);
/** @param {unknown} value */
const number = (value) => typeof value === "number";
/** Plotly reads tags and entities in a text. @param {unknown} value */
const words = (value) => typeof value === "string" && !/[<&]/.test(value);
/** @param {unknown} list */
const numbers = (list) => Array.isArray(list) && list.every((each) => number(each ?? 0));

/** @type {Rule} */
const TRACE = {
  type: oneOf("scatter"),
  mode: oneOf("lines", "markers"),
  x: numbers,
  y: numbers,
  line: { color: words, width: number, dash: oneOf(...Object.keys(DASHES)), shape: oneOf("vh") },
  marker: { color: words, size: number, opacity: number },
  name: anything,
  meta: anything,
  showlegend: anything,
};

/** @type {Rule} */
const AXIS = {
  title: { text: words, standoff: number },
  range: numbers,
  dtick: number,
  tickvals: numbers,
  ticktext: (texts) => texts.every(words),
  tickformat: oneOf(".0%"),
  showticklabels: anything,
  gridcolor: words,
  fixedrange: anything,
  automargin: oneOf(false),
  zeroline: oneOf(false),
};

/** @type {Rule} */
const LAYOUT = {
  xaxis: AXIS,
  yaxis: AXIS,
  margin: anything,
  font: { color: words, size: number },
  paper_bgcolor: words,
  plot_bgcolor: words,
  showlegend: oneOf(false),
};

/** @param {any} value @param {Rule | undefined} rule @returns {boolean} */
function obeys(value, rule) {
  if (typeof rule !== "object") return rule?.(value) ?? false;
  return Object.entries(value).every(([key, part]) => obeys(part, rule[key]));
}

/** Nothing is left to plotly's defaults. @param {Trace} trace */
const isSpeltOut = ({ mode, x, y, line, marker }) =>
  Boolean(x && y && mode && (mode === "lines" ? line : marker)?.color);

/** @param {Figure} figure */
export const isPlain = ({ data, layout }) =>
  obeys(layout, LAYOUT) &&
  layout.plot_bgcolor === layout.paper_bgcolor &&
  data.every((trace) => obeys(trace, TRACE) && isSpeltOut(trace));
