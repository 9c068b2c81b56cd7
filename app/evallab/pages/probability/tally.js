// What the draws have given so far: the latest ones, the count of each outcome, the running frequency.

import { chart, legend } from "../../widgets/chart/chart.js";
import { notation } from "../../widgets/core/definitions.js";
import { el, fill, percent, write } from "../../widgets/core/dom.js";
import { decimal, grouped } from "../../widgets/core/numbers.js";
import { runningFrequency } from "../../widgets/core/statistics.js";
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

/** @param {Bulk} bulk */
export function latestDraws({ outcomes }) {
  const element = el("div", { class: "latest", role: "img" });
  return {
    element,
    /** @param {number[]} drawn @param {Watched} event */
    show(drawn, event) {
      const latest = drawn.slice(-LATEST).reverse();
      fill(
        element,
        el("span", { class: "note" }, drawn.length ? "Newest first" : "Nothing drawn yet"),
        latest.map((i) => token(outcomes, i, event)),
      );
      const spoken = latest.map((i) => outcomes[i]).join(", ") || "none";
      element.setAttribute("aria-label", `Latest draws, newest first: ${spoken}.`);
    },
  };
}

/** Under a condition, the outcomes that are left share the whole probability. @param {Bulk} bulk */
export function outcomeTable({ outcomes }) {
  const rows = outcomes.map(() => {
    const [name, count, frequency, probability] = Array.from({ length: 4 }, () => el("span"));
    probability.dataset.covers = "probability";
    frequency.dataset.covers = "frequency";
    const [bar, aim] = [el("span"), el("span", { class: "aim" })];
    const gauge = el("span", { class: "gauge", "aria-hidden": "true" }, bar, aim);
    gauge.dataset.covers = "probability frequency";
    return { name, count, frequency, probability, bar, aim, gauge };
  });
  const element = table(
    "Outcomes",
    ["Outcome", "Times", "Frequency", "Probability"],
    rows.map((row) => [row.name, row.count, [row.gauge, row.frequency], row.probability]),
  );
  element.classList.add("outcomes");
  return {
    element,
    /** @param {number[]} times @param {number} tries Those that met the condition. @param {Watched} event */
    show(times, tries, event) {
      rows.forEach((row, i) => {
        const probability = event.outcomes[i];
        fill(row.name, token(outcomes, i, event));
        write(row.count, grouped(times[i]));
        write(row.frequency, probability && tries ? decimal(times[i], tries) : "–");
        write(row.probability, probability?.result ?? "ruled out");
        row.gauge.hidden = probability?.value == null;
        row.bar.style.width = percent(tries && times[i] / tries);
        row.aim.style.left = percent(probability?.value ?? 0);
      });
    },
  };
}

/** @param {Bulk} bulk @param {AbortSignal} signal */
export function frequencyChart({ draws, figure }, signal) {
  const aside = legend(["Frequency", "Probability"]);
  const plot = chart(figure, { title: "The frequency settles", description: "", signal, aside });
  plot.element.dataset.covers = "probability frequency";
  const [level, curve] = ["level", "stroke"].map(plot.shape);
  const point = plot.mark();
  return {
    element: plot.element,
    onDrag: plot.onDrag,
    describe: plot.describe,
    /** @param {number[]} drawn @param {Watched} event */
    show(drawn, event) {
      const probability = event.probability.value ?? Number.NaN;
      /** @type {[number, number][]} */
      const points = [];
      runningFrequency(drawn, event).forEach((frequency, i) => {
        const n = i + 1;
        const isKept = n === drawn.length || n % Math.ceil(n / FINEST) === 0;
        if (isKept && !Number.isNaN(frequency)) points.push([Math.log10(n), frequency]);
      });
      curve.setAttribute("d", plot.path(points));
      const across = plot.path([
        [0, probability],
        [Math.log10(draws.length), probability],
      ]);
      level.setAttribute("d", Number.isNaN(probability) ? "" : across);
      plot.place(point, ...(points.at(-1) ?? [Number.NaN, Number.NaN]));
    },
  };
}
