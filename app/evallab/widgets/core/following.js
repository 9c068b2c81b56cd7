// Has a widget follow the simulator's sliders. Each picture holds all of the widget's data, and the
// widget is built again from it, so the numbers that it shows always belong together.

import { fill, keepingFocus } from "./dom.js";
import { skippedOffScreen } from "./pace.js";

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
 * @param {string} name The widget's file name. @param {Build<Data, Bulk>} build
 * @returns {Build<Data, Bulk>}
 */
export const following = (name, build) => (root, first, host) => {
  if (!settingsOf(first)) return build(root, first, host);
  const whenVisible = skippedOffScreen(root, host.signal);
  let life = new AbortController();
  let view = build(root, first, { ...host, signal: life.signal });
  let shown = first;

  function showPicture() {
    const { picture } = sliders;
    if (!picture || picture.widgets[name] === shown) return;
    shown = picture.widgets[name];
    life.abort();
    life = new AbortController();
    keepingFocus(root, () => {
      view = build(fill(root), shown, { ...host, bulk: picture.bulk, signal: life.signal });
    });
  }

  function follow() {
    root.toggleAttribute("data-pending", sliders.isLate);
    if (sliders.picture) whenVisible(showPicture);
  }

  changes.addEventListener("change", follow, { signal: host.signal });
  host.signal.addEventListener("abort", () => life.abort());
  follow();
  return {
    takesNewBulk: true,
    // The page's own replies may be about settings that the sliders have left.
    update: (data, bulk) => settingsOf(data) === settingsOf(shown) && view?.update?.(data, bulk),
  };
};
