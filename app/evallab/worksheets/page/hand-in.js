// The hand-in file of worksheets/marking/handins.py, written and read here so that it needs no server.

import { saveFile } from "../../widgets/core/files.js";
import { isAnswered, noteTime, recordFrom, studentName } from "./records.js";

const FORMAT = "evallab-hand-in";
const VERSION = 1;
const MOST_BYTES = 2_000_000;
const MOST_ANSWERS = 1000;
const LAST_SEED = 999_999_999;
export const LONGEST_NAME = 200;

/** @param {Sheet.Handed} record @returns {Sheet.Handed} */
function handed(record) {
  const { fingerprint, substance, number, answer, marks_taps } = record;
  const { attempts, hints, solution_seen, checked } = record;
  const progress = { attempts, hints, solution_seen, checked };
  return { fingerprint, substance, number, answer, marks_taps, ...progress };
}

/** Returns the file's name. @param {import("./work.js").Work} work */
export const downloadHandIn = (work) => downloadRecords(work, [...work.unmatched(), ...work.all()]);

/**
 * Returns the file's name. Of two records with one id, the later in the list is taken.
 * @param {{sheet: string, seed: number}} variant @param {Sheet.Saved[]} saved
 */
export function downloadRecords(variant, saved) {
  const { sheet, seed } = variant;
  const name = studentName().trim().slice(0, LONGEST_NAME);
  const begun = saved.filter((one) => isAnswered(one) || one.hints || one.attempts);
  const answers = Object.fromEntries(begun.map((record) => [record.id, handed(record)]));
  const content = { format: FORMAT, version: VERSION, name, sheet, seed, answers };
  const stem = [sheet, seed, name].filter(Boolean).join("-");
  const file = `${stem.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 80)}.json`;
  saveFile(file, `${JSON.stringify(content, null, 1)}\n`);
  noteTime("downloaded", variant);
  return file;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("This is another kind of file, or a damaged hand-in.");
  }
}

/** Throws an error whose message is for the student. @param {File} file */
export async function readHandIn(file) {
  if (file.size > MOST_BYTES)
    throw new Error("This file is larger than 2 MB, so it is not a hand-in.");
  const found = parsed(await file.text());
  if (found?.format !== FORMAT) throw new Error("This is not a hand-in from evallab.");
  if (found.version !== VERSION) {
    throw new Error(`This release reads only hand-ins of version ${VERSION}.`);
  }
  const { sheet, seed, name = "", answers } = found;
  const sound =
    [sheet, name].every((text) => typeof text === "string") &&
    Number.isInteger(seed) &&
    seed >= 0 &&
    seed <= LAST_SEED &&
    answers instanceof Object &&
    Object.keys(answers).length <= MOST_ANSWERS;
  if (!sound)
    throw new Error("This hand-in is damaged. Its name, sheet, seed or answers cannot be read.");
  const saved = Object.entries(answers).map(([id, one]) => {
    const record = one && recordFrom({ ...handed(one), sheet, seed, id, at: Date.now() });
    if (!record) throw new Error(`This hand-in is damaged at the answer ${id.slice(0, 60)}.`);
    return /** @type {Sheet.Saved} */ (record);
  });
  return { name: String(name).slice(0, LONGEST_NAME), sheet: String(sheet), seed: +seed, saved };
}
