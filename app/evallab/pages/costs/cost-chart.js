// The total cost at every threshold, split into what misses and false alarms cost.

import { chart } from "../../widgets/chart/chart.js";
import { box, el, percent, svg, write } from "../../widgets/core/dom.js";
import { clamp, grouped } from "../../widgets/core/numbers.js";
import { weigh } from "../../widgets/core/statistics.js";
import { term } from "../../widgets/matrix/matrix.js";

/** @typedef {{fn: number, fp: number}} Prices */

const QUARTERS = [0, 1, 2, 3, 4];

/** A round top for the axis, with four whole steps. @param {number} least */
function roundTop(least) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(least / 4, 1)));
  return 4 * unit * ([1, 2, 3, 4, 5, 6, 8].find((times) => 4 * unit * times >= least) ?? 10);
}

/** @param {number} cost */
const compact = (cost) =>
  cost.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });

/** @param {import("../../widgets/strip/sweep.js").SweepTable} table @param {Figure} figure @param {AbortSignal} signal */
export function costChart(table, figure, signal) {
  const aside = el("span", { class: "note" }, "ring: the cheapest threshold");
  const plot = chart(figure, { title: "Total cost", part: "curve", signal, aside });
  plot.element.classList.add("cost-chart");
  plot.element.dataset.covers = "cost cheapest_threshold";
  const [alarms, misses] = ["fp", "fn"].map((kind) =>
    plot.shapes.appendChild(svg("path", { class: "share", "data-kind": kind })),
  );
  const total = plot.shape("stroke");
  const ticks = QUARTERS.map((step) =>
    el("span", { class: "tick", style: `top: ${percent(plot.y(step / 4))}` }),
  );
  const sides = box("ends sides", term("fp", "false alarms"), term("fn", "misses"));
  const cut = el("span", { class: "cut" });
  plot.overlay.append(...ticks, sides, cut);
  const [ring, point] = [plot.mark("point pinned"), plot.mark()];
  const beyond = plot.mark("point beyond", "↑");
  const rows = table.data.rows.t.map((_, i) => table.rowAt(i));
  const [left, right] = [table.low, table.high].map((end) => table.shown(end));
  let drawn = "";

  /** A row's counts hold from the row before it up to its own threshold. @param {Weights} prices @param {number} top */
  function steps(prices, top) {
    const moves = rows.map((row) => {
      const height = plot.y(Math.min(weigh(prices, table.counts(row)) / top, 2));
      return `V${height}H${plot.x(table.shown(Math.min(row.t, table.high)))}`;
    });
    return `M${plot.x(left)},${plot.y(0)}${moves.join("")}H${plot.x(right)}`;
  }

  /** @param {number[]} costs Of every row. @param {number} top */
  function sayWhatIsCut(costs, top) {
    const [ofAll, ofNone] = [costs[0], costs[costs.length - 1]];
    const larger = Math.max(ofAll, ofNone);
    const howFar = larger > top ? `to ${grouped(larger)}` : "further";
    write(cut, Math.max(...costs) > top ? `↑ rises ${howFar}` : "");
    cut.classList.toggle("right", ofAll <= ofNone);
  }

  return {
    element: plot.element,
    onDrag: plot.onDrag,
    /** @param {Prices} prices @param {SweepRow} cheapest @param {SweepRow} shown */
    show(prices, cheapest, shown) {
      /** @param {SweepRow} row */
      const cost = (row) => weigh(prices, table.counts(row));
      // One end often costs hundreds of times the other; fitting it in would hide the minimum.
      const top = roundTop(1.5 * Math.min(cost(rows[0]), cost(rows[rows.length - 1])));
      if (drawn !== `${prices.fn}:${prices.fp}`) {
        drawn = `${prices.fn}:${prices.fp}`;
        const [both, floor] = [steps(prices, top), `V${plot.y(0)}z`];
        const lower = steps({ fn: prices.fn }, top) + floor;
        total.setAttribute("d", both.replace(/,[^V]+V/, ","));
        alarms.setAttribute("d", both + floor + lower);
        misses.setAttribute("d", lower);
        for (const step of QUARTERS) write(ticks[step], compact((top * step) / 4));
        sayWhatIsCut(rows.map(cost), top);
      }
      plot.place(ring, table.shown(cheapest.t), cost(cheapest) / top);
      const at = table.shown(clamp(shown.t, table.low, table.high));
      const inView = cost(shown) <= top;
      plot.place(point, at, inView ? cost(shown) / top : Number.NaN);
      plot.place(beyond, at, inView ? Number.NaN : 1);
      plot.describe(
        `The total cost at each threshold. The lowest cost is ${grouped(cost(cheapest))}, at the threshold ${table.shown(cheapest.t)}.`,
      );
    },
  };
}
