// What the server has published, and the requests that change it. Each needs the lecturer's key.

import { request } from "../api/client.js";
import { href } from "../host/bridge/address.js";
import { rerun } from "../host/bridge/channel.js";
import { forgetKey, heldKey, lecturer } from "../host/shell/lecturer-key.js";
import { share } from "../host/shell/share.js";
import { button } from "../widgets/controls/controls.js";
import { el, fill, note } from "../widgets/core/dom.js";
import { refusal } from "./job-view.js";
import { goToSection } from "./sections.js";

/** Fires "change" when `published` has. */
export const listing = new EventTarget();
/** Null while publishing is locked. @type {Teach.Published | null} */
export let published = null;
/** Why there is no listing, though there is a key. */
export let listingProblem = "";

/** @param {Teach.Published | null} now */
function receive(now, problem = "") {
  [published, listingProblem] = [now, problem];
  listing.dispatchEvent(new Event("change"));
}

/**
 * Returns the reply, or null if the lecturer declines the consequences that the server names.
 * Throws a `RequestError`. @param {string} action @param {object} body @returns {Promise<any>}
 */
export const requestWithKey = (action, body) =>
  // A change may wait most of a minute for another replica's.
  request(`teach/${action}`, body, { timeout: 120_000 }).catch((error) => {
    if (error.status === 403) forgetKey(error.message);
    if (error.status !== 409) throw error;
    const agrees = confirm(`${error.message}\n\nContinue?`);
    return agrees ? requestWithKey(action, { ...body, agreed: error.message }) : null;
  });

/** Returns false if the lecturer declines. @param {string} action @param {object} body */
export async function changePublished(action, body) {
  const reply = await requestWithKey(action, body);
  if (!reply) return false;
  receive(reply);
  rerun();
  return true;
}

export function refresh() {
  if (!heldKey()) return receive(null);
  requestWithKey("list", {}).then(receive, (error) => {
    if (error.status !== 403) receive(published, error.message);
  });
}

lecturer.addEventListener("change", refresh);

/** @param {Teach.Kind} kind @param {string} name */
export const linkTo = (kind, name) =>
  kind === "tour" ? href("", { tour: name, present: 1 }) : href("worksheets", { sheet: name });

/** @param {Teach.Kind} kind @param {string} name */
function success(kind, name) {
  const isSheet = kind === "sheet";
  return el(
    "div",
    { class: "row published" },
    el("b", {}, isSheet ? "Published. Students see it at the top of Worksheets." : "Published."),
    isSheet && button("Show its QR code", () => share(new URL(linkTo(kind, name)))),
    el("a", { href: linkTo(kind, name) }, isSheet ? "Open it as a student" : "Start it"),
  );
}

/**
 * The button that publishes a file, and its status line.
 * @param {Teach.Kind} kind
 * @param {() => Promise<Teach.Source>} getFile It throws if there is none.
 * @param {AbortSignal} signal
 * @param {{onDone?: () => void, explain?: (error: any) => string | undefined}} more
 */
export function publishButton(kind, getFile, signal, { onDone, explain }) {
  const status = el("div", { role: "status" });
  let [isBusy, lastName] = [false, ""];

  function clearIfWithdrawn() {
    const isPublished = published?.[kind].some((each) => each.name === lastName && each.published);
    if (!isPublished) status.querySelector(".published")?.remove();
  }
  listing.addEventListener("change", clearIfWithdrawn, { signal });

  /** Returns what to show. */
  async function publish() {
    if (!heldKey()) {
      const unlock = button("Enter the key", () => goToSection("publish"));
      return el("p", { class: "notice" }, "Publishing needs the lecturer's key. ", unlock);
    }
    fill(status, note("Publishing…"));
    const { name, text } = await getFile();
    if (!(await changePublished("publish", { kind, name, text }))) return null;
    lastName = name;
    onDone?.();
    return success(kind, name);
  }

  async function onPress() {
    if (isBusy) return;
    isBusy = true;
    fill(status, await publish().catch((error) => refusal(explain?.(error) ?? error.message)));
    isBusy = false;
  }
  return { button: button(`Publish the ${kind}`, onPress, "primary"), status };
}
