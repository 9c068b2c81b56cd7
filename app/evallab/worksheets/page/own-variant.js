// The variant of a lecturer's sheet that this student gets, unless the link names one.
//
//   evallab.variant:homework → {"version":1,"seed":482913}

import { readRecord, save } from "../../host/shell/storage.js";
import { records } from "./records.js";

const VERSION = 1;
const SEEDS = 999_999;

export const randomSeed = () => 1 + Math.floor(Math.random() * SEEDS);

/** A student who has already begun a variant keeps that one. @param {string} sheet @returns {number} */
export function ownSeed(sheet) {
  const key = `evallab.variant:${sheet}`;
  const kept = readRecord(key);
  if (Number.isInteger(kept?.seed)) return kept.seed;
  const seed = records(sheet)[0]?.seed ?? randomSeed();
  save([[key, JSON.stringify({ version: VERSION, seed })]]);
  return seed;
}
