// Drag a threshold over scored items, and watch every number and both curves follow.

import { box, el, fill } from "../core/dom.js";
import { following } from "../core/following.js";
import { matrix } from "../matrix/matrix.js";
import { strip } from "../strip/strip.js";
import { workedRates } from "../worked/worked.js";
import { prCurve, rocCurve } from "./curves.js";
import { crossingItems } from "./items.js";
import { SharedThreshold } from "./shared-threshold.js";
import { player, setters } from "./toolbar.js";

/** @import { Bulk, Data, ThresholdState } from "./shared-threshold.js" */

const BACKWARDS =
  "AUC is below 0.5, so negative items usually rank above positive items. Maybe the other class should be the positive class. Or maybe a low score means positive.";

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

/**
 * A narrow view has room for only the results beside the ROC curve, so their working is repeated
 * below. It is built and updated only while the stylesheet shows it.
 * @param {string[]} keys
 */
function repeatedWorking(keys) {
  const element = box("working");
  /** @type {ReturnType<typeof workedRates> | undefined} */
  let rows;
  /** @type {Counts | undefined} */
  let last;
  function follow() {
    if (Boolean(rows) === element.clientWidth > 0) return;
    rows = rows ? undefined : workedRates(keys);
    fill(element, rows?.element);
    // The results above are the parts and the metrics that a link names.
    for (const node of element.querySelectorAll("[data-part]")) node.removeAttribute("data-part");
    for (const value of element.querySelectorAll("[data-metric]")) {
      value.setAttribute("data-covers", value.getAttribute("data-metric") ?? "");
      value.removeAttribute("data-metric");
    }
    if (last) rows?.show(last);
  }
  new ResizeObserver(() => requestAnimationFrame(follow)).observe(element);
  return onCounts({
    element,
    show(counts) {
      last = counts;
      rows?.show(counts);
    },
  });
}

/** @param {HTMLElement} root @param {Data} first @param {Host<Bulk>} host */
function build(root, first, host) {
  const { classes, rates } = host.bulk;
  const charts = [rocCurve, prCurve].map((curve) => curve(host.bulk, host.signal));
  const numbers = [matrix(classes), workedRates(rates)].map(onCounts);
  const results = [...numbers, ...charts, repeatedWorking(rates)];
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
    const crossing = shared.items.texts ? [crossingItems(shared, classes)] : [];
    const tools = setters(shared, bulk.best);
    const opener = host.href ? [matrixOpener(host.href, classes)] : [];
    tools.element.append(...elements(opener));
    for (const chart of charts) chart.setData(shared, bulk);
    while (below.previousSibling) below.previousSibling.remove();
    if (bulk.backwards)
      below.before(el("p", { class: "notice", "data-covers": "roc_auc" }, BACKWARDS));
    const toolbar = box("row toolbar", player(shared, life.signal), tools.element);
    below.before(...elements([items, ...crossing]), toolbar);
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
