// The settings of the simulated dataset. The page follows each move, and Python is told on release.

import { button } from "../controls/controls.js";
import { evenStops, slider } from "../controls/slider.js";
import { grouped } from "../core/numbers.js";
import { announce, begin } from "./following.js";

/** @typedef {import("./simulated.js").Settings} Settings */

const LARGEST_SEED = 1e9;
const SIZES = [10, 20, 50, 100, 200, 300, 500, 1e3, 2e3, 5e3, 1e4, 3e4, 1e5, 3e5, 1e6];
const PREVALENCES = [0.001, 0.002, 0.005, 0.01, 0.02, ...evenStops(1, 19, 20), 0.99];

/** @type {Build<Settings>} */
export default function build(root, first, { remember, hold }) {
  begin(first);
  let now = first;
  /** Those that the link has yet to be told of. @type {Set<string>} */
  const held = new Set();

  function tell() {
    announce(now, held.size > 0);
    hold?.([...held]);
  }

  /** @param {keyof Settings} name @param {number} value */
  function move(name, value) {
    now = { ...now, [name]: value };
    held.add(name);
    tell();
  }

  /** @param {keyof Settings} name */
  function letGo(name) {
    if (held.delete(name)) tell();
  }

  /** @param {keyof Settings} name */
  function release(name) {
    remember({ [name]: now[name] });
    letGo(name);
  }

  /** @param {keyof Settings} name @param {string} label @param {number[]} stops @param {(value: number) => string} [format] */
  const setting = (name, label, stops, format) =>
    slider({
      label,
      stops,
      format,
      value: now[name],
      onGrab: () => () => letGo(name),
      onInput: (value) => move(name, value),
      onRelease: () => release(name),
    }).element;
  root.append(
    setting("separation", "Separation", evenStops(-10, 50, 10)),
    setting("spread", "Spread of positives", evenStops(1, 16, 4)),
    setting("prevalence", "Prevalence", PREVALENCES),
    setting("size", "Size", SIZES, grouped),
    button("Draw again", () => {
      move("seed", (now.seed % LARGEST_SEED) + 1);
      release("seed");
    }),
  );
  return {};
}
