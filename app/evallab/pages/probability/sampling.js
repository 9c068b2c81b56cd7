// Flip, roll or draw, and watch a frequency approach the probability that counting gives.

import { go } from "../../host/bridge/address.js";
import { button } from "../../widgets/controls/controls.js";
import { evenStops } from "../../widgets/controls/slider.js";
import { box, coveredBy, el, equation, fill, stack } from "../../widgets/core/dom.js";
import { clamp, decimal, grouped, isNearlyAnEnd } from "../../widgets/core/numbers.js";
import { tally, total } from "../../widgets/core/statistics.js";
import { fraction, readout } from "../../widgets/worked/worked.js";
import { LinkState } from "../shared/link-state.js";
import { frequencyChart, latestDraws, outcomeTable } from "./tally.js";

/**
 * @typedef {{verb: string, n: number, watch: string, nextSeed: number}} Data
 *
 * @typedef {object} Watched
 * @property {string} name
 * @property {number[]} wanted Positions in `outcomes`, as are `given` and `draws`.
 * @property {number[]} given
 *
 * @typedef {object} Bulk
 * @property {string[]} outcomes
 * @property {number[]} ways For each outcome, how many equally likely things give it.
 * @property {Record<string, Watched>} events
 * @property {number[]} draws
 * @property {Figure} figure
 */

const STOPS = [
  ...evenStops(0, 19),
  ...evenStops(4, 19).map((step) => step * 5),
  ...evenStops(2, 19).map((step) => step * 50),
  ...evenStops(2, 20).map((step) => step * 500),
];

/**
 * Counts how often the event happens, among the outcomes that its condition leaves.
 * @param {"probability" | "frequency"} key @param {Watched} event @param {number[]} counts Of each outcome.
 * @param {Record<"title" | "name" | "whyNone", string>} words
 */
function counted(key, event, counts, { title, name, whyNone }) {
  const [hits, tries] = [total(event.wanted, counts), total(event.given, counts)];
  const result = decimal(hits, tries);
  const shown = { result, reason: tries ? "" : whyNone, nearly: isNearlyAnEnd(hits / tries) };
  const steps = [" = ", fraction(hits, tries)].map((each) => coveredBy(key, each));
  steps.push(readout(key, "=", shown).element);
  const line = equation(el("span", {}, name), steps);
  return { content: [el("h2", {}, title), line], result, value: hits / tries };
}

/** @type {Build<Data, Bulk>} */
export default function build(root, data, { bulk, signal, remember }) {
  const state = new LinkState({ n: data.n, watch: data.watch }, remember, show);
  const most = bulk.draws.length;
  const title = (/** @type {string} */ key) => `P(${bulk.events[key].name})`;
  const events = state.buttons("watch", Object.keys(bulk.events), {
    label: "Event to watch",
    title,
  });
  const control = state.slider("n", "Draws", STOPS, grouped);
  const more = [1, 10, 100, 1000].map((count) => {
    const drawMore = () => state.choose({ n: Math.min(state.values.n + count, most) });
    return button(`${data.verb} ${grouped(count)}`, drawMore, count === 1 ? "primary" : "");
  });
  const again = button("New run", () => go({ seed: data.nextSeed }));
  const [latest, byWays, byDraws, outcomes] = [
    "throws",
    "probability",
    "frequency",
    "outcomes",
  ].map((name) => el("div", { class: name, "data-part": name }));
  const plot = frequencyChart(bulk, signal);
  plot.onDrag({
    onGrab: () => state.preview.bind(state, { n: state.values.n }),
    onMove: (power) => state.preview({ n: clamp(Math.round(10 ** power), 0, most) }),
    onRelease: () => remember({ n: state.values.n }),
  });

  function show() {
    const { n, watch } = state.values;
    const event = bulk.events[watch];
    const drawn = bulk.draws.slice(0, n);
    const times = tally(drawn, bulk.outcomes.length);
    const probability = counted("probability", event, bulk.ways, {
      title: "Count what can happen",
      name: title(watch),
      whyNone: "no outcome fits the condition",
    });
    const frequency = counted("frequency", event, times, {
      title: "Count what did happen",
      name: "Frequency",
      whyNone: n ? "no draw fits the condition yet" : "nothing drawn yet",
    });
    fill(byWays, probability.content);
    fill(byDraws, frequency.content);
    fill(latest, latestDraws(bulk, event, drawn));
    fill(outcomes, outcomeTable(bulk, event, times));
    for (const each of more) each.disabled = n === most;
    plot.show(drawn, event, probability.value);
    plot.describe(
      `At draw ${grouped(n)} the frequency is ${frequency.result}. The probability is ${probability.result}.`,
    );
  }
  show();

  const buttons = el("div", { class: "row more", "data-part": "throws" }, more, again);
  const drawing = box("main-slider", control.element, buttons);
  control.element.dataset.part = "draws";
  events.classList.add("events");
  events.dataset.part = "event";
  root.classList.add("two-columns");
  root.append(
    stack(drawing, latest, plot.element),
    stack(events, box("stack both", byWays, byDraws), outcomes),
  );
  return {};
}
