// What the draws have given so far: the latest ones, the count of each outcome, the running frequency.

import { chart, legend } from "../../widgets/chart/chart.js";
import { notation } from "../../widgets/core/definitions.js";
import { coveredBy, el, percent } from "../../widgets/core/dom.js";
import { decimal, grouped } from "../../widgets/core/numbers.js";
import { runningFrequency, total } from "../../widgets/core/statistics.js";
import { table } from "../../widgets/core/table.js";

/** @typedef {import("./sampling.js").Bulk} Bulk */
/** @typedef {import("./sampling.js").Watched} Watched */

const LATEST = 30;
/** Past this many draws, the curve skips points that no screen could tell apart. */
const FINEST = 300;

/** @param {string[]} outcomes @param {number} i @param {Watched} event */
function token(outcomes, i, { wanted, given }) {
  const outcome = outcomes[i];
  const symbol = notation().symbols[outcome];
  const role = wanted.includes(i) ? "top" : given.includes(i) ? "bottom" : "out";
  const attributes = { class: "token", "data-role": role, "data-kind": symbol && outcome };
  return el("span", attributes, symbol ?? outcome[0].toUpperCase());
}

/** @param {Bulk} bulk @param {Watched} event @param {number[]} drawn */
export function latestDraws({ outcomes }, event, drawn) {
  const latest = drawn.slice(-LATEST).reverse();
  const spoken = latest.map((i) => outcomes[i]).join(", ") || "none";
  return el(
    "div",
    { class: "latest", role: "img", "aria-label": `Latest draws, newest first: ${spoken}.` },
    el("span", { class: "note" }, drawn.length ? "Newest first" : "Nothing drawn yet"),
    latest.map((i) => token(outcomes, i, event)),
  );
}

/** A bar for the frequency, with a mark at the probability. @param {number} frequency @param {number} probability */
const gauge = (frequency, probability) =>
  el(
    "span",
    { class: "gauge", "aria-hidden": "true", "data-covers": "probability frequency" },
    el("span", { style: `width: ${percent(frequency || 0)}` }),
    el("span", { class: "aim", style: `left: ${percent(probability)}` }),
  );

/** Lists each outcome. Those that a condition leaves share the whole probability. @param {Bulk} bulk @param {Watched} event @param {number[]} times */
export function outcomeTable({ outcomes, ways }, event, times) {
  const [tries, allWays] = [total(event.given, times), total(event.given, ways)];
  const rows = outcomes.map((_, i) => {
    const isLeft = event.given.includes(i);
    const bar = isLeft && allWays > 0 && gauge(times[i] / tries, ways[i] / allWays);
    return [
      token(outcomes, i, event),
      grouped(times[i]),
      [bar, coveredBy("frequency", isLeft && tries ? decimal(times[i], tries) : "–")],
      coveredBy("probability", isLeft ? decimal(ways[i], allWays) : "not counted"),
    ];
  });
  return table("Outcomes", ["Outcome", "Times", "Frequency", "Probability"], rows);
}

/** @param {Bulk} bulk @param {AbortSignal} signal */
export function frequencyChart({ draws, figure }, signal) {
  const aside = legend(["Frequency", "Probability"]);
  const plot = chart(figure, { title: "Frequency so far", signal, aside, part: "curve" });
  plot.element.dataset.covers = "probability frequency";
  const [level, curve] = ["level", "stroke"].map(plot.shape);
  const point = plot.mark();
  return {
    element: plot.element,
    onDrag: plot.onDrag,
    describe: plot.describe,
    /** @param {number[]} drawn @param {Watched} event @param {number} probability NaN if undefined. */
    show(drawn, event, probability) {
      /** @type {[number, number][]} */
      const points = [];
      runningFrequency(drawn, event).forEach((frequency, i) => {
        const n = i + 1;
        const isKept = n === drawn.length || n % Math.ceil(n / FINEST) === 0;
        if (isKept && !Number.isNaN(frequency)) points.push([Math.log10(n), frequency]);
      });
      curve.setAttribute("d", plot.path(points));
      const across = `M${plot.x(0)},${plot.y(probability)}H${plot.x(Math.log10(draws.length))}`;
      level.setAttribute("d", Number.isNaN(probability) ? "" : across);
      plot.place(point, ...(points.at(-1) ?? [Number.NaN, Number.NaN]));
    },
  };
}
