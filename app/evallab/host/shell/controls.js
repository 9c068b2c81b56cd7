// Makes the controls of host/elements work. A choice is written to the link at once, and
// a control shows the link until Python has answered it, so no late reply shows an older choice.

import { address, dragged, go, here, remember, route } from "../bridge/address.js";
import { changesSince, channel, connection, isBusy } from "../bridge/channel.js";

/**
 * @typedef {HTMLElement & {dataset: {control: string}}} Control
 * @typedef {{node: HTMLElement, key: string, changes: LinkChanges}} Option
 */

const ARROWS = new Map(Object.entries({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }));

/** What each control was last made to show. @type {WeakMap<Control, string | null>} */
const shown = new WeakMap();
/** By name, the choices that a page's script is storing. @type {Map<string, {value: string, isStored: boolean}>} */
const storing = new Map();
/** @type {HTMLElement | null} */
let focused = null;

const controls = () => [
  .../** @type {NodeListOf<Control>} */ (document.querySelectorAll("[data-control]")),
];
/** @param {string} name */
const named = (name) => controls().filter((control) => control.dataset.control === name);
/** @param {EventTarget | null} target @returns {Control | null} */
const controlAt = (target) => (target instanceof Element ? target.closest("[data-control]") : null);
/** @param {HTMLElement} node @returns {Option} */
const optionOf = (node) => ({ node, ...JSON.parse(node.dataset.option ?? "") });
/** @param {Control} control */
const optionsOf = (control) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (control.querySelectorAll("[data-option]"))].map(
    optionOf,
  );
/** @param {Control} control @returns {control is Control & HTMLInputElement} */
const isTextBox = (control) => control.matches("input:not([type=checkbox], [type=radio])");

/** A number field hides text that is no number, and that must not pass for an empty field. @param {HTMLInputElement} input */
function entered(input) {
  if (input.type === "checkbox") return input.checked ? "1" : "";
  return input.validity.badInput ? "NaN" : input.value;
}

/** The key of the option that a control should show, or its text. @param {Control} control @returns {string | null} */
function valueFor(control) {
  const { control: name, writes } = control.dataset;
  const [link, { answered }] = [here().searchParams, connection];
  const last = shown.get(control) ?? null;
  if (answered?.route !== route()) return shown.has(control) ? last : link.get(name);
  const pythons = answered.controls[name];
  if (!writes) return storing.get(name)?.value ?? pythons ?? last;
  if (control instanceof HTMLInputElement || pythons === undefined) return link.get(name);

  const [changed, options] = [changesSince(answered), optionsOf(control)];
  /** @param {string[]} names */
  const setsAny = (names) => options.some(({ changes }) => names.some((each) => each in changes));
  // A preset has no parameter of its own, and goes out when one that it sets is changed.
  const isPreset = !setsAny([name]);
  if (isPreset && setsAny(dragged)) return null;
  if (!setsAny(changed)) return pythons;
  const linked = options.find(({ changes }) =>
    Object.entries(changes).every(([each, to]) => link.get(each) === (to?.toString() ?? null)),
  );
  if (linked || isPreset) return linked?.key ?? null;
  return changed.includes(name) ? (link.get(name) ?? last) : pythons;
}

/** @param {Control} control @param {string | null} value */
function show(control, value) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = optionsOf(control).findIndex(({ key }) => key === value);
  } else if (control instanceof HTMLDetailsElement) {
    if (value !== null) control.open = value !== "0";
  } else if (!(control instanceof HTMLInputElement)) {
    for (const { node, key } of optionsOf(control)) node.ariaChecked = String(key === value);
  } else if (control.type === "radio") {
    if (optionOf(control).key === value) control.checked = true;
  } else if (control.type === "checkbox") control.checked = value === "1";
  else if (entered(control) !== (value ?? "")) control.value = value ?? "";
}

/** The changes that swap two controls, if each offers the other's choice. @param {string} names */
function swapped(names) {
  const pair = names.split(" ").flatMap(named);
  const keys = pair.map(valueFor).reverse();
  if (!pair.every((each, at) => optionsOf(each).some(({ key }) => key === keys[at]))) return null;
  return Object.fromEntries(pair.map((each, at) => [each.dataset.control, keys[at]]));
}

/** Whether its options are those of another page, or of other data. @param {Control} control */
function isOutdated(control) {
  const { needs = "", swaps } = control.dataset;
  if (connection.answered?.route !== route() || (swaps && !swapped(swaps))) return true;
  return changesSince(connection.answered).some((name) => needs.split(" ").includes(name));
}

