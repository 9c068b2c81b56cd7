// Edit a confusion matrix, and watch its metrics and its point in ROC space.

import { chart } from "../chart/chart.js";
import { button, presets } from "../controls/controls.js";
import { cellInputs } from "../controls/count-input.js";
import { hiddenMetrics, onCoverChange } from "../core/covers.js";
import { CELLS, rates } from "../core/definitions.js";
import { box, el, fill, write } from "../core/dom.js";
import { rateText, share } from "../core/statistics.js";
import { itemPicture } from "../item_picture/item-picture.js";
import { matrix } from "../matrix/matrix.js";
import { readout, workedRates } from "../worked/worked.js";
import { classNames, shownNames } from "./class-names.js";

/**
 * @typedef {object} Data
 * @property {Counts} counts
 * @property {Classes | null} classes
 * @property {number} most
 * @property {string[]} inView The metrics that are not under More metrics.
 * @property {boolean} more
 * @property {string} computed The metrics that Python works out, as HTML.
 * @property {Counts[]} pins
 * @property {number} mostPins
 * @property {Shown} area
 * @property {Record<string, Counts>} presets
 * @property {Figure} figure
 */

/** @param {Counts} counts */
const asText = (counts) => CELLS.map((cell) => counts[cell]).join(".");
/** @param {Counts} counts @returns {[number, number]} */
const rocPoint = (counts) => [share(rates.fpr, counts), share(rates.recall, counts)];
/** @param {Counts} counts */
const rocText = (counts) => `(${rateText(rates.fpr, counts)}, ${rateText(rates.recall, counts)})`;

/** The matrix as a point, with the pinned points and the area under them. @param {Data} data @param {Host} host */
function rocSpace(data, { signal, remember, withoutPython }) {
  let { pins, counts } = data;
  const where = el("span", { class: "note", "data-covers": "fpr recall" });
  const plot = chart(data.figure, { title: "ROC space", signal, aside: where, part: "roc" });
  const [shade, outline] = ["area", "stroke"].map(plot.shape);
  const point = plot.mark();
  // Its place is those two rates, and a pin may lie right under it.
  plot.overlay.dataset.covers = "fpr recall";
  const pinMarks = Array.from({ length: data.mostPins }, (_, i) =>
    plot.mark("point pinned", String(i + 1)),
  );
  const area = readout("pinned_area", "Area under these points", data.area);
  Object.assign(area.element.dataset, { waits: "pins", part: "pinned_area" });
  const caveat = el("p", { class: "note" });
  const pin = button("Pin this point", () => setPins([...pins, { ...counts }]));
  const clear = button("Clear pins", () => setPins([]), "quiet");
  const buttons = el("div", { class: "row pins", "data-part": "pins" }, pin, clear);
  const pinsText = () => pins.map(asText).join("_");

  /** @param {Counts[]} next */
  function setPins(next) {
    pins = next;
    remember({ pins: pinsText() || null });
    show(counts);
  }

  /** @param {Counts} now */
  function show(now) {
    counts = now;
    const [x, y] = rocPoint(counts);
    plot.place(point, x, y);
    write(
      where,
      Number.isNaN(x + y)
        ? "No point, because one class has no items"
        : `(FPR, TPR) = ${rocText(counts)}`,
    );
    const points = pins.map(rocPoint);
    pinMarks.forEach((mark, i) => {
      plot.place(mark, ...(points[i] ?? [Number.NaN, Number.NaN]));
    });
    const curve = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
    outline.setAttribute("d", pins.length ? plot.path([[0, 0], ...curve, [1, 1]]) : "");
    shade.setAttribute("d", pins.length ? plot.path([[0, 0], ...curve, [1, 1], [1, 0]]) : "");
    const isPinned = pins.some((each) => asText(each) === asText(counts));
    pin.disabled = Number.isNaN(x + y) || isPinned || pins.length >= data.mostPins;
    clear.hidden = !pins.length;
    area.element.hidden = !pins.length || Boolean(withoutPython);
    write(
      caveat,
      area.element.hidden
        ? "Each matrix is one point. To build a curve, pin one point for each threshold."
        : "This area is not the system's AUC. The AUC needs the points of all thresholds.",
    );
    plot.describe(
      `ROC space. This matrix: ${where.textContent}. Pinned: ${pins.map(rocText).join(", ") || "none"}.`,
    );
  }

  return {
    element: box("roc-space", plot.element, box("stack", buttons, area.element, caveat)),
    show,
    /** @param {Data} reply */
    update: (reply) => area.show(reply.area),
  };
}

/** @type {Build<Data>} */
export default function build(root, data, host) {
  const { remember } = host;
  let counts = { ...data.counts };
  const inputs = cellInputs(data.most, (changed) => edit({ ...counts, ...changed }));
  const names = data.classes ?? { positive: "", negative: "" };
  /** @param {Classes} classes */
  const tableFor = (classes) => matrix(shownNames(classes), inputs.elementOf);
  let table = tableFor(names);
  const main = workedRates(data.inView);
  const others = workedRates(Object.keys(rates).filter((key) => !data.inView.includes(key)));
  const computed = el("div", { "data-waits": CELLS.join(" ") });
  computed.innerHTML = data.computed;
  const picture = itemPicture();
  const roc = rocSpace(data, host);
  const examples = presets("Examples", data.presets, (preset) => {
    inputs.set(preset);
    edit({ ...preset });
  });
  examples.element.dataset.part = "examples";
  const more = el(
    "details",
    {
      class: "more",
      open: data.more,
      "data-part-group": true,
      ontoggle: () => remember({ more: more.open ? 1 : null }),
    },
    el("summary", {}, "More metrics"),
    box("columns", others.element, !host.withoutPython && computed),
  );

  function show() {
    for (const part of [table, main, others, picture, roc]) part.show(counts);
    // A name such as Perfect tells the values.
    examples.mark((preset) => !hiddenMetrics.size && asText(preset) === asText(counts));
  }
  onCoverChange(root, show);

  /** @param {Counts} next */
  function edit(next) {
    counts = next;
    show();
    remember(counts);
  }

  /** @param {Classes} typed */
  function rename(typed) {
    const old = table.element;
    table = tableFor(typed);
    old.replaceWith(table.element);
    show();
    remember({ positive: typed.positive || null, negative: typed.negative || null });
  }

  fill(
    root,
    examples.element,
    box("workbench", table.element, main.element, roc.element, picture.element),
    // In a view, the caller names them.
    host.href && classNames(names, rename),
    more,
  );
  inputs.set(counts);
  show();

  return {
    update(reply) {
      computed.innerHTML = reply.computed;
      roc.update(reply);
    },
  };
}
