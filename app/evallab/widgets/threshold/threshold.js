// Drag a threshold over scored items, and watch every number and both curves follow.

import { el, fill } from "../core/dom.js";
import { following } from "../core/following.js";
import { matrix } from "../matrix/matrix.js";
import { strip } from "../strip/strip.js";
import { workedRates } from "../worked/worked.js";
import { prCurve, rocCurve } from "./charts.js";
import { crossingItems } from "./items.js";
import { SharedThreshold } from "./shared-threshold.js";
import { toolbar } from "./toolbar.js";

/** @typedef {import("./shared-threshold.js").ThresholdState} ThresholdState */

const BACKWARDS =
  "AUC is below 0.5: these scores rank the wrong way round. Perhaps the other class is the positive one, or lower scores mean positive.";

/** @param {{element: Element, show: (counts: Counts) => void}} part */
const onCounts = ({ element, show }) => ({
  element,
  show: (/** @type {ThresholdState} */ { counts }) => show(counts),
});

/** @param {NonNullable<Host["href"]>} href @param {Classes} classes */
function matrixOpener(href, classes) {
  const element = el("a", { class: "button quiet" }, "Open this matrix");
  return onCounts({
    element,
    show: (counts) => element.setAttribute("href", href("matrix", { ...counts, ...classes })),
  });
}

/** @type {Build<import("./shared-threshold.js").Data, import("./shared-threshold.js").Bulk>} */
function build(root, data, host) {
  const { bulk, signal } = host;
  const { classes } = bulk;
  const shared = SharedThreshold.of(data, host);
  shared.threshold = data.row.t;
  shared.learn(data);

  const items = strip(shared.table, {
    classes,
    magnified: data.magnified,
    onMagnify: (now) => host.remember({ magnify: now ? 1 : null }),
    onGrab: shared.grab,
    onMove: shared.move,
    onRelease: shared.release,
  });
  const crossing = shared.items.texts ? [crossingItems(shared, classes)] : [];
  const tools = toolbar(shared, bulk.best, signal);
  const opener = host.href ? [matrixOpener(host.href, classes)] : [];
  const results = [
    onCounts(matrix(classes)),
    onCounts(workedRates(bulk.rates)),
    rocCurve(shared, bulk, signal),
    prCurve(shared, bulk, signal),
  ];

  /** @param {{element: Element}[]} parts */
  const elements = (parts) => parts.map(({ element }) => element);
  tools.element.append(...elements(opener));
  fill(
    root,
    bulk.backwards && el("p", { class: "notice", "data-covers": "roc_auc" }, BACKWARDS),
    elements([items, ...crossing, tools]),
    el("div", { class: "results" }, elements(results)),
  );
  shared.showIn(
    [
      { element: items.element, show: ({ threshold, counts }) => items.show(threshold, counts) },
      tools,
      ...crossing,
      ...opener,
      ...results,
    ],
    signal,
  );
  return { update: (reply) => shared.learn(reply) };
}

export default following("threshold", build);
