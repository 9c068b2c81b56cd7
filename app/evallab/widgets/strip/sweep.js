// Looks thresholds up in the table that Python sent (sweep_table.py).
// Thresholds are on the sweep's scale, where higher means positive; `sign` turns them for display.

import { clamp, firstAtLeast } from "../core/numbers.js";
import { countsFrom } from "../core/statistics.js";

export class SweepTable {
  /** Rows that Python computed on request. @type {Map<number, SweepRow>} */
  #extra = new Map();

  /** @param {SweepData} data */
  constructor(data) {
    this.data = data;
    this.low = data.ticks[0];
    this.high = data.ticks[data.ticks.length - 1];
    /** For a field that takes a threshold. An iPhone's decimal keypad has no minus. */
    this.keypad = data.ticks.some((tick) => this.shown(tick) < 0) ? "text" : "decimal";
  }

  /** @param {SweepRow} row */
  addRow(row) {
    this.#extra.set(row.t, row);
  }

  /** @param {number} index @returns {SweepRow} */
  rowAt(index) {
    const { t, tp, fp } = this.data.rows;
    return { t: t[index], tp: tp[index], fp: fp[index] };
  }

  /** The row for a threshold, or null where only Python can tell. @param {number} threshold */
  row(threshold) {
    const { t } = this.data.rows;
    const index = Math.min(firstAtLeast(t, threshold), t.length - 1);
    const outside = threshold < t[0] || threshold > t[index];
    const known = this.data.complete || outside || t[index] === threshold;
    return known ? this.rowAt(index) : (this.#extra.get(threshold) ?? null);
  }

  /** @param {SweepRow} row @returns {Counts} */
  counts(row) {
    return countsFrom(row, this.data);
  }

  /** How far along the axis a score lies, from 0 to 1. @param {number} score */
  along(score) {
    return clamp((score - this.low) / (this.high - this.low), 0, 1);
  }

  /** The stop nearest to a place on the axis. @param {number} share */
  stopAt(share) {
    const { stops } = this.data;
    const last = stops.indexOf(this.high);
    return stops[clamp(Math.round(share * last), 0, stops.length - 1)];
  }

  /** The stop so many stops away, from a threshold that may lie between two. @param {number} threshold @param {number} by */
  stepped(threshold, by) {
    const { stops } = this.data;
    const above = firstAtLeast(stops, threshold);
    const from = stops[above] === threshold || by < 0 ? above : above - 1;
    return stops[clamp(from + by, 0, stops.length - 1)];
  }

  /** A threshold or score as the user knows it. @param {number} value */
  shown(value) {
    return value * this.data.sign + 0;
  }
}
