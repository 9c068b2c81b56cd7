// The counts and rates at each round threshold: 0, 0.1, … 1 for probabilities.

import { button } from "../controls/controls.js";
import { CELLS, names, rates } from "../core/definitions.js";
import { el } from "../core/dom.js";
import { rateText } from "../core/statistics.js";
import { table } from "../core/table.js";
import { term } from "../matrix/matrix.js";

/** @param {import("./shared-threshold.js").SharedThreshold} shared @param {string[]} keys */
export function tickTable(shared, keys) {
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
  const heads = ["At", ...CELLS.map((cell) => term(cell)), ...keys.map((key) => names[key])];
  const element = table("Counts and metrics at round values", heads, rows);
  element.classList.add("tick-table");
  const tableRows = element.querySelectorAll("tbody tr");
  let current = -1;
  return {
    element,
    /** @param {import("./shared-threshold.js").ThresholdState} state */
    show({ threshold }) {
      const next = ticks.indexOf(threshold);
      if (next === current) return;
      tableRows[current]?.removeAttribute("aria-current");
      tableRows[next]?.setAttribute("aria-current", "true");
      current = next;
    },
  };
}
