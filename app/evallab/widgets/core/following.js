// Has a widget follow the simulator's sliders. Each picture holds all of the widget's data, so the
// numbers that it shows always belong together. The widget is built again, unless it has `setData`.

import { fill, keepingFocus } from "./dom.js";
import { deferOffScreen } from "./frame-timing.js";

/** @typedef {{widgets: Record<string, any>, bulk: any}} Picture Each widget's data, by its name. */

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
 * @param {(...args: Parameters<Build<Data, Bulk>>) => View<Data, Bulk> | undefined} build
 * @returns {Build<Data, Bulk>}
 */
export const following = (name, build) => (root, first, host) => {
  if (!settingsOf(first)) return build(root, first, host);
  let life = new AbortController();
  let view = build(root, first, { ...host, signal: life.signal });
  let shown = first;
  const whenInView = deferOffScreen(root, host.signal, { always: true });

  function showPicture() {
    if (!sliders.picture) return;
    const { widgets, bulk } = sliders.picture;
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
    if (picture && picture.widgets[name] !== shown) whenInView(showPicture);
  }

  // A picture may have come before this widget was built.
  follow();
  changes.addEventListener("change", follow, { signal: host.signal });
  host.signal.addEventListener("abort", () => life.abort());
  return {
    takesNewBulk: true,
    // The page's own replies may be about settings that the sliders have left.
    update: (data, bulk) => settingsOf(data) === settingsOf(shown) && view?.update?.(data, bulk),
  };
};
