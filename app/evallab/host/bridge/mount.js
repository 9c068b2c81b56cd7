// The entry module: receives each message of live.py, and builds or updates its widget.

import { useNotation } from "../../widgets/core/definitions.js";
import { el, fill, keepingFocus } from "../../widgets/core/dom.js";
import { address, here, hold, href, remember } from "./address.js";
import { channel, connection, isCurrent, receiveReceipt, reloadWhenPossible } from "./channel.js";

/** @typedef {{module: string, data: unknown, bulk: string | null, link: import("./channel.js").Link}} Message */

/** By the element that carries it. @type {Map<Element, {id: string, content: unknown}>} */
const bulks = new Map();
/** @type {Map<Element, Slot>} */
const slots = new Map();
const page = document.documentElement;
/** The link of the view on screen. Empty while that is being replaced. */
let onScreen = "";
/** Whether the page shows that link again with no word from Python. */
let isRestored = false;

const isBuilt = () => page.hasAttribute("data-built");

/** One mounted widget. */
class Slot {
  stage = el("div", { class: "lab" });
  life = new AbortController();
  /** @type {Build<unknown, unknown> | undefined} */
  build;
  /** @type {View<unknown, unknown> | undefined} */
  view;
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
    if (!this.outdated && message === shown) return;
    // A late reply to an earlier link may update a view, but not replace one.
    if (this.outdated && !current && view) return;
    useNotation(message.link.query.notation);
    const hasOtherBulk = message.bulk !== shown?.bulk && !view?.takesNewBulk;
    const needsBuilding = this.outdated || hasOtherBulk;
    [this.shown, this.outdated] = [message, this.outdated && !current];
    if (needsBuilding) this.rebuild(build, bulk);
    else view?.update?.(message.data, bulk);
  }

  /** @param {Build<unknown, unknown>} build @param {unknown} bulk */
  rebuild(build, bulk) {
    this.life.abort();
    this.life = new AbortController();
    const { signal } = this.life;
    const { module, data } = this.message;
    const root = el("div", { class: `view view-${module.split("/").pop()}` });
    keepingFocus(this.stage, () => {
      fill(this.stage, root);
      this.view = build(root, data, { bulk, signal, remember, hold, href }) ?? {};
    });
  }

  remove() {
    this.life.abort();
    this.stage.remove();
  }
}

function markBuilt() {
  page.toggleAttribute("data-built", true);
  page.removeAttribute("data-outdated");
  onScreen = here().href;
  address.dispatchEvent(new Event("built"));
}

/** The page is built once Python has answered this link, and all of its widgets stand. */
function showAll() {
  for (const slot of slots.values()) slot.show();
  const { answered } = connection;
  if (isBuilt() || !answered || !isCurrent(answered)) return;
  const built = [...slots.values()].map((slot) => !slot.outdated && slot.message.module);
  if (answered.widgets.every((module) => built.includes(module))) markBuilt();
}

/** With the server away, Back to the view that is still on screen needs no answer. */
function restore() {
  if (connection.state !== "away" || isBuilt() || onScreen !== here().href) return;
  for (const slot of slots.values()) slot.outdated = false;
  isRestored = true;
  markBuilt();
}

function markOutdated() {
  page.removeAttribute("data-built");
  page.toggleAttribute("data-outdated", true);
  for (const slot of slots.values()) slot.outdated = true;
  isRestored = false;
  // Python sends nothing new if the link is the one that it last answered.
  queueMicrotask(() => {
    showAll();
    restore();
  });
}

address.addEventListener("navigate", markOutdated);
channel.addEventListener("change", restore);
// Streamlit may first answer the link that was left.
address.addEventListener("connected", () => isRestored && markOutdated());
// "navigate" follows at once on the change that leads to another view.
address.addEventListener("change", () =>
  queueMicrotask(() => {
    if (isBuilt()) onScreen = here().href;
  }),
);

/** @param {Element} parent @param {string} text @param {Message} message */
function keepInSlot(parent, text, message) {
  let slot = slots.get(parent);
  if (slot?.message.module !== message.module) {
    slot?.remove();
    slot = new Slot(parent, message);
    slots.set(parent, slot);
  }
  if (text !== slot.text) Object.assign(slot, { text, message });
}

/** Takes a widget, a bulk or a receipt, with its element. @param {any} message @param {Element} parent */
export function receive(message, parent, text = JSON.stringify(message)) {
  if (!isBuilt()) onScreen = "";
  if (message.receipt) receiveReceipt({ ...message.link, ...message.receipt });
  else if (message.module) keepInSlot(parent, text, message);
  else if (message.id !== bulks.get(parent)?.id) bulks.set(parent, message);
  showAll();
}

/** Takes down the widgets and bulks whose elements have left the page. */
export function forgetDetached() {
  for (const parent of [...slots.keys(), ...bulks.keys()].filter((each) => !each.isConnected)) {
    slots.get(parent)?.remove();
    for (const kept of [slots, bulks]) kept.delete(parent);
  }
}

/**
 * Streamlit calls this again whenever the data or the theme changes.
 * @param {{data: Uint8Array, parentElement: Element}} component
 */
export default function mount({ data, parentElement }) {
  const text = new TextDecoder().decode(data);
  receive(JSON.parse(text), parentElement, text);
  return forgetDetached;
}
