// The threshold that the widgets of one system share. Each follows it, and any may move it.

import { deferOffScreen } from "../core/frame-timing.js";
import { firstAtLeast, nearest } from "../core/numbers.js";
import { SweepTable } from "../strip/sweep.js";

/**
 * @typedef {object} Data What holds at one threshold (data.py).
 * @property {SweepRow} row
 * @property {number} [t] Another threshold to start at, where no Python has answered the link.
 * @property {Items | null} items
 * @property {boolean} magnified
 *
 * @typedef {object} Bulk
 * @property {SweepData} sweep
 * @property {Classes} classes
 * @property {string[]} rates
 * @property {Shown} auc
 * @property {boolean} backwards
 * @property {Shown} averagePrecision
 * @property {{label: string, row: SweepRow}[]} best
 * @property {Figure} rocFigure
 * @property {Figure} prFigure
 * @property {Figure} ratesFigure
 *
 * @typedef {object} ThresholdState
 * @property {number} threshold
 * @property {Counts} counts
 * @property {number | null} cut The first flagged of `shared.items`; null if Python must pick others.
 */

/** @type {WeakMap<Bulk, SharedThreshold>} */
const byBulk = new WeakMap();

export class SharedThreshold {
  /** @type {Set<(state: ThresholdState | null) => void>} */
  #listeners = new Set();
  /** The threshold that Python picked the items for, of a set too large to send whole. */
  #pickedFor = Number.NaN;

  /** @param {Data} data @param {Host<Bulk>} host */
  constructor(data, { bulk, remember, withoutPython }) {
    this.withoutPython = withoutPython;
    this.table = new SweepTable(bulk.sweep);
    this.threshold = data.t ?? data.row.t;
    this.items = /** @type {Items} */ (bulk.sweep.items ?? data.items);
    this.release = () => remember({ t: this.table.shown(this.threshold) });
    for (const { row } of bulk.best) this.table.addRow(row);
    this.receive(data);
  }

  /** @param {Data} data @param {Host<Bulk>} host */
  static of(data, host) {
    const shared = byBulk.get(host.bulk) ?? new SharedThreshold(data, host);
    byBulk.set(host.bulk, shared);
    return shared;
  }

  /** Null where only Python can tell. @returns {ThresholdState | null} */
  get state() {
    const { table, threshold } = this;
    const row = table.row(threshold);
    const hasItems = table.data.items || threshold === this.#pickedFor;
    const cut = hasItems ? firstAtLeast(this.items.scores, threshold) : null;
    return row && { threshold, counts: table.counts(row), cut };
  }

  /**
   * Has the parts show each move, and greys them out while the counts are unknown.
   * @param {{element: Element, show: (state: ThresholdState) => void, waits?: (state: ThresholdState | null) => boolean}[]} parts @param {AbortSignal} signal
   */
  showIn(parts, signal) {
    const whenInView = parts.map(({ element }) => deferOffScreen(element, signal));
    /** @param {ThresholdState | null} state */
    const follow = (state) => {
      parts.forEach(({ element, show, waits }, i) => {
        whenInView[i](() => {
          element.classList.toggle("pending", waits?.(state) ?? !state);
          if (state) show(state);
        });
      });
    };
    this.#listeners.add(follow);
    signal.addEventListener("abort", () => this.#listeners.delete(follow));
    follow(this.state);
  }

  /** Takes in Python's reply, which may be about an earlier threshold. @param {Data} data */
  receive({ row, items }) {
    this.table.addRow(row);
    if (row.t !== this.threshold) return;
    if (items) [this.items, this.#pickedFor] = [items, row.t];
    this.move(row.t);
  }

  /** Itself, unless its counts would never come: then the nearest with a row. @param {number} threshold */
  usable(threshold) {
    const { t } = this.table.data.rows;
    return this.withoutPython && !this.table.row(threshold) ? t[nearest(t, threshold)] : threshold;
  }

  /** Shows it at once; `release` has the host remember it. */
  move = (/** @type {number} */ threshold) => {
    this.threshold = threshold;
    const { state } = this;
    for (const follow of this.#listeners) follow(state);
  };

  /** Returns how to put it back. */
  grab = () => this.move.bind(null, this.threshold);

  /** @param {number} threshold */
  jump(threshold) {
    this.move(threshold);
    this.release();
  }
}
