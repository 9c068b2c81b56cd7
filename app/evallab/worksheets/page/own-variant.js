// The variant of a lecturer's sheet that this student gets, unless the link names one.
//
//   evallab.variant:homework → {"version":1,"seed":482913}

import { readRecord, save } from "../../host/shell/storage.js";
import { sheetLink } from "./progress.js";
import { isAnswered, records } from "./records.js";

const VERSION = 1;
const SEEDS = 999_999;

export const randomSeed = () => 1 + Math.floor(Math.random() * SEEDS);

/** @param {string} sheet */
const keyOf = (sheet) => `evallab.variant:${sheet}`;

/** @param {string} sheet @param {number} seed */
function makeOwn(sheet, seed) {
  save([[keyOf(sheet), JSON.stringify({ version: VERSION, seed })]]);
  return seed;
}

/** @param {string} sheet @returns {number | undefined} */
function keptSeed(sheet) {
  const seed = readRecord(keyOf(sheet))?.seed;
  return Number.isInteger(seed) ? seed : undefined;
}

/** A student who has already begun a variant keeps that one. @param {string} sheet */
export const ownSeed = (sheet) =>
  keptSeed(sheet) ?? makeOwn(sheet, records(sheet)[0]?.seed ?? randomSeed());

/** Work from another device becomes the student's own, if they have none here. @param {string} sheet @param {number} seed */
export function adoptSeed(sheet, seed) {
  const own = keptSeed(sheet);
  if (own === undefined || !records(sheet, own).some(isAnswered)) makeOwn(sheet, seed);
}

/**
 * It does not name a student's own variant, so a copied link does not pass that on.
 * @param {Pick<Sheet.Entry, "name" | "givesOwnVariant">} entry @param {number} seed
 */
export function variantLink({ name, givesOwnVariant }, seed) {
  const isImplied = seed === (givesOwnVariant ? keptSeed(name) : 0);
  return sheetLink(name) + (isImplied ? "" : `&seed=${seed}`);
}
