// The visitor's own data: sends its changes one after another, whichever page is open, and knows
// which pages the menu opens on it.

import { COURSE, RequestError, request, words } from "../../api/client.js";
import { sendTokenWithWebsockets, upload } from "../../api/uploads.js";
import { address, go, here, href, route } from "../bridge/address.js";
import { channel, isBusy, rerun } from "../bridge/channel.js";

/**
 * @typedef {{control: string, value?: string, column?: string, answer?: string}} Change
 * @typedef {{name: string, share: number | null, isFile: boolean, isSending?: boolean}} Work
 */

/** The pages that can show it at all. */
const SHOW_DATA = [
  "threshold",
  "compare",
  "classes",
  "baselines",
  "costs",
  "probability",
  "calibration",
];
/** These make all earlier changes pointless, so they do not wait for them. */
const CANCELLING = ["file", "cells", "sample", "stop", "remove"];
const SUITED = `${COURSE} evallab.own-data-pages`;
const RETRY_MS = 1000;
const BROKE_OFF = "The connection was lost during the upload. Try again.";

/** Fires "change" when the menu must change, and "progress" when `ownData` has. */
export const ownDataChanges = new EventTarget();

export const ownData = {
  /** From a change until the page shows its outcome. */
  isPending: false,
  /** @type {Work | null} */
  work: null,
  /** Why the last change did not reach the server's work. */
  failure: "",
  /** A link to the data that was followed meanwhile. It would have shown the earlier data. */
  heldLink: "",
  /** That of the last change. The server ignores one that is not higher. */
  number: 0,
};

/** The pages that suit the data. A tab that has none asks the server nothing. @type {string[]} */
let suited = [];
let lastStep = Promise.resolve();
let steps = 0;
let cancelled = new AbortController();

/** @param {Partial<typeof ownData>} news */
function report(news) {
  Object.assign(ownData, news);
  const state = ownData.work?.isFile ? "file" : ownData.isPending ? "choice" : "ready";
  document.documentElement.dataset.ownData = state;
  ownDataChanges.dispatchEvent(new Event("progress"));
}

/** @param {string[]} routes */
function offer(routes) {
  if (String(routes) === String(suited)) return;
  suited = routes;
  ownDataChanges.dispatchEvent(new Event("change"));
  try {
    sessionStorage[SUITED] = routes.join();
  } catch {
    // The browser blocks storage, so a reload loses the token too.
  }
}

/** Whether the menu opens this page on the data. Not if the visitor has chosen other data since. @param {string} target */
export function opensOnOwnData(target) {
  const chosen = SHOW_DATA.includes(route()) ? here().searchParams.get("data") : null;
  if (chosen !== null && chosen !== "yours") return false;
  return (suited.length || !chosen ? suited : SHOW_DATA).includes(target);
}

/** Sends a request, again if it is lost, and follows the work to its end. @param {string} first @param {object} body @param {AbortSignal} signal */
async function follow(first, body, signal) {
  let name = first;
  while (!signal.aborted) {
    const reply = await request(name, body).catch(async (error) => {
      if (error.status) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    });
    if (reply && !reply.work) return offer(reply.routes);
    if (reply && !signal.aborted) report({ work: reply.work, isPending: true });
    if (reply) name = "your-data/progress";
  }
}

/** @param {string} name @param {Blob} content @param {AbortSignal} signal */
async function send(name, content, signal) {
  const onProgress = (/** @type {number} */ share) =>
    report({ work: { name, share, isFile: true, isSending: true } });
  onProgress(0);
  await upload("your-data", content, { onProgress, signal }).catch(({ status, message }) => {
    const reason = message === words.noServer ? BROKE_OFF : message;
    throw new RequestError(status, { error: `${name} was not loaded. ${reason}` });
  });
}

/** Runs a step after all earlier ones, and the page after the last. @param {(signal: AbortSignal) => Promise<void>} step */
function enqueue(step) {
  const { signal } = cancelled;
  steps += 1;
  lastStep = lastStep
    .then(() => (signal.aborted ? undefined : step(signal)))
    .catch(({ message }) => {
      if (!signal.aborted) refuse(message);
    })
    .then(() => {
      if (--steps) return;
      const { heldLink } = ownData;
      if (heldLink) go(heldLink);
      rerun();
      report({ work: null, heldLink: "" });
    });
  return lastStep;
}

/** @param {string} failure */
export const refuse = (failure) => report({ failure, heldLink: "" });

/** Resolves when the server has stored the outcome. @param {Change} asked @param {Blob} [content] */
export function change(asked, content) {
  if (CANCELLING.includes(asked.control)) {
    cancelled.abort();
    cancelled = new AbortController();
  }
  report({ isPending: true, failure: "", heldLink: "" });
  if (content || !suited.length) offer(SHOW_DATA);
  return enqueue(async (signal) => {
    try {
      if (content) await send(asked.value ?? "", content, signal);
    } catch (error) {
      // Work that this change has cancelled is still to be stopped.
      await follow("your-data/change", numbered({ control: "stop" }), signal);
      throw error;
    }
    await follow("your-data/change", numbered(asked), signal);
  });
}

/** By the clock, since a duplicated tab has the same token. @param {Change} asked */
function numbered(asked) {
  ownData.number = Math.max(ownData.number + 1, Date.now());
  return { number: ownData.number, change: asked };
}

/** @param {MouseEvent} event */
function holdLink(event) {
  const link = event.target instanceof Element && event.target.closest('a[href*="data=yours"]');
  if (!steps || !link || route() !== "your-data") return;
  event.preventDefault();
  const written = link.getAttribute("href") ?? "";
  report({ heldLink: written.startsWith("./") ? href(written) : written });
}

// Before Streamlit's own script connects.
sendTokenWithWebsockets();
try {
  suited = String(sessionStorage[SUITED] ?? "").match(/[^,]+/g) ?? [];
} catch {
  // The browser blocks storage.
}
addEventListener("click", holdLink, { capture: true });
channel.addEventListener("change", () => {
  if (!ownData.isPending || steps || isBusy()) return;
  report({ isPending: false });
  // Back may have led to a page whose widgets were built on the earlier data.
  if (here().searchParams.get("data") === "yours") go({}, "replace");
});
// After a reload a file may still be being read, and after a long break the data may be gone.
address.addEventListener("connected", () => {
  if (suited.length && !steps) enqueue((signal) => follow("your-data/progress", {}, signal));
});
