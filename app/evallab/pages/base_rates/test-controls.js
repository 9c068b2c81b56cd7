// Chooses the test: one of the real ones, or the student's own recall and specificity.

import { presets } from "../../widgets/controls/controls.js";
import { evenStops, slider } from "../../widgets/controls/slider.js";
import { box, el, write } from "../../widgets/core/dom.js";
import { decimalOf } from "../../widgets/core/numbers.js";
import { LinkState } from "../shared/link-state.js";
import { chosen, isReal, written } from "./population.js";

/** @typedef {import("./population.js").Test} Test */
/** @typedef {{test: string} & Record<keyof Test, number | null>} Choice As in the link: a real test, and what replaces its rates. */

const LABELS = { recall: "Recall (sensitivity)", specificity: "Specificity" };
const STOPS = {
  recall: evenStops(0, 100, 100),
  specificity: [...evenStops(50, 98, 100), ...evenStops(990, 1000, 1000)],
};

/**
 * @param {Record<string, Test>} tests By letter.
 * @param {Choice} first
 * @param {Host["remember"]} remember
 * @param {() => void} onChange
 */
export function testControls(tests, first, remember, onChange) {
  const state = new LinkState(first, remember, () => {
    show();
    onChange();
  });
  const choice = state.values;

  /** @param {keyof Test} key */
  function rate(key) {
    const own = choice[key];
    return own === null ? tests[choice.test][key] : chosen(own);
  }
  const now = () => ({ recall: rate("recall"), specificity: rate("specificity") });

  /** @param {keyof Test} key */
  function rateSlider(key) {
    const source = el("p", { class: "note", "data-interval": key, "data-covers": key });
    const control = slider({
      label: LABELS[key],
      stops: STOPS[key],
      value: 0,
      format: decimalOf,
      covers: key,
      // A real test's rate must not come back as the student's own.
      onGrab: () => state.preview.bind(state, { [key]: choice[key] }),
      onInput: (value) => state.preview({ [key]: value }),
      onRelease: () => remember({ [key]: choice[key] }),
    });
    return {
      element: el("div", { "data-held": key, "data-part": key }, control.element, source),
      show() {
        const { fraction, interval } = rate(key);
        control.set(fraction[0] / fraction[1]);
        const measured = `${written(rate(key))}; 95% interval ${interval.map(decimalOf).join(" to ")}`;
        write(source, interval.length ? measured : "Set by you");
      },
    };
  }

  const rates = [rateSlider("recall"), rateSlider("specificity")];
  const letters = Object.fromEntries(Object.keys(tests).map((letter) => [letter, letter]));
  const choose = (/** @type {string} */ test) =>
    state.choose({ test, recall: null, specificity: null });
  const real = presets("Real antibody tests", letters, choose, "Real tests");
  real.element.dataset.part = "test";

  function show() {
    for (const each of rates) each.show();
    real.mark((letter) => isReal(now()) && letter === choice.test);
  }
  show();

  const sliders = rates.map((each) => each.element);
  return { element: box("slider-pair test-controls", sliders, real.element), now };
}
