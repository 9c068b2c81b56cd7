// Has a widget follow the simulator's sliders. Each picture holds all of the widget's data, so the
// numbers that it shows always belong together. The widget is built again, unless it has `setData`.

import { fill, keepingFocus } from "./dom.js";

/** @typedef {{widgets: Record<string, any>, bulk: any}} Picture Each widget's data, by its name. */

/**
 * @template Data, Bulk
 * @typedef {View<Data, Bulk> & {setData?: (data: Data, bulk: Bulk) => void}} Follower
 */

/** A widget that is off screen catches up once the pictures have stopped for this long. */
const REST_MS = 200;

/** @type {{picture: Picture | null, isLate: boolean}} */
const sliders = { picture: null, isLate: false };
const changes = new EventTarget();

/** For the sliders. `isLate` greys the widgets out. @param {Partial<typeof sliders>} news */
export function tellFollowers(news) {
  Object.assign(sliders, news);
  changes.dispatchEvent(new Event("change"));
}

/** @param {any} data @returns {string | undefined} */
const settingsOf = (data) => JSON.stringify(data.simulation);

/**
 * @template Data, Bulk
 * @param {string} name The widget's file name.
 * @param {(...args: Parameters<Build<Data, Bulk>>) => Follower<Data, Bulk> | undefined} build
 * @returns {Build<Data, Bulk>}
 */
export const following = (name, build) => (root, first, host) => {
  if (!settingsOf(first)) return build(root, first, host);
  let life = new AbortController();
  let view = build(root, first, { ...host, signal: life.signal });
  let shown = first;
  let isOnScreen = true;
  let rest = 0;

  /** @param {Picture} picture */
  function show({ widgets, bulk }) {
    root.classList.remove("skipped");
    shown = widgets[name];
    keepingFocus(root, () => {
      if (view?.setData) return view.setData(shown, bulk);
      life.abort();
      life = new AbortController();
      view = build(fill(root), shown, { ...host, bulk, signal: life.signal });
    });
  }

  function follow() {
    const { picture, isLate } = sliders;
    root.toggleAttribute("data-pending", isLate);
    clearTimeout(rest);
    if (!picture || picture.widgets[name] === shown) return;
    if (isOnScreen) return show(picture);
    root.classList.add("skipped");
    rest = setTimeout(show, REST_MS, picture);
  }

  const watcher = new IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    follow();
  });
  watcher.observe(root);
  changes.addEventListener("change", follow, { signal: host.signal });
  host.signal.addEventListener("abort", () => {
    life.abort();
    watcher.disconnect();
    clearTimeout(rest);
  });
  return {
    takesNewBulk: true,
    // The page's own replies may be about settings that the sliders have left.
    update: (data, bulk) => settingsOf(data) === settingsOf(shown) && view?.update?.(data, bulk),
  };
};
