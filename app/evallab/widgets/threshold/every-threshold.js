// The rates at every threshold, as a chart and as a table. Both move the threshold.

import { chart, legend } from "../chart/chart.js";
import { button } from "../controls/controls.js";
import { CELLS, names, rates } from "../core/definitions.js";
import { box, el } from "../core/dom.js";
import { following } from "../core/following.js";
import { clamp } from "../core/numbers.js";
import { rateText } from "../core/statistics.js";
import { table } from "../core/table.js";
import { term } from "../matrix/matrix.js";
import { SharedThreshold } from "./shared-threshold.js";

/** @import { Bulk, Data, ThresholdState } from "./shared-threshold.js" */

/** @param {SharedThreshold} shared @param {Host<Bulk>} host */
function ratesChart(shared, { bulk, signal }) {
  const sweep = shared.table;
  const plot = chart(bulk.ratesFigure, {
    title: "Metrics by threshold",
    description: "The metrics at each threshold. The next table gives their values.",
    part: "rates",
    signal,
    aside: legend(bulk.rates.map((key) => names[key])),
  });
  plot.onDrag({
    onGrab: shared.grab,
    onMove: (x) => shared.move(sweep.stopAt(sweep.along(sweep.shown(x)))),
    onRelease: shared.release,
  });
  const mark = plot.mark("upright");
  return {
    element: box("rates-chart", plot.element),
    /** @param {ThresholdState} state */
    show: ({ threshold }) =>
      plot.place(mark, sweep.shown(clamp(threshold, sweep.low, sweep.high)), 0.5),
  };
}

/** The counts and rates at each round threshold: 0, 0.1, … 1 for probabilities. @param {SharedThreshold} shared @param {string[]} keys */
function tickTable(shared, keys) {
  const sweep = shared.table;
  const { ticks } = sweep.data;
  const rows = ticks.map((tick) => {
    const counts = sweep.counts(/** @type {SweepRow} */ (sweep.row(tick)));
    const jump = button(String(sweep.shown(tick)), () => shared.jump(tick), "quiet");
    const values = keys.map((key) =>
      el("span", { "data-covers": key, class: "value" }, rateText(rates[key], counts)),
    );
    return [jump, ...CELLS.map((cell) => counts[cell]), ...values];
  });
  const heads = ["Threshold", ...CELLS.map((cell) => term(cell)), ...keys.map((key) => names[key])];
  const element = table("Counts and metrics at some thresholds", heads, rows);
  element.classList.add("tick-table");
  element.dataset.part = "table";
  const tableRows = [...element.querySelectorAll("tbody tr")];
  return {
    element,
    /** @param {ThresholdState} state */
    show({ threshold }) {
      for (const [i, row] of tableRows.entries()) {
        if (ticks[i] === threshold) row.setAttribute("aria-current", "true");
        else row.removeAttribute("aria-current");
      }
    },
  };
}

/** @type {Build<Data, Bulk>} */
function build(root, data, host) {
  const shared = SharedThreshold.of(data, host);
  const parts = [ratesChart(shared, host), tickTable(shared, host.bulk.rates)];
  root.append(...parts.map(({ element }) => element));
  shared.showIn(parts, host.signal);
  return {};
}

export default following("every-threshold", build);
