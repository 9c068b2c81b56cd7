// Drag a threshold over scored items, and watch every number and both curves follow.

import { el } from "../core/dom.js";
import { following } from "../core/following.js";
import { matrix } from "../matrix/matrix.js";
import { strip } from "../strip/strip.js";
import { workedRates } from "../worked/worked.js";
import { prCurve, rocCurve } from "./curves.js";
import { crossingItems } from "./items.js";
import { SharedThreshold } from "./shared-threshold.js";
import { toolbar } from "./toolbar.js";

/** @import { Bulk, Data, ThresholdState } from "./shared-threshold.js" */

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

/** @param {HTMLElement} root @param {Data} first @param {Host<Bulk>} host */
function build(root, first, host) {
  const { classes, rates } = host.bulk;
  const charts = [rocCurve, prCurve].map((curve) => curve(host.bulk, host.signal));
  const results = [onCounts(matrix(classes)), onCounts(workedRates(rates)), ...charts];
  /** @param {{element: Element}[]} parts */
  const elements = (parts) => parts.map(({ element }) => element);
  const below = root.appendChild(el("div", { class: "results" }, elements(results)));
  /** @type {SharedThreshold} */
  let shared;
  let life = new AbortController();

  // The results stay in place for other data, since building them takes several frames.
  /** @param {Data} data @param {Bulk} bulk */
  function setData(data, bulk) {
    life.abort();
    life = new AbortController();
    shared = SharedThreshold.of(data, { ...host, bulk });
    shared.threshold = data.t ?? data.row.t;
    shared.receive(data);

    const items = strip(shared.table, {
      classes,
      magnified: data.magnified,
      onMagnify: (now) => host.remember({ magnify: now ? 1 : null }),
      onGrab: shared.grab,
      onMove: shared.move,
      onRelease: shared.release,
    });
    items.element.dataset.part = "scores";
    const crossing = shared.items.texts ? [crossingItems(shared, classes)] : [];
    const tools = toolbar(shared, bulk.best, life.signal);
    const opener = host.href ? [matrixOpener(host.href, classes)] : [];
    tools.element.append(...elements(opener));
    for (const chart of charts) chart.setData(shared, bulk);
    while (below.previousSibling) below.previousSibling.remove();
    if (bulk.backwards)
      below.before(el("p", { class: "notice", "data-covers": "roc_auc" }, BACKWARDS));
    below.before(...elements([items, ...crossing, tools]));
    shared.showIn(
      [
        { element: items.element, show: ({ threshold, counts }) => items.show(threshold, counts) },
        tools,
        ...crossing,
        ...opener,
        ...results,
      ],
      life.signal,
    );
  }

  host.signal.addEventListener("abort", () => life.abort());
  setData(first, host.bulk);
  return { update: (/** @type {Data} */ reply) => shared.receive(reply), setData };
}

export default following("threshold", build);
