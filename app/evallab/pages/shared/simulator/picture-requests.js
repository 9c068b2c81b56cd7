// Asks Python for the picture at the sliders' settings (pictures.py), and hands it to the widgets.

import { newestOnly } from "../../../api/client.js";
import { address, here } from "../../../host/bridge/address.js";
import { tellFollowers } from "../../../widgets/core/following.js";

/** @typedef {Record<"separation" | "spread" | "prevalence" | "size" | "seed", number>} Settings */
/** @typedef {{route: string, settings: Settings, small: number}} Data `small` is a size. */
/** @typedef {{settings: Settings, query: Record<string, string>}} Body */

/** While pictures come this fast, they are following the finger rather than late. */
const WAIT_MS = 350;

/**
 * Returns the function that asks for a picture.
 * @param {Data} data
 * @param {{onShown: () => void, onRefusal: (error: Error) => void, signal: AbortSignal}} options
 *   `onShown` is called when the widgets show the newest settings.
 */
export function pictureRequests({ route, settings, small }, { onShown, onRefusal, signal }) {
  const life = new AbortController();
  const [sendSmall, sendLarge] = ["simulate", "simulate-large"].map((name) =>
    newestOnly(`${route}/${name}`, receive, onRefusal, life.signal),
  );
  let timer = 0;
  /** Building a widget again would end a drag on it. */
  let isWidgetDragged = false;
  let isPostponed = false;

  const otherParameters = () =>
    Object.fromEntries([...here().searchParams].filter(([name]) => !(name in settings)));

  function startTimer() {
    timer ||= setTimeout(tellFollowers, WAIT_MS, { isLate: true });
  }

  function ask(next = settings) {
    if (life.signal.aborted) return;
    [settings, isPostponed] = [next, false];
    const body = { settings, query: otherParameters() };
    sendSmall(settings.size <= small ? body : null);
    sendLarge(settings.size > small ? body : null);
    startTimer();
  }

  /** @param {{widgets: {}, bulk: string | null}} reply @param {Body} body @param {boolean} isNewest */
  function receive({ widgets, bulk }, body, isNewest) {
    isPostponed = isWidgetDragged;
    if (isPostponed) return;
    // This picture would put back a threshold that has been moved since.
    if (JSON.stringify(body.query) !== JSON.stringify(otherParameters())) return ask();
    clearTimeout(timer);
    timer = 0;
    tellFollowers({ picture: { widgets, bulk: bulk && JSON.parse(bulk).content }, isLate: false });
    if (isNewest) onShown();
    else startTimer();
  }

  /** @param {PointerEvent} event */
  function onPointer({ type, target, button }) {
    const surface = target instanceof Element && target.closest(".drag-surface");
    const isPress = type === "pointerdown" && button === 0;
    isWidgetDragged = isPress && surface ? !surface.closest(".view-simulation") : false;
    if (isPostponed && !isWidgetDragged) ask();
  }

  function stop() {
    life.abort();
    clearTimeout(timer);
    tellFollowers({ picture: null, isLate: false });
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"])) {
    addEventListener(type, onPointer, { signal });
  }
  address.addEventListener("navigate", stop, { signal });
  signal.addEventListener("abort", stop);
  return ask;
}
