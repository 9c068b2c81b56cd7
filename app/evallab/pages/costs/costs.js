// Put a price on a miss and on a false alarm, and watch the cheapest threshold move.

import { slider } from "../../widgets/controls/slider.js";
import { hiddenMetrics, onCoverChange } from "../../widgets/core/covers.js";
import { box, el, equation, fill, stack, write } from "../../widgets/core/dom.js";
import { grouped } from "../../widgets/core/numbers.js";
import { weigh } from "../../widgets/core/statistics.js";
import { term } from "../../widgets/matrix/matrix.js";
import { brief, strip } from "../../widgets/strip/strip.js";
import { SweepTable } from "../../widgets/strip/sweep.js";
import { readout, workedRates } from "../../widgets/worked/worked.js";
import { costChart } from "./cost-chart.js";

/**
 * @typedef {{miss: number, alarm: number}} Prices
 *
 * @typedef {object} Data
 * @property {Classes} classes
 * @property {Prices} prices
 * @property {SweepRow} cheapest
 * @property {SweepRow | null} own
 * @property {boolean} magnified
 * @property {Record<string, string>} reasons Why one might choose these prices, by "miss:alarm".
 *
 * @typedef {object} Bulk
 * @property {SweepData} sweep
 * @property {number[]} stops
 * @property {Record<string, SweepRow>} cheapest
 * @property {Figure} figure
 */

/** @param {Prices} prices */
const priceKey = ({ miss, alarm }) => `${miss}:${alarm}`;

/** Shows the cost at the line, and the cheapest threshold. @param {SweepTable} table */
function bill(table) {
  const formula = el("span", { class: "formula" });
  const sum = el("span", { "data-covers": "cost" });
  const cost = readout("cost", "=");
  const best = readout("cheapest_threshold", "Cheapest threshold");
  const verdict = el("span", { class: "note", "data-covers": "cost cheapest_threshold" });
  const cheapestLine = equation(best.element, verdict);
  const costLine = equation(el("b", {}, "Cost"), formula, sum, cost.element);
  cheapestLine.dataset.part = "cheapest_threshold";
  costLine.dataset.part = "cost";
  return {
    element: el("div", { class: "bill", "data-part-group": true }, cheapestLine, costLine),
    /** @param {Prices} prices @param {SweepRow} cheapest @param {SweepRow} row */
    show({ miss, alarm }, cheapest, row) {
      const counts = table.counts(row);
      const [here, least] = [row, cheapest].map((each) =>
        weigh({ fn: miss, fp: alarm }, table.counts(each)),
      );
      fill(formula, ` = ${miss} × `, term("fn"), ` + ${alarm} × `, term("fp"));
      fill(sum, ` = ${miss} × `, term("fn", counts.fn), ` + ${alarm} × `, term("fp", counts.fp));
      cost.show({ result: grouped(here), reason: "" });
      const flagsAny = cheapest.tp + cheapest.fp > 0;
      best.show({
        result: flagsAny ? brief(table.shown(cheapest.t)) : "predict no positives",
        reason: "",
      });
      write(verdict, here > least ? `Your line costs ${grouped(here - least)} more.` : "");
    },
  };
}

/** @type {Build<Data, Bulk>} */
export default function build(root, data, { bulk, signal, remember, hold }) {
  const table = new SweepTable(bulk.sweep);
  const prices = { ...data.prices };
  const cheapestAt = { ...bulk.cheapest };
  /** The student's own line. Without one it follows the cheapest threshold, unless that is covered. */
  let own = data.own;

  /** @param {number} stop Every stop has a row. */
  const rowAt = (stop) => ({ .../** @type {SweepRow} */ (table.row(stop)), t: stop });
  /** @param {number} stop */
  const move = (stop) => {
    own = rowAt(stop);
    show();
  };
  const release = () => {
    remember({ ...prices, t: own && table.shown(own.t) });
    hold?.([]);
  };
  const onGrab = () => {
    const before = own;
    hold?.(["miss", "alarm", "t"]);
    return () => {
      own = before;
      hold?.([]);
      show();
    };
  };
  const items = strip(table, {
    magnified: data.magnified,
    onMagnify: (now) => remember({ magnify: now ? 1 : null }),
    classes: data.classes,
    onGrab,
    onMove: move,
    onRelease: release,
  });
  const curve = costChart(table, bulk.figure, signal);
  curve.onDrag({
    onGrab,
    onMove: (score) => move(table.stopAt(table.along(table.shown(score)))),
    onRelease: release,
  });
  const billed = bill(table);
  const rates = workedRates(["precision", "recall"]);
  const reason = el("p", { class: "note reason", "data-part": "reason" });
  /** @param {keyof Prices} key @param {string} label @param {Cell} kind */
  const price = (key, label, kind) => {
    /** @param {number} value */
    const onInput = (value) => {
      [prices[key], own] = [value, null];
      show();
    };
    const { element } = slider({
      label,
      stops: bulk.stops,
      value: prices[key],
      onGrab,
      onInput,
      onRelease: release,
    });
    Object.assign(element.dataset, { kind, part: key });
    return element;
  };

  function show() {
    const cheapest = cheapestAt[priceKey(prices)];
    // Only Python knows the answer while one price, from a link, lies between two stops.
    for (const part of [items, curve, billed, rates])
      part.element.classList.toggle("pending", !cheapest);
    write(reason, data.reasons[priceKey(prices)] ?? "");
    if (!cheapest) return;
    const row =
      own ?? (hiddenMetrics.has("cheapest_threshold") ? rowAt(table.stopAt(0.5)) : cheapest);
    items.show(row.t, table.counts(row));
    curve.show({ fn: prices.miss, fp: prices.alarm }, cheapest, row);
    billed.show(prices, cheapest, row);
    rates.show(table.counts(row));
  }

  /** @param {Data} reply */
  function update(reply) {
    cheapestAt[priceKey(reply.prices)] = reply.cheapest;
    show();
  }
  update(data);
  onCoverChange(root, show);

  const sliders = [
    price("miss", "Cost of a miss", "fn"),
    price("alarm", "Cost of a false alarm", "fp"),
  ];
  root.classList.add("two-columns");
  root.append(
    box("clipped", items.element),
    stack(
      el("div", { class: "slider-pair prices", "data-part": "prices" }, sliders),
      reason,
      billed.element,
      rates.element,
    ),
    curve.element,
  );
  return { update };
}
