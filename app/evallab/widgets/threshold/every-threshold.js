// The rates at every threshold, as a chart and as a table. Both move the threshold.

import { ratesChart } from "./charts.js";
import { Line } from "./line.js";
import { tickTable } from "./tick-table.js";

/** @type {Build<import("./line.js").Data, import("./line.js").Bulk>} */
export default function build(root, data, host) {
  const line = Line.shared(data, host);
  const [chart, table] = [
    ratesChart(line, host.bulk, host.signal),
    tickTable(line, host.bulk.rates),
  ];
  root.append(chart.element, table.element);
  line.lead([chart, table], host.signal);
  return {};
}
