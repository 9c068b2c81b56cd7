// The simulator's sliders. Each move asks Python for a picture, and the link changes on release.

import { button } from "../../../widgets/controls/controls.js";
import { evenStops, slider } from "../../../widgets/controls/slider.js";
import { el, write } from "../../../widgets/core/dom.js";
import { grouped } from "../../../widgets/core/numbers.js";
import { pictureRequests } from "./picture-requests.js";

/** @typedef {import("./picture-requests.js").Settings} Settings */

const LARGEST_SEED = 1e9;
const SIZES = [10, 20, 50, 100, 200, 300, 500, 1e3, 2e3, 5e3, 1e4, 3e4, 1e5, 3e5, 1e6];
const PREVALENCES = [0.001, 0.002, 0.005, 0.01, 0.02, ...evenStops(1, 19, 20), 0.99];

/** @type {Build<import("./picture-requests.js").Data>} */
export default function build(root, data, { remember, hold, signal }) {
  let now = data.settings;
  /** Whether a slider has been moved and not yet released. */
  let isHeld = false;
  let isPictureDue = false;
  const blurWhatWaits = () => hold?.(isHeld || isPictureDue ? Object.keys(now) : []);
  const problem = el("p", { class: "problem", role: "alert", "data-with-parts": true });
  const askForPicture = pictureRequests(data, {
    onShown() {
      isPictureDue = false;
      write(problem, "");
      blurWhatWaits();
    },
    onRefusal: ({ message }) => write(problem, message),
    signal,
  });

  /** @param {keyof Settings} name @param {number} value */
  function move(name, value) {
    now = { ...now, [name]: value };
    [isHeld, isPictureDue] = [true, true];
    askForPicture(now);
    blurWhatWaits();
  }

  function endHold() {
    isHeld = false;
    blurWhatWaits();
  }

  /** @param {keyof Settings} name */
  function release(name) {
    remember({ [name]: now[name] });
    endHold();
  }

  /** @param {keyof Settings} name @param {string} label @param {number[]} stops @param {(value: number) => string} [format] */
  function setting(name, label, stops, format) {
    const { element } = slider({
      label,
      stops,
      format,
      value: now[name],
      onGrab: () => endHold,
      onInput: (value) => move(name, value),
      onRelease: () => release(name),
    });
    element.dataset.part = name;
    return element;
  }
  root.dataset.part = "simulator";
  root.append(
    setting("separation", "Separation", evenStops(-10, 50, 10)),
    setting("spread", "Spread of positives", evenStops(1, 16, 4)),
    setting("prevalence", "Prevalence", PREVALENCES),
    setting("size", "Size", SIZES, grouped),
    button("New sample", () => {
      move("seed", (now.seed % LARGEST_SEED) + 1);
      release("seed");
    }),
    problem,
  );
  return {};
}
