// Flip, roll or draw, and watch a frequency settle on the probability that counting gives.

import { go } from "../../host/bridge/address.js";
import { button, presets } from "../../widgets/controls/controls.js";
import { evenStops, slider } from "../../widgets/controls/slider.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { clamp, decimal, grouped } from "../../widgets/core/numbers.js";
import { tally, total } from "../../widgets/core/statistics.js";
import { fraction, readout } from "../../widgets/worked/worked.js";
import { frequencyChart, latestDraws, outcomeTable } from "./tally.js";

/**
 * @typedef {Shown & {value: number | null}} Probability
 * @typedef {{verb: string, n: number, watch: string, nextSeed: number}} Data
 *
 * @typedef {object} Watched
 * @property {string} name
 * @property {number[]} wanted Positions in `outcomes`, as are `given` and `draws`.
 * @property {number[]} given
 * @property {[number, number]} ways How many equally likely things are wanted, and given.
 * @property {Probability} probability
 * @property {(Probability | null)[]} outcomes Null for those that are ruled out.
 *
 * @typedef {{outcomes: string[], events: Record<string, Watched>, draws: number[], figure: Figure}} Bulk
 */

const STOPS = [
  ...evenStops(0, 19),
  ...evenStops(4, 19).map((step) => step * 5),
  ...evenStops(2, 19).map((step) => step * 50),
  ...evenStops(2, 20).map((step) => step * 500),
];

/** @param {string} key @param {string} title */
function equation(key, title) {
  const [name, steps] = [el("span"), el("span", { "data-covers": key })];
  const value = readout(key, "=");
  return {
    element: el(
      "div",
      { class: key },
      el("h2", {}, title),
      el("div", { class: "equation" }, name, " = ", steps, value.element),
    ),
    /** @param {string} label @param {[number, number]} counts @param {Shown} shown */
    show(label, counts, shown) {
      write(name, label);
      fill(steps, fraction(...counts));
      value.show(shown);
    },
  };
}

/** @type {Build<Data, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  const state = { n: data.n, watch: data.watch };
  const most = bulk.draws.length;
  const release = () => remember(state);
  /** @param {Partial<typeof state>} changes */
  const change = (changes) => {
    Object.assign(state, changes);
    show();
  };
  /** @param {number} n */
  const drawUpTo = (n) => {
    change({ n: clamp(n, 0, most) });
    control.set(state.n);
  };
  const names = Object.entries(bulk.events).map(([key, { name }]) => [`P(${name})`, key]);
  const events = presets("Event to watch", Object.fromEntries(names), (watch) => {
    change({ watch });
    release();
  });
  const control = slider({
    label: "Draws",
    stops: STOPS,
    value: state.n,
    format: grouped,
    onInput: (n) => change({ n }),
    onRelease: release,
  });
  const more = [1, 10, 100, 1000].map((count) =>
    button(
      `${data.verb} ${grouped(count)}`,
      () => {
        drawUpTo(state.n + count);
        release();
      },
      count === 1 ? "primary" : "",
    ),
  );
  const again = button("New run", () => go({ ...state, seed: data.nextSeed }));
  const counting = equation("probability", "By counting what can happen");
  const sampling = equation("frequency", "By counting what did happen");
  const [latest, outcomes, plot] = [
    latestDraws(bulk),
    outcomeTable(bulk),
    frequencyChart(bulk, signal),
  ];
  plot.onDrag({
    onGrab: () => drawUpTo.bind(null, state.n),
    onMove: (power) => drawUpTo(Math.round(10 ** power)),
    onRelease: release,
  });

  function show() {
    const { n, watch } = state;
    const event = bulk.events[watch];
    const drawn = bulk.draws.slice(0, n);
    const times = tally(drawn, bulk.outcomes.length);
    const [hits, tries] = [total(event.wanted, times), total(event.given, times)];
    const frequency = decimal(hits, tries);
    const whyNone = n ? "no draw has met the condition" : "nothing drawn yet";
    counting.show(`P(${event.name})`, event.ways, event.probability);
    sampling.show("Frequency", [hits, tries], { result: frequency, reason: tries ? "" : whyNone });
    events.mark((key) => key === watch);
    for (const each of more) each.disabled = n === most;
    latest.show(drawn, event);
    outcomes.show(times, tries, event);
    plot.show(drawn, event);
    plot.describe(
      `At draw ${grouped(n)} the frequency is ${frequency}. The probability is ${event.probability.result}.`,
    );
  }
  show();

  const buttons = el("div", { class: "row" }, more, again);
  const drawing = el("div", { class: "drawing" }, control.element, buttons);
  root.append(
    el("div", { class: "stack" }, drawing, latest.element, plot.element),
    el(
      "div",
      { class: "stack" },
      events.element,
      counting.element,
      sampling.element,
      outcomes.element,
    ),
  );
  return {};
}
