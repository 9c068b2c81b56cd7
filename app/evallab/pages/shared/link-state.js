// The link's parameters that a widget changes by itself, with controls that stay in step with them.

import { presets } from "../../widgets/controls/controls.js";
import { slider } from "../../widgets/controls/slider.js";

/** @template {LinkChanges} Values */
export class LinkState {
  /** Each makes one control show the values. @type {(() => void)[]} */
  #updates = [];

  /** @param {Values} first @param {Host["remember"]} remember @param {() => void} show */
  constructor(first, remember, show) {
    this.values = { ...first };
    this.remember = remember;
    this.show = show;
  }

  /** Shows the changes, but leaves the link alone, as during a drag. @param {LinkChanges} changes */
  preview(changes) {
    Object.assign(this.values, changes);
    for (const update of this.#updates) update();
    this.show();
  }

  /** Shows the changes, and writes them to the link. @param {LinkChanges} changes */
  choose(changes) {
    this.preview(changes);
    this.remember(changes);
  }

  /** @param {keyof Values} key @param {string} label @param {number[]} stops @param {(value: number) => string} [format] */
  slider(key, label, stops, format) {
    const control = slider({
      label,
      stops,
      format,
      value: Number(this.values[key]),
      onInput: (value) => this.preview({ [key]: value }),
      onRelease: (value) => this.remember({ [key]: value }),
    });
    this.#updates.push(() => control.set(Number(this.values[key])));
    return control;
  }

  /**
   * Makes a row of buttons, one for each option.
   * @template {string | number} Option
   * @param {keyof Values} key
   * @param {Option[]} options
   * @param {object} how
   * @param {string} how.label For screen readers.
   * @param {string} [how.caption] Stands before the buttons.
   * @param {(option: Option) => string} [how.title]
   * @param {(option: Option) => LinkChanges} [how.also] What else an option changes.
   */
  buttons(key, options, { label, caption, title = String, also }) {
    const titled = new Map(options.map((option) => [title(option), option]));
    const row = presets(label, titled, (to) => this.choose({ [key]: to, ...also?.(to) }), caption);
    const update = () => row.mark((option) => Object.is(option, this.values[key]));
    this.#updates.push(update);
    update();
    return row.element;
  }
}
