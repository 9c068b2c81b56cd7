// The entry module: receives each message of live.py, and builds or updates its widget.

import { useNotation } from "../../widgets/core/definitions.js";
import { el, fill, keepingFocus } from "../../widgets/core/dom.js";
import { address, go, hold, href, remember } from "./address.js";
import { isCurrent, line, receiveReceipt, reloadWhenPossible } from "./channel.js";

/**
 * @typedef {import("./channel.js").Link & {move: {id: string, changes: LinkChanges, afresh: boolean} | null}} Link
 * @typedef {{module: string, data: unknown, bulk: string | null, link: Link}} Message
 */

/** By the element that carries it. @type {Map<Element, {id: string, content: unknown}>} */
const bulks = new Map();
/** @type {Map<Element, Slot>} */
const slots = new Map();
const followed = new Set();

/** One mounted widget. */
class Slot {
  stage = el("div", { class: "lab" });
  life = new AbortController();
  /** @type {Build<unknown, unknown> | undefined} */
  build;
  /** @type {View<unknown, unknown> | undefined} */
  view;
  /** @type {(value: unknown) => void} */
  send = () => {};
  /** The widget's open request. @type {unknown} */
  asked;
  /** The message that the view shows. @type {Message | undefined} */
  shown;
  text = "";
  outdated = true;

  /** @param {Element} parent @param {Message} message */
  constructor(parent, message) {
    this.message = message;
    parent.append(this.stage);
    import(`../../${message.module}.js`).then((module) => {
      this.build = module.default;
      showAll();
      // A browser does not try a module twice.
    }, reloadWhenPossible);
  }

  show() {
    const { message, build, view, shown } = this;
    const bulk = [...bulks.values()].find(({ id }) => id === message.bulk)?.content;
    if (!build || (message.bulk && !bulk)) return;
    const current = isCurrent(message.link);
    // A late reply to an earlier link is fine for updating a view, but not for building one.
    if (this.outdated && !current ? view : !this.outdated && message === shown) return;
    useNotation(message.link.query.notation);
    const hasOtherBulk = message.bulk !== shown?.bulk && !view?.takesNewBulk;
    if (this.outdated || hasOtherBulk) this.rebuild(build, bulk);
    else view?.update?.(message.data, bulk, current);
    [this.shown, this.outdated] = [message, this.outdated && !current];
  }

  /** @param {Build<unknown, unknown>} build @param {unknown} bulk */
  rebuild(build, bulk) {
    this.life.abort();
    this.life = new AbortController();
    const { module, data } = this.message;
    const root = el("div", { class: `view view-${module.split("/").pop()}` });
    const ask = (/** @type {unknown} */ value) => {
      this.asked = value;
      if (value) this.send(value);
    };
    keepingFocus(this.stage, () => {
      fill(this.stage, root);
      this.view =
        build(root, data, { bulk, signal: this.life.signal, remember, hold, href, ask }) ?? {};
    });
  }

  remove() {
    this.life.abort();
    this.stage.remove();
  }
}

/** The page is built once Python has answered this link, and all of its widgets stand. */
function showAll() {
  for (const slot of slots.values()) slot.show();
  const page = document.documentElement;
  if (page.hasAttribute("data-built") || !line.answered || !isCurrent(line.answered)) return;
  const standing = [...slots.values()].map((slot) => !slot.outdated && slot.message.module);
  if (!line.answered.widgets.every((module) => standing.includes(module))) return;
  page.toggleAttribute("data-built", true);
  address.dispatchEvent(new Event("built"));
}

address.addEventListener("leap", () => {
  document.documentElement.removeAttribute("data-built");
  for (const slot of slots.values()) slot.outdated = true;
  // Python sends nothing new if the link is the one that it last answered.
  queueMicrotask(showAll);
});

/** A control of Streamlit's has changed the link. @param {Link} link */
function follow({ move }) {
  if (!move || followed.has(move.id)) return;
  followed.add(move.id);
  (move.afresh ? go : remember)(move.changes);
}

/** @param {Element} parent @param {string} text @param {Message} message */
function slotFor(parent, text, message) {
  let slot = slots.get(parent);
  if (slot?.message.module !== message.module) {
    slot?.remove();
    slot = new Slot(parent, message);
    slots.set(parent, slot);
  }
  if (text !== slot.text) Object.assign(slot, { text, message });
  return slot;
}

/**
 * Streamlit calls this again whenever the data or the theme changes.
 * @param {{data: Uint8Array, parentElement: Element, setTriggerValue: (name: string, value: unknown) => void}} component
 */
export default function mount({ data, parentElement, setTriggerValue }) {
  const text = new TextDecoder().decode(data);
  const message = JSON.parse(text);
  if (message.link) follow(message.link);
  if (message.receipt) {
    line.sendControls = () => setTriggerValue("nudge", true);
    receiveReceipt({ ...message.link, ...message.receipt });
    // Streamlit drops what is sent while the server is away, and each return ends with a receipt.
    for (const slot of slots.values()) if (slot.asked) slot.send(slot.asked);
  } else if (message.module) {
    slotFor(parentElement, text, message).send = (value) => setTriggerValue("asked", value);
  } else if (message.id !== bulks.get(parentElement)?.id) bulks.set(parentElement, message);
  showAll();
  return () => {
    // Streamlit also calls this, with the element still in place, when newer data overtakes a run.
    if (parentElement.isConnected) return;
    slots.get(parentElement)?.remove();
    for (const kept of [slots, bulks]) kept.delete(parentElement);
  };
}