/** Gives the focus back to a control that Python's reply has replaced. */
function restoreFocus() {
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  const { tagName, dataset } = focused;
  const sameName = named(controlAt(focused)?.dataset.control ?? "");
  const replacement = sameName
    .flatMap((each) => [each, ...each.querySelectorAll("button, summary")])
    .find(
      (node) =>
        node.tagName === tagName && node.getAttribute("data-option") === (dataset.option ?? null),
    );
  /** @type {HTMLElement | undefined} */ (replacement)?.focus({ preventScroll: true });
}

function update() {
  for (const [name, { isStored }] of storing) if (isStored && !isBusy()) storing.delete(name);
  for (const control of controls()) {
    const value = valueFor(control);
    if (shown.get(control) !== value) show(control, value);
    shown.set(control, value);
    const isDisabled = isOutdated(control);
    const parts = control.role === "radiogroup" ? control.children : [control];
    for (const part of parts) part.toggleAttribute("disabled", isDisabled);
  }
  restoreFocus();
}

/** Hands a choice to the page's own script, and shows it until that has stored it. @param {Control} control @param {string} value */
async function announce(control, value) {
  const [name, choice] = [control.dataset.control, { value, isStored: false }];
  /** @type {Promise<unknown>[]} */
  const work = [];
  storing.set(name, choice);
  shown.set(control, value);
  const detail = { name, value, waitUntil: work.push.bind(work) };
  control.dispatchEvent(new CustomEvent("choose", { bubbles: true, detail }));
  await Promise.allSettled(work);
  choice.isStored = true;
  update();
}

/** @param {Control} control @param {string} value @param {LinkChanges} changes */
function choose(control, value, changes) {
  const { writes, partner } = control.dataset;
  if (!writes) return void announce(control, value);
  const others = partner ? named(partner).map(valueFor) : [];
  const kept = others.map((other) => [partner, other === value ? valueFor(control) : other]);
  (writes === "go" ? go : remember)({ ...Object.fromEntries(kept), ...changes });
  shown.set(control, value);
  update();
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (!(target instanceof Element) || target.closest("label")) return;
  const [button, control] = [target.closest("button"), controlAt(target)];
  // A table's row is the label of the radio button in it.
  const radio = target.closest("tr")?.querySelector("[type=radio][data-control]");
  if (radio instanceof HTMLElement) radio.click();
  if (!button || !control || control.tagName === "DETAILS" || button.ariaChecked === "true") return;
  const { swaps } = control.dataset;
  const { key, changes } = swaps ? { key: "", changes: swapped(swaps) ?? {} } : optionOf(button);
  choose(control, key, changes);
}

/** @param {Event} event */
function onEntry({ type, target }) {
  const control = controlAt(target);
  if (!control || control !== target) return;
  const { control: name, writes } = control.dataset;
  if (type !== (writes && isTextBox(control) ? "input" : "change")) return;
  const option = control instanceof HTMLSelectElement ? control.selectedOptions[0] : control;
  const { key, changes } = optionOf(option);
  if (control instanceof HTMLInputElement && control.type !== "radio") {
    choose(control, entered(control), { ...changes, [name]: entered(control) || null });
  } else choose(control, key, changes);
}

/** @param {Event} event */
function onToggle({ target }) {
  if (!(target instanceof HTMLDetailsElement) || !target.dataset.control) return;
  const { control: name } = target.dataset;
  const isOpenInLink = (here().searchParams.get(name) ?? "0") !== "0";
  if (target.open !== isOpenInLink) remember({ [name]: Number(target.open) });
}

/** The arrow keys move along a row of buttons, without choosing. @param {KeyboardEvent} event */
function onKey(event) {
  const [control, step] = [controlAt(event.target), ARROWS.get(event.key)];
  if (control?.role !== "radiogroup" || !step || event.altKey || event.metaKey) return;
  const buttons = optionsOf(control).map(({ node }) => node);
  const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
  buttons.at((at + step) % buttons.length)?.focus();
  event.preventDefault();
}

export function enableControls() {
  document.addEventListener("click", onClick);
  document.addEventListener("input", onEntry);
  document.addEventListener("change", onEntry);
  document.addEventListener("toggle", onToggle, { capture: true });
  document.addEventListener("keydown", onKey);
  document.addEventListener("pointerdown", () => (focused = null));
  document.addEventListener("focusin", ({ target }) => {
    focused = controlAt(target) && /** @type {HTMLElement} */ (target);
  });
  channel.addEventListener("change", update);
  address.addEventListener("hold", update);
  address.addEventListener("navigate", update);
  // A drag changes the widgets on every frame, and they hold no control of these.
  new MutationObserver((records) => {
    if (records.some(({ target }) => !target.parentElement?.closest(".view"))) update();
  }).observe(document.body, { subtree: true, childList: true });
}
