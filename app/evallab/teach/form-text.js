// Keeps the form and the sheet's text in sync. Python makes each change in the text, and until it
// has, the change is kept with the draft.

import { RequestError } from "../api/client.js";
import { runJob } from "../api/jobs.js";

const PAUSE_MS = 150;
const RETRY_MS = 2000;
const MOST_AT_ONCE = 200;

/** @param {any} table @param {Teach.Change} change */
function make(table, { place, value }) {
  const holder = place.slice(0, -1).reduce((inner, step) => inner[step], table);
  const last = place[place.length - 1];
  if (value !== null) holder[last] = structuredClone(value);
  else if (Array.isArray(holder)) holder.splice(Number(last), 1);
  else delete holder[last];
}

/** @param {Teach.Place} one @param {Teach.Place} other */
const isBeside = (one, other) =>
  typeof one.at(-1) === "string" && String(one.slice(0, -1)) === String(other.slice(0, -1));

/** Fires "change" when the form must be drawn afresh. */
export class FormText extends EventTarget {
  /** The parsed sheet, with every change made. @type {any} */
  table = null;
  problem = "";
  isShown = false;
  /** The draft as this form last read or wrote it. */
  known = "";
  /** Counts the times that something else has changed the sheet. */
  generation = 0;
  /** How many changes are on their way. */
  sent = 0;
  timer = 0;
  requests = Promise.resolve();

  /** @param {import("./open-sheet.js").OpenSheet} sheet @param {AbortSignal} signal */
  constructor(sheet, signal) {
    super();
    this.sheet = sheet;
    this.signal = signal;
    document.addEventListener("visibilitychange", () => this.follow(), { signal });
  }

  get changes() {
    return this.sheet.source?.changes ?? [];
  }

  follow() {
    const state = JSON.stringify([this.sheet.source?.text, this.changes]);
    if (state !== this.known) {
      [this.known, this.table, this.problem] = [state, null, ""];
      this.generation++;
      this.dispatchEvent(new Event("change"));
    }
    const isDue = this.changes.length > 0 || (this.isShown && !this.table && !this.problem);
    if (isDue && !document.hidden) this.later(this.table ? PAUSE_MS : 0);
  }

  /** @param {number} pause */
  later(pause) {
    clearTimeout(this.timer);
    if (!this.signal.aborted) this.timer = setTimeout(() => this.applyChanges(), pause);
  }

  /** @param {string} text @param {Teach.Change[]} changes */
  keep(text, changes) {
    this.known = JSON.stringify([text, changes]);
    this.sheet.edit({ text, changes });
  }

  /** @param {Teach.Place} place @param {unknown} value Null removes it. */
  set(place, value) {
    // Among the last unsent changes to one table's keys, a new value replaces the old.
    const fixed = this.changes.findLastIndex(
      (each, n) => n < this.sent || !isBeside(each.place, place),
    );
    const changes = this.changes.filter(
      (each, n) => n <= fixed || each.place.at(-1) !== place.at(-1),
    );
    make(this.table, { place, value });
    this.keep(this.sheet.source?.text ?? "", [...changes, { place, value }]);
  }

  /** Resolves to whether the text now holds every change. */
  async applyChanges() {
    this.requests = this.requests.then(() => this.exchange());
    await this.requests;
    return !this.changes.length;
  }

  async exchange() {
    const { generation, sheet } = this;
    const changes = this.changes.slice(0, MOST_AT_ONCE);
    if (!sheet.source || !(changes.length || (this.isShown && !this.table))) return;
    this.sent = changes.length;
    const body = { text: sheet.source.text, changes: JSON.stringify(changes) };
    const reply = await runJob("teach/form", body, this.signal).catch((error) => error);
    this.sent = 0;
    if (generation !== this.generation || this.signal.aborted) return;
    const rest = this.changes.slice(changes.length);
    if (!(reply instanceof RequestError)) {
      if (changes.length) this.keep(reply.text, rest);
      if (this.table) return;
      for (const change of rest) make(reply.table, change);
      [this.table, this.problem] = [reply.table, ""];
    } else if (reply.status === 0 || reply.status >= 500) {
      this.later(RETRY_MS);
      if (this.table) return;
      this.problem = "The form will open when the server answers. You can edit under Text now.";
    } else if (changes.length) {
      // The form goes back to what the text says.
      this.table = null;
      this.keep(sheet.source.text, []);
      sheet.refuse(reply.message);
    } else this.problem = reply.message;
    this.dispatchEvent(new Event("change"));
  }
}
