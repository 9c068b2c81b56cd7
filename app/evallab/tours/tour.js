// A guided tour: the question for the room, and steps by button or clicker.

import { address, go, here, href, remember, route } from "../host/bridge/address.js";
import { connection } from "../host/bridge/channel.js";
import { scroller } from "../host/bridge/markup.js";
import { onClicker } from "../host/shell/clicker.js";
import { cover, covered } from "../host/shell/cover.js";
import { isBuilt, isLaidOut } from "../host/shell/screen.js";
import { button } from "../widgets/controls/controls.js";
import { el, fill, keepingFocus } from "../widgets/core/dom.js";
import { keepFitting } from "./fitting.js";

/** @typedef {import("../host/bridge/channel.js").Tour} Tour */

const bar = el("aside", { class: "lab tour", "aria-label": "Guided tour", hidden: true });
const caption = el("p", { "aria-live": "polite" });
const controls = el("div", { class: "row" });
/** @type {Tour | null} */
let tour = null;
/** Those of the step's `press` that have been pressed, by clicker or by hand. @type {Set<string>} */
const pressed = new Set();
let pressedInStep = 0;

const running = () => (here().searchParams.get("tour") === tour?.name ? tour : null);

/** Counted from 1; 0 where the link names no valid step. @param {Tour} now */
function stepOf(now) {
  const step = Number(here().searchParams.get("step"));
  return now.steps[step - 1] ? step : 0;
}

export function currentStep() {
  const now = running();
  return now?.steps[stepOf(now) - 1];
}

const PRESSABLE = "button, label, summary";

/** Its name, since Play's label turns to Pause. @param {Element} control */
const labelOf = (control) => control.getAttribute("name") ?? control.textContent.trim();

function nextToPress() {
  const page = isBuilt() ? scroller() : null;
  const onPage = [...(page?.querySelectorAll(PRESSABLE) ?? [])].filter(isLaidOut);
  const [next] = (currentStep()?.press ?? [])
    .filter((label) => !pressed.has(label))
    .flatMap((label) => onPage.filter((control) => labelOf(control) === label));
  return /** @type {HTMLElement | undefined} */ (next);
}

/** @param {Event} event */
function notePress({ target }) {
  const control = target instanceof Element && target.closest(PRESSABLE);
  if (!control || !currentStep()?.press.includes(labelOf(control))) return;
  pressed.add(labelOf(control));
  queueMicrotask(draw);
}

/** @param {Tour} now @param {number} step */
function open(now, step) {
  const target = now.steps[step - 1];
  if (target) go(href(target.link, { tour: now.name, step }));
}

const end = () => remember({ tour: null, step: null, only: null });

/** Going on first presses and reveals, so that a clicker alone runs the lecture. @param {number} by */
function advance(by) {
  const now = running();
  const control = by > 0 && nextToPress();
  if (control) {
    control.click();
    (control.closest("details") ?? control).scrollIntoView({ block: "nearest" });
  } else if (by > 0 && covered().length) cover([]);
  else if (now && stepOf(now) + by > now.steps.length) end();
  else if (now) open(now, stepOf(now) + by);
}

function draw() {
  const now = running();
  const step = now ? stepOf(now) : 0;
  if (step !== pressedInStep) pressed.clear();
  [bar.hidden, pressedInStep] = [!step, step];
  document.documentElement.toggleAttribute("data-tour", step > 0);
  if (!now || !step) return;
  fill(caption, now.steps[step - 1].caption);
  bar.classList.toggle("alone", now.steps[step - 1].alone);
  const back = button("Back", () => advance(-1));
  back.disabled = step === 1;
  const pressing = now.steps[step - 1].press.some((label) => !pressed.has(label));
  const revealing = covered().length > 0 && !(pressing && (!isBuilt() || nextToPress()));
  const onward =
    step < now.steps.length || revealing || pressing
      ? button(revealing ? "Reveal" : "Next", () => advance(1), "primary")
      : button("End tour", end, "primary");
  onward.name = "onward";
  const place = el("span", { class: "note", title: now.title }, `${step} of ${now.steps.length}`);
  keepingFocus(controls, () => fill(controls, place, back, onward));
}

function receiveTour() {
  tour = connection.answered?.tour ?? null;
  const now = running();
  const step = (now && stepOf(now)) || 1;
  const link = now && href(now.steps[step - 1].link, { tour: now.name, step });
  // A link may name the tour alone, or a step without its page. Any other page is a detour.
  if (link && (!stepOf(now) || (!route() && route(new URL(link))))) go(link, "replace");
  draw();
}

export function enableTours() {
  document.body.append(fill(bar, caption, controls));
  address.addEventListener("change", draw);
  // Later, because a tour's bare link moves straight on to its first step.
  address.addEventListener("built", () => queueMicrotask(receiveTour));
  keepFitting(bar, caption);
  addEventListener("click", notePress, { capture: true });
  onClicker((press) => {
    const steps = press !== "blank" && Boolean(running());
    if (steps) advance(press === "on" ? 1 : -1);
    return steps;
  });
}
