// Makes a double press count once. Its second half would act on what the first has just shown.

import { onClicker } from "../../host/shell/clicker.js";

const DOUBLE_MS = 500;
const FINGER_PX = 24;
const CONTROLS = '.poll .button, button[name="ask"], button[name="Ask the room"]';

/** The last key or click that went to the poll. @type {string | MouseEvent | null} */
let last = null;
let shownAt = 0;

/** The time for a second press is counted from here, however long the server took. */
export function noteShown() {
  shownAt = Date.now();
}

/** @param {typeof last} press */
function note(press) {
  last = press;
  noteShown();
}

const isSoon = () => Math.abs(Date.now() - shownAt) < DOUBLE_MS;

/** Call it after the poll's own `onClicker`, so that it is asked first. @param {HTMLElement} panel */
export function ignoreDoublePresses(panel) {
  onClicker((press, isHeld) => {
    if (press === last && (isHeld || isSoon())) return true;
    note(panel.hidden ? null : press);
    return false;
  });

  /** @param {MouseEvent} click */
  function onClick(click) {
    // No pointer made this click.
    if (!click.detail) return;
    const isSamePlace =
      last instanceof MouseEvent && Math.hypot(click.x - last.x, click.y - last.y) < FINGER_PX;
    if (isSamePlace && isSoon()) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else note(click.target instanceof Element && click.target.closest(CONTROLS) ? click : null);
  }
  addEventListener("click", onClick, { capture: true });
}
