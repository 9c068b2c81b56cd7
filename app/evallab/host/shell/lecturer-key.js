// The lecturer's key. It arrives after the "#" of a link, and leaves the address at once.

import { credentials, request } from "../../api/client.js";
import { address } from "../bridge/address.js";
import { read, save } from "./storage.js";

const KEPT = "evallab.lecturer-key";

/** Fires "change" when a key has been tried or forgotten. */
export const lecturer = new EventTarget();
/** Why the last key that was tried was not taken. */
export let keyProblem = "";

export const heldKey = () => read(KEPT) ?? "";
credentials.key = heldKey;

/** @param {string | null} key @param {string} problem */
function settle(key, problem) {
  keyProblem = problem;
  save([[KEPT, key || null]]);
  lecturer.dispatchEvent(new Event("change"));
}

export const forgetKey = (problem = "") => settle(null, problem);

/** A wrong key does not displace a right one. @param {string} typed The key, or its whole link. */
export async function tryKey(typed) {
  const key = typed.trim().replace(/^.*#key=/, "");
  const failure = await request("teach/list", {}, { key }).catch((error) => error);
  if ([0, 403].includes(failure.status)) settle(heldKey(), failure.message);
  else settle(key, "");
}

function takeFromAddress() {
  const { hash, pathname, search } = location;
  if (!hash.startsWith("#key=")) return;
  history.replaceState(history.state, "", pathname + search);
  tryKey(hash);
}

takeFromAddress();
// Pasted into a tab that is already open, the link loads nothing.
address.addEventListener("back", takeFromAddress);
