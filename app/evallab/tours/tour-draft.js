// The tour that a lecturer is building, kept in this browser.

import { readRecord, save } from "../host/shell/storage.js";

/**
 * A step may have further keys of the tour's file, which are carried along.
 * @typedef {{link?: string, caption: string}} DraftStep
 * @typedef {{title: string, summary?: string, step: DraftStep[]}} TourTable
 * @typedef {TourTable & {name: string, collecting: boolean}} TourDraft
 */

const KEPT = "evallab.tour-draft";
const VERSION = 1;
export const MOST_STEPS = 100;
export const LONGEST_CAPTION = 300;

/** @type {TourDraft} */
export const NEW_TOUR = { name: "my-tour", title: "My tour", step: [], collecting: true };

/** @returns {TourDraft | null} */
export function tourDraft() {
  const { version, ...draft } = readRecord(KEPT) ?? {};
  return version === VERSION && Array.isArray(draft.step) ? draft : null;
}

/** @param {TourDraft | null} draft */
export const keepTour = (draft) =>
  save([[KEPT, draft && JSON.stringify({ ...draft, version: VERSION })]]);

/** @param {Partial<TourDraft>} changes */
export const changeTour = (changes) => keepTour({ ...(tourDraft() ?? NEW_TOUR), ...changes });
