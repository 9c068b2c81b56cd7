// The share dialog: the link to this exact view, and its QR code.

import { request } from "../../api/client.js";
import { button, select } from "../../widgets/controls/controls.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { here } from "../bridge/address.js";
import { linkedNotation } from "./notation.js";

/** @typedef {{url: string, code: string | null}} Coded */

/** The lecturer's way of showing a view is no part of it. */
const LEFT_BEHIND = ["present", "embed", "tour", "step"];
const WAIT_MS = 4000;

/** The server words it, since it knows its own options. */
const command = el("code", { class: "command" });

/** @type {Record<string, import("../../widgets/core/dom.js").Child>} */
export const UNREACHABLE = {
  loopback: [
    "This link works on this computer only, since the server does not listen to the network. To let the room in, start it with ",
    command,
  ],
  "no network": "This computer is on no network, so other devices cannot reach it.",
  "no server": "The server is not answering, so there is no QR code just now.",
};

/** @param {string} link @returns {Promise<{links: Coded[], unreachable: string | null}>} */
export async function reachable(link) {
  try {
    const found = await request("share", { link }, { timeout: WAIT_MS });
    // Each word in a box of its own, or a line would break within an option.
    const words = String(found.command).split(/( )/);
    fill(
      command,
      words.map((word) => (word === " " ? word : el("span", {}, word))),
    );
    return found;
  } catch {
    return { links: [{ url: link, code: null }], unreachable: "no server" };
  }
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

let sharing = false;

/** @param {URL} [other] A link to share in place of this view's. */
export async function share(other) {
  if (sharing) return;
  sharing = true;
  const link = other ?? here();
  link.hash = "";
  for (const name of LEFT_BEHIND) link.searchParams.delete(name);
  // Or the reader's own choice would turn the matrix round.
  link.searchParams.set("notation", linkedNotation().key);
  link.search = link.search.replaceAll("%2C", ",");
  const { links, unreachable } = await reachable(link.href);
  const onclose = () => {
    dialog.remove();
    sharing = false;
  };
  const actions = viewActions.map(([label, act]) =>
    button(
      label,
      () => {
        dialog.close();
        act();
      },
      "quiet",
    ),
  );
  const picture = el("div", { class: "code" });
  const text = el("p", { class: "link" });
  const embedding = el("code");
  /** @param {string} position */
  const show = (position) => {
    const { url, code } = links[Number(position)];
    const tooLong = unreachable !== "no server" && "This link is too long for a QR code.";
    fill(picture, code ? el("img", { src: code, alt: "QR code of the link" }) : tooLong);
    write(text, url);
    write(embedding, iframeCode(url));
  };
  show("0");
  /** @type {[string, string][]} */
  const addresses = links.map(({ url }, i) => [String(i), new URL(url).hostname]);
  const ownData = link.searchParams.get("data") === "yours";
  const dialog = el(
    "dialog",
    { class: "lab share", "aria-label": "Share this view", onclose },
    picture,
    el(
      "div",
      { class: "stack" },
      el("h2", {}, "Open this view"),
      text,
      unreachable && el("p", { class: "notice" }, UNREACHABLE[unreachable]),
      ownData && el("p", { class: "notice" }, "Your data is not included in the link."),
      links.length > 1 && select("This computer's address", addresses, "0", show),
      el(
        "div",
        { class: "row" },
        copyButton("Copy link", text, "primary"),
        button("Close", () => dialog.close()),
      ),
      el(
        "details",
        { class: "embedding" },
        el("summary", {}, "Put it in a course page"),
        embedding,
        copyButton("Copy the iframe code", embedding),
      ),
      !other && el("div", {}, actions),
    ),
  );
  document.body.appendChild(dialog).showModal();
}
