// The lecturer's key. It arrives after the "#" of a link, and leaves the address at once.

import { credentials } from "../../api/client.js";
import { address } from "../bridge/address.js";
import { read, save } from "./storage.js";

const KEPT = "evallab.lecturer-key";
const NO_SERVER = "The server is not answering. Nothing is lost: try again when it is back.";

/** Fires "change" when a key has been tried or forgotten. */
export const lecturer = new EventTarget();
/** Why the last key that was tried was not taken. */
export let keyProblem = "";

export const heldKey = () => read(KEPT) ?? "";
credentials.key = heldKey;

/** A header holds only ASCII, and whatever else was typed is just a wrong key. */
export const keyHeader = (key = heldKey()) => ({
  "X-Evallab-Key": key.replace(/[^ -~]/g, "?").slice(0, 200),
});

/**
 * One of the requests of teach/desk.py. The status is 0 if the server is away.
 * @param {string} action @param {object} [body]
 * @returns {Promise<{status: number, error?: string} & Record<string, any>>}
 */
export async function askDesk(action, body = {}, key = heldKey()) {
  try {
    const request = { method: "POST", headers: keyHeader(key), body: JSON.stringify(body) };
    const reply = await fetch(`./lab/teach/${action}`, request);
    return { ...(await reply.json()), status: reply.status };
  } catch {
    return { status: 0, error: NO_SERVER };
  }
}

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
  const { status, error = "" } = await askDesk("list", {}, key);
  if (status === 403 || !status) settle(heldKey(), error);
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
