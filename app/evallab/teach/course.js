// What the server has published, and the requests that change it. Each needs the lecturer's key.

import { request } from "../api/client.js";
import { rerun } from "../host/bridge/channel.js";
import { forgetKey, heldKey, lecturer } from "../host/shell/lecturer-key.js";

/** Fires "change" when `published` has. */
export const course = new EventTarget();
/** Null while publishing is locked. @type {Teach.Published | null} */
export let published = null;
/** Why there is no listing, though there is a key. */
export let listingProblem = "";

/** @param {any} listing @param {string} [problem] */
function receive(listing, problem = "") {
  [published, listingProblem] = [listing, problem];
  course.dispatchEvent(new Event("change"));
}

/** A change may wait most of a minute for another replica's. @param {string} action @param {object} body */
const send = (action, body) =>
  request(`teach/${action}`, body, { timeout: 120_000 }).then(
    (result) => ({ ...result, status: 200 }),
    ({ details, status }) => ({ ...details, status }),
  );

/** Asks the lecturer first, if the server names consequences. No error means that they declined.
 * @param {string} action @param {object} body */
export async function requestWithKey(action, body) {
  let reply = await send(action, body);
  while (reply.status === 409) {
    if (!confirm(`${reply.error}\n\nGo ahead?`)) return { status: 409, error: "" };
    reply = await send(action, { ...body, agreed: reply.error });
  }
  if (reply.status === 403) forgetKey(reply.error);
  return reply;
}

/** Returns null once it is done, or else what to say.
 * @param {string} action @param {object} body @param {(refusal: any) => string | undefined} explain */
export async function alter(action, body, explain = ({ error }) => error) {
  const reply = await requestWithKey(action, body);
  if (reply.status !== 200) return explain(reply) ?? "";
  receive(reply);
  rerun();
  return null;
}

export async function refresh() {
  if (!heldKey()) return receive(null);
  const reply = await requestWithKey("list", {});
  if (reply.status === 200) receive(reply);
  else if (reply.status !== 403) receive(published, reply.error);
}

lecturer.addEventListener("change", refresh);
