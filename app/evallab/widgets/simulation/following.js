// Has a widget follow the simulator's sliders. On each move it gets all of its data anew, from items
// that the browser draws, so all that it shows belongs together. Python's reply then takes their place.

import { fill, keepingFocus } from "../core/dom.js";
import { simulate } from "./simulated.js";

/** @typedef {import("./simulated.js").Settings} Settings */
/** @typedef {import("./simulated.js").Simulated} Simulated */

/** @type {Set<() => void>} */
const followers = new Set();
/** Where the sliders were last moved to. @type {Settings} */
let settings;
/** Where they stood at first, and where the link has them. @type {Record<"first" | "told", Settings>} */
let stood;
/** What is made of the settings, by its maker. The widgets of one system share a bulk. @type {Map<unknown, any>} */
const made = new Map();
/** What the widgets have remembered, which Python may not have heard yet. @type {LinkChanges} */
let since = {};
let isHeld = false;
/** Whether a widget is being dragged, which building it anew would end. */
let isPressed = false;
let frame = 0;

/** @template T @param {unknown} key @param {() => T} make @returns {T} */
const once = (key, make) => made.get(key) ?? made.set(key, make()).get(key);

/** @param {Settings} first */
export function begin(first) {
  stood = { first, told: first };
}

/** @param {Settings} next @param {boolean} held Whether the link has yet to be told. */
export function announce(next, held) {
  if (next !== settings) made.clear();
  [settings, isHeld] = [next, held];
  if (!held) stood.told = next;
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    for (const follow of followers) follow();
  });
}

/**
 * @template Data, Bulk
 * @param {Build<Data, Bulk>} build
 * @param {(items: Simulated, bulk: Bulk) => Bulk} bulkFor
 * @param {(items: Simulated, data: Data, since: LinkChanges) => Data} dataFor
 * @returns {Build<Data, Bulk>}
 */
export const following = (build, bulkFor, dataFor) => (root, first, host) => {
  const { signal } = host;
  let reply = { data: first, bulk: host.bulk };
  /** The settings of a later reply than the first; null if it came too late to tell. @type {Settings | null | undefined} */
  let answered;
  let life = new AbortController();
  let shown = host.bulk;
  /** @type {View<Data, Bulk> | undefined} */
  let view;
  let [isInView, isBehind] = [true, false];

  /** @param {LinkChanges} changes */
  function remember(changes) {
    Object.assign(since, changes);
    host.remember(changes);
  }

  /** @param {Data} data @param {Bulk} bulk */
  function show(data, bulk) {
    keepingFocus(root, () => {
      if (view?.renew) view.renew(data, bulk);
      else {
        life.abort();
        life = new AbortController();
        view = build(fill(root), data, { ...host, bulk, remember, signal: life.signal });
      }
    });
    shown = bulk;
  }

  /** @param {boolean} now */
  function lag(now) {
    isBehind = now;
    root.toggleAttribute("data-behind", now);
  }

  function follow() {
    lag(isHeld && !isInView);
    if (isBehind) return;
    const items = once(simulate, () => simulate(settings));
    // A drag that ends where it began brings no reply.
    const about = answered === undefined ? stood.first : answered;
    const isAnswered = !isHeld && JSON.stringify(about) === JSON.stringify(settings);
    const bulk = isAnswered ? reply.bulk : once(bulkFor, () => bulkFor(items, reply.bulk));
    if (bulk !== shown) show(dataFor(items, reply.data, since), bulk);
  }

  const watcher = new IntersectionObserver((entries) => {
    const { isIntersecting, boundingClientRect } = entries[entries.length - 1];
    // One with no box of its own draws elsewhere.
    isInView = isIntersecting || !boundingClientRect.height;
    if (isBehind) follow();
  });
  watcher.observe(root);
  followers.add(follow);
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    const note = (/** @type {Event} */ { target }) => {
      if (type !== "pointerdown") isPressed = false;
      else if (root.contains(/** @type {Node} */ (target))) isPressed = true;
    };
    addEventListener(type, note, { signal, capture: true });
  }
  signal.addEventListener("abort", () => {
    life.abort();
    watcher.disconnect();
    followers.delete(follow);
    made.clear();
    [since, isHeld] = [{}, false];
  });
  show(first, host.bulk);

  return {
    takesNewBulk: true,
    update(data, bulk, isCurrent) {
      reply = { data, bulk };
      answered = isCurrent ? stood?.told : null;
      if (bulk === shown) view?.update?.(data, bulk, isCurrent);
      else if (isCurrent && !isHeld && !isPressed) {
        lag(false);
        show(data, bulk);
      }
    },
  };
};
