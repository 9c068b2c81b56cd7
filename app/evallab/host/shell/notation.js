// The visitor's notation. A link that names one wins; otherwise this browser's last choice holds.

import { notationFor, notations } from "../../widgets/core/definitions.js";
import { address, go, here, loadType, remember, writtenAt } from "../bridge/address.js";
import { read, save } from "./storage.js";

const KEY = "evallab:notation:1";
const CHOSEN_AT = "evallab:notation-chosen-at:1";
const [USUAL] = Object.keys(notations);

export const linkedNotation = () => notationFor(here().searchParams.get("notation"));

/** What the link should say for this browser's choice. */
function kept() {
  const key = read(KEY);
  return key && key !== USUAL && key in notations ? key : null;
}

/** @param {string} key */
export function chooseNotation(key) {
  save([
    [KEY, key],
    [CHOSEN_AT, String(Date.now())],
  ]);
  go({ notation: kept() }, "replace");
}

/** Back and Forward may lead to a link that was written before the choice was made. @param {boolean} isRevisited */
function applyChoice(isRevisited) {
  const isOverruled = isRevisited && writtenAt() < Number(read(CHOSEN_AT));
  if (isOverruled || (kept() && !here().searchParams.has("notation"))) {
    remember({ notation: kept() });
  }
}

export function keepNotation() {
  applyChoice(loadType === "back_forward");
  address.addEventListener("back", () => applyChoice(true));
}
