// A lecturer's drafts, kept in this browser. Each has a record of its own, so none replaces another.

import { keys, readRecord, save } from "../host/shell/storage.js";

const PREFIX = "evallab.draft.";
const VERSION = 1;

/** A record that this release cannot read is passed over, and left as it is. @param {string} id @returns {Teach.Draft | null} */
export function draft(id) {
  const { version, name, text, at, changes } = readRecord(PREFIX + id) ?? {};
  const sound = version === VERSION && typeof name === "string" && typeof text === "string";
  return sound ? { id, name, text, at: Number(at) || 0, changes } : null;
}

/** The latest first. */
export const drafts = () =>
  keys(PREFIX)
    .flatMap((key) => draft(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.at - a.at);

export const newId = () => Math.random().toString(36).slice(2, 10);

/** @param {string} id @param {Teach.Source} source */
export const keep = (id, { name, text, changes }) =>
  save([[PREFIX + id, JSON.stringify({ version: VERSION, name, text, changes, at: Date.now() })]]);

/** @param {string} id */
export const discard = (id) => save([[PREFIX + id, null]]);
