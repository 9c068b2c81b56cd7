// Shows what waits for the server. An element names the link's parameters that Python computes it
// from, as `data-waits="recall specificity"` or with `waits` in Python, and is greyed out while
// those are unanswered.

import { el } from "../../widgets/core/dom.js";
import { address, dragged, route } from "../bridge/address.js";
import { changesSince, channel, connection } from "../bridge/channel.js";
import { waitingBlocks } from "../bridge/markup.js";

/** While replies keep coming this fast, a result is following the finger rather than waiting. */
const WAIT_MS = 350;
const WORDS = {
  starting: "Loading…",
  away: "Reconnecting to the server. You can still drag and type. The grey parts are updated later.",
  slow: "Waiting for the server…",
};
const TOO_OLD = "This browser is too old for evallab, which needs iOS 16.4 or a browser from 2023.";

/** Streamlit's own script cannot be parsed by a Safari that lacks this. */
const LOOKBEHIND = "(?<=a)b";

function isRecent() {
  try {
    return new RegExp(LOOKBEHIND).test("ab");
  } catch {
    return false;
  }
}

let lastReceipt = connection.answered;
let timer = 0;
/** The dragged parameters, until Python answers. Widgets show them already, so nothing may lag. @type {string[]} */
let ahead = [];
/** The parameters that have been unanswered for too long. @type {string[]} */
let overdue = [];

const unanswered = () =>
  connection.answered?.route === route() ? changesSince(connection.answered) : [];

/** @returns {[Element, string[]][]} */
const waitingParts = () =>
  [...document.querySelectorAll("[data-waits]")].map((node) => [
    node,
    node.getAttribute("data-waits")?.split(" ") ?? [],
  ]);

function greyOut() {
  ahead = [...new Set([...dragged, ...unanswered().filter((name) => ahead.includes(name))])];
  for (const [node, needed] of [...waitingParts(), ...waitingBlocks()]) {
    const [isBehind, isOverdue] = [ahead, overdue].map((names) =>
      needed.some((name) => names.includes(name)),
    );
    // Not classes, which Streamlit would take off its own blocks.
    node.toggleAttribute("data-behind", isBehind);
    node.toggleAttribute("data-pending", isOverdue);
    node.ariaBusy = isOverdue ? "true" : null;
  }
}

function follow() {
  document.documentElement.dataset.server = connection.answered ? connection.state : "starting";
  if (lastReceipt !== connection.answered || !unanswered().length) {
    clearTimeout(timer);
    [lastReceipt, timer, overdue] = [connection.answered, 0, []];
    greyOut();
  }
  if (!unanswered().length) return;
  timer ||= setTimeout(() => {
    [timer, overdue] = [0, unanswered()];
    greyOut();
  }, WAIT_MS);
}

export function enableWaiting() {
  channel.addEventListener("change", follow);
  address.addEventListener("hold", greyOut);
  follow();
}

export function serverStatus() {
  const words = isRecent() ? WORDS : { starting: TOO_OLD };
  return el(
    "div",
    { class: "server-status", role: "status" },
    Object.entries(words).map(([state, text]) => el("p", { class: state }, text)),
  );
}
