// The share dialog: the link to this exact view, and its QR code.

import { request } from "../../api/client.js";
import { button, named, select } from "../../widgets/controls/controls.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { here, withChanges } from "../bridge/address.js";
import { openDialog } from "./dialog.js";
import { linkedNotation } from "./notation.js";

/** @typedef {{url: string, code: string | null}} Coded */

const WAIT_MS = 4000;

/** @type {Record<string, string>} */
const UNREACHABLE = {
  loopback:
    "This link works on this computer only. To let students open it, start the server with ",
  "no network": "This computer is on no network, so other devices cannot reach it.",
  "no server": "The server is not answering, so there is no QR code now.",
};

/** Puts each word in a box of its own, or a line would break within an option. @param {string} command */
function commandView(command) {
  const words = command.split(/( )/).map((word) => (word === " " ? word : el("span", {}, word)));
  return el("code", { class: "command" }, words);
}

/** Asks for the link as other devices need it. `notice` says why none can follow it. @param {string} link */
export async function reachable(link) {
  const noServer = { links: [{ url: link, code: null }], unreachable: "no server", command: "" };
  /** @type {{links: Coded[], unreachable: string | null, command: string}} */
  const found = await request("share", { link }, { timeout: WAIT_MS }).catch(() => noServer);
  const { links, unreachable } = found;
  const command = unreachable === "loopback" && commandView(found.command);
  const notice = unreachable && el("p", { class: "notice" }, UNREACHABLE[unreachable], command);
  return { links, notice, hasServer: found !== noServer };
}

/** For a computer that has several addresses. @param {Coded[]} links @param {(link: Coded) => void} onChoose */
export function addressMenu(links, onChoose) {
  const hosts = links.map(({ url }) => new URL(url).hostname);
  const choose = (/** @type {string} */ host) => onChoose(links[hosts.indexOf(host)]);
  return links.length > 1 && select("This computer's address", named(hosts), hosts[0], choose);
}

/** Returns the link to a view for somebody else: without present mode and the tour. @param {URL} link */
export function linkForOthers(link = here()) {
  // Or the reader's own choice would turn the matrix round.
  const notation = linkedNotation().key;
  link.hash = "";
  return withChanges({ present: null, embed: null, tour: null, step: null, notation }, link);
}

/** @param {string} label @param {HTMLElement} text @param {string} [style] */
function copyButton(label, text, style) {
  const copy = button(
    label,
    async () => {
      getSelection()?.selectAllChildren(text);
      // A room's plain http address has no clipboard API, and the older call works everywhere.
      write(copy, document.execCommand("copy") ? "Copied" : "Press Ctrl+C");
    },
    style,
  );
  return copy;
}

/** @param {string} link */
function iframeCode(link) {
  const size = { width: "100%", height: 900, style: "border: 0" };
  return el("iframe", { src: `${link}&embed=1`, title: document.title, ...size }).outerHTML;
}

/** What else features offer to do with this view. @type {[label: string, act: () => void][]} */
export const viewActions = [];

let isWaiting = false;

/** @param {URL} [other] A link to share in place of this view's. */
export async function share(other) {
  if (isWaiting) return;
  isWaiting = true;
  const link = linkForOthers(other);
  const { links, notice, hasServer } = await reachable(link.href);
  isWaiting = false;

  const picture = el("div", { class: "code" });
  const text = el("p", { class: "link" });
  const embedding = el("code");
  /** @param {Coded} coded */
  function show({ url, code }) {
    const tooLong = hasServer && code === null && "This link is too long for a QR code.";
    fill(picture, code ? el("img", { src: code, alt: "QR code of the link" }) : tooLong);
    write(text, url);
    write(embedding, iframeCode(url));
  }
  show(links[0]);

  const close = () => dialog.close();
  const ownData = link.searchParams.get("data") === "yours";
  const actions = viewActions.map(([label, act]) => {
    const closeAndAct = () => {
      close();
      act();
    };
    return button(label, closeAndAct, "quiet");
  });
  const side = el(
    "div",
    { class: "stack" },
    el("h2", {}, "Open this view"),
    text,
    notice,
    ownData && el("p", { class: "notice" }, "Your data is not included in the link."),
    addressMenu(links, show),
    el("div", { class: "row" }, copyButton("Copy link", text, "primary"), button("Close", close)),
    el(
      "details",
      { class: "embedding" },
      el("summary", {}, "Put it in a course page"),
      embedding,
      copyButton("Copy the iframe code", embedding),
    ),
    !other && el("div", {}, actions),
  );
  const dialog = openDialog("share", "Share this view", picture, side);
}
