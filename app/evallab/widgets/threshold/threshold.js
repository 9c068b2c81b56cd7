// Drag a threshold over scored items, and watch every number and both curves follow.

import { el } from "../core/dom.js";
import { matrix } from "../matrix/matrix.js";
import { strip } from "../strip/strip.js";
import { workedRates } from "../worked/worked.js";
import { curves } from "./charts.js";
import { crossingItems } from "./items.js";
import { Line } from "./line.js";
import { toolbar } from "./toolbar.js";

/** @typedef {import("./line.js").Moment} Moment */

const BACKWARDS =
  "AUC is below 0.5: these scores rank the wrong way round. Perhaps the other class is the positive one, or lower scores mean positive.";

/** @param {{element: Element, show: (counts: Counts) => void}} part */
const onCounts = ({ element, show }) => ({
  element,
  show: (/** @type {Moment} */ { counts }) => show(counts),
});

/** @param {NonNullable<Host["href"]>} href @param {Classes} classes */
function matrixOpener(href, classes) {
  const element = el("a", { class: "button quiet" }, "Open this matrix");
  return onCounts({
    element,
    show: (counts) => element.setAttribute("href", href("matrix", { ...counts, ...classes })),
  });
}

/** @type {Build<import("./line.js").Data, import("./line.js").Bulk>} */
export default function build(root, first, host) {
  const { classes, rates } = host.bulk;
  const charts = curves(host.bulk, host.signal);
  const results = [onCounts(matrix(classes)), onCounts(workedRates(rates)), ...charts];
  /** @param {{element: Element}[]} parts */
  const elements = (parts) => parts.map(({ element }) => element);
  const below = root.appendChild(el("div", { class: "results" }, elements(results)));
  /** @type {Line} */
  let line;
  let life = new AbortController();

  /** @param {import("./line.js").Data} data @param {import("./line.js").Bulk} bulk */
  function renew(data, bulk) {
    life.abort();
    life = new AbortController();
    line = Line.shared(data, { ...host, bulk });
    line.threshold = data.row.t;
    line.learn(data);

    const items = strip(line.table, {
      classes,
      magnified: data.magnified,
      onMagnify: (now) => host.remember({ magnify: now ? 1 : null }),
      onGrab: line.grab,
      onMove: line.move,
      onRelease: line.release,
    });
    const crossing = line.items.texts ? [crossingItems(line, classes)] : [];
    const tools = toolbar(line, bulk.best, life.signal);
    const opener = host.href ? [matrixOpener(host.href, classes)] : [];
    tools.element.append(...elements(opener));
    for (const chart of charts) chart.renew(line, bulk);
    while (below.previousSibling) below.previousSibling.remove();
    if (bulk.backwards)
      below.before(el("p", { class: "notice", "data-covers": "roc_auc" }, BACKWARDS));
    below.before(...elements([items, ...crossing, tools]));
    line.lead(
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
  renew(first, host.bulk);
  return { update: (reply) => line.learn(reply), renew };
}
