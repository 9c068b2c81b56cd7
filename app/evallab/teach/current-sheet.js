// The sheet in the editor, for the exports and the marks below it.

import { address } from "../host/bridge/address.js";

/**
 * @typedef {object} Editor
 * @property {import("./open-sheet.js").OpenSheet} sheet
 * @property {() => Promise<Teach.Source | string>} ready The sheet with every change, or why not.
 */

/** Fires "change" when there may be another sheet, or another text. */
export const currentSheet = new EventTarget();
/** Null on the way to another view, until the editor is built again. @type {Editor | null} */
export let editor = null;

const announce = () => currentSheet.dispatchEvent(new Event("change"));

/** @param {Editor | null} next */
export function setEditor(next) {
  editor = next;
  next?.sheet.addEventListener("change", announce);
  announce();
}

address.addEventListener("navigate", () => setEditor(null));
