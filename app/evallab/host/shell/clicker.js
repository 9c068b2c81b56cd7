// The keys that a presenter's clicker sends: on, back, and the one that blanks the screen.

/** @typedef {"on" | "back" | "blank"} Press */

/** @type {Record<string, Press>} */
const PRESSES = {
  PageDown: "on",
  ArrowRight: "on",
  PageUp: "back",
  ArrowLeft: "back",
  ".": "blank",
  b: "blank",
  B: "blank",
};
const TYPED_IN = "textarea, input:not([type=range], [type=checkbox], [type=radio])";

/** @typedef {(press: Press, isHeld: boolean) => boolean} Handler */

/** @type {Handler[]} */
const handlers = [];

/** The latest handler is asked first, and returns whether it has used the press. @param {Handler} handler */
export const onClicker = (handler) => handlers.unshift(handler);

/** @param {KeyboardEvent} event */
export const isTyping = ({ target }) => target instanceof Element && target.matches(TYPED_IN);

/** A slider gives up ← and →, since it also moves by ↑ and ↓; so does a closed menu. @param {KeyboardEvent} event */
function belongsToControl(event) {
  const { key, target } = event;
  if (key.startsWith("Page") || !(target instanceof Element)) return false;
  if (!key.startsWith("Arrow")) return isTyping(event) || target.matches("select, option");
  return isTyping(event) || target.matches("[role=tab], [role=radio], option");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const press = PRESSES[event.key];
  if (!press || event.altKey || event.metaKey || event.ctrlKey || belongsToControl(event)) return;
  if (document.querySelector("dialog[open]")) return;
  if (!handlers.some((handler) => handler(press, event.repeat))) return;
  event.preventDefault();
  // Or this very key would stop the Play that it has just started.
  event.stopImmediatePropagation();
}

addEventListener("keydown", onKey, { capture: true });
