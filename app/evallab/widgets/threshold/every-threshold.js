// The rates at every threshold, as a chart and as a table. Both move the threshold.

import { following } from "../core/following.js";
import { ratesChart } from "./charts.js";
import { SharedThreshold } from "./shared-threshold.js";
import { tickTable } from "./tick-table.js";

/** @type {Build<import("./shared-threshold.js").Data, import("./shared-threshold.js").Bulk>} */
function build(root, data, host) {
  const shared = SharedThreshold.of(data, host);
  const [chart, table] = [
    ratesChart(shared, host.bulk, host.signal),
    tickTable(shared, host.bulk.rates),
  ];
  root.append(chart.element, table.element);
  shared.showIn([chart, table], host.signal);
  return {};
}

export default following("every-threshold", build);
