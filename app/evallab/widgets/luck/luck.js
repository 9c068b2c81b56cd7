// Draw test sets from the one there is, and pile up the gap between two systems on each.

import { button, presets } from "../controls/controls.js";
import { box, el, fill, percent, stack, write } from "../core/dom.js";
import { decimal, grouped } from "../core/numbers.js";
import { tally } from "../core/statistics.js";
import { table } from "../core/table.js";

/**
 * @typedef {number | null} Units A value in units of its last place; null if undefined.
 *
 * @typedef {object} Spread Position 0 of a list is the test set, and position i its i-th resample.
 * @property {string} name
 * @property {number} places
 * @property {Units[][]} scores For each system.
 * @property {Units[]} gaps The first system's score minus the second's.
 * @property {number[]} leaders 0: the second, 1: neither, 2: the first, 3: undefined.
 * @property {(number | null)[]} bins
 * @property {number} binCount
 * @property {number} zeroBin
 * @property {[string, number][]} ticks Each with its place, as a share of the axis.
 * @property {number} observed As a share of the axis.
 * @property {{ends: number[], along: number[], holdsZero: boolean} | null} interval
 * @property {string} reason Why there is no interval.
 *
 * @typedef {{names: string[], items: number, spreads: Record<string, Spread>}} Bulk
 */

/** Until a pile is this tall, each resample is a block of one size. */
const BLOCKS = 10;

/** @param {Units} units @param {number} places */
const written = (units, places) =>
  units === null ? "undefined" : decimal(Math.abs(units), 10 ** places, places);

/** @param {Units} units @param {number} places */
const signed = (units, places) => (units ? (units > 0 ? "+" : "−") : "") + written(units, places);

/** @param {Spread} spread @param {string[]} names @param {number} drawn @param {string} description */
function histogram(spread, [first, second], drawn, description) {
  const isComplete = drawn === spread.bins.length - 1;
  const bins = spread.bins.slice(1, drawn + 1).filter((bin) => bin !== null);
  const heights = tally(bins, spread.binCount);
  const tallest = Math.max(BLOCKS, ...heights);
  const piles = heights.map((height, bin) =>
    el("i", {
      class: !isComplete && drawn > 0 && bin === spread.bins[drawn] && "latest",
      style: `height: ${percent(height / tallest)}`,
      "data-leader": ["second", "neither", "first"][Math.sign(bin - spread.zeroBin) + 1],
    }),
  );
  /** @param {string} style @param {number} along @param {string} label */
  const mark = (style, along, label) =>
    el("span", { class: style, style: `--along: ${percent(along)}` }, el("span", {}, label));
  const [low, high] = spread.interval?.along ?? [0, 0];
  const middle = { class: "middle", style: `left: ${percent(low)}; right: ${percent(1 - high)}` };
  const plot = el(
    "div",
    {
      class: "piles",
      role: "img",
      "aria-label": description,
      style: `--block: ${100 / tallest}cqh`,
    },
    isComplete && spread.interval && el("span", middle),
    piles,
    spread.ticks.map(([gap, along]) =>
      mark(gap === "0" ? "tick zero" : "tick", along, gap.replace("-", "−")),
    ),
    mark("observed", spread.observed, "the real test set"),
  );
  plot.classList.toggle("in-blocks", tallest <= 2 * BLOCKS);
  const left = el("span", { "data-leader": "second" }, `← “${second}” ahead`);
  const right = el("span", { "data-leader": "first" }, `“${first}” ahead →`);
  return [plot, box("ends note", left, right)];
}

/** @param {Spread} spread @param {string[]} names @param {number} drawn */
function whoLeads({ leaders }, [first, second], drawn) {
  if (!drawn) return "There are no resamples yet. Press Resample.";
  const [behind, level, ahead, none] = tally(leaders.slice(1, drawn + 1), 4).map(grouped);
  const missing = none === "0" ? "" : ` In ${none}, a value is undefined.`;
  return `Of ${grouped(drawn)} resample${drawn > 1 ? "s" : ""}, “${first}” is ahead in ${ahead}, “${second}” is ahead in ${behind}, and they are equal in ${level}.${missing}`;
}

/** @param {Spread} spread */
function conclusion({ interval, reason, places }) {
  if (!interval) return `There is no 95% interval, because ${reason}.`;
  const [low, high] = interval.ends.map((end) => signed(end, places));
  const zero = interval.holdsZero ? "includes" : "does not include";
  return `The shaded area holds the middle 95% of the gaps. It goes from ${low} to ${high}. That ${zero} 0. To see if the gap in accuracy could be luck, read the result of the paired test.`;
}

/** @type {Build<{gap: string, resamples: number}, Bulk>} */
export default function build(root, data, { bulk, remember }) {
  const { names, items, spreads } = bulk;
  const state = { ...data };
  const most = spreads[state.gap].gaps.length - 1;
  /** @param {Partial<typeof state>} changes */
  const choose = (changes) => {
    Object.assign(state, changes);
    show();
    remember(changes);
  };
  /** @param {number} more */
  const draw = (more) => () => choose({ resamples: Math.min(most, state.resamples + more) });
  const adding = [
    button("Resample", draw(1), "primary"),
    button("50 more", draw(50)),
    button(`All ${grouped(most)}`, draw(most)),
  ];
  const clear = button("Clear", () => choose({ resamples: 0 }), "quiet");
  const titled = new Map(Object.entries(spreads).map(([key, { name }]) => [name, key]));
  const metrics = presets("The gap in", titled, (gap) => choose({ gap }), "The gap in");
  const [picture, scores] = [el("div"), el("div")];
  const said = el("p", { class: "leaders", role: "status" });

  function show() {
    const { gap: key, resamples: drawn } = state;
    const spread = spreads[key];
    const { places } = spread;
    /** @param {string} title @param {number} i */
    const row = (title, i) => [
      title,
      ...spread.scores.map((each) => written(each[i], places)),
      signed(spread.gaps[i], places),
    ];
    const latest = drawn ? row(`Resample ${grouped(drawn)}`, drawn) : ["Resample", "", "", ""];
    fill(
      scores,
      table("Scores", [spread.name, ...names, "Gap"], [row("Real test set", 0), latest]),
    );
    const leads = whoLeads(spread, names, drawn);
    write(said, drawn === most ? `${leads} ${conclusion(spread)}` : leads);
    const description = `The gap in ${spread.name} on each resample. ${leads}`;
    fill(picture, histogram(spread, names, drawn, description));
    for (const part of [picture, scores, said]) part.dataset.covers = `${key} mcnemar_p`;
    for (const each of adding) each.setAttribute("aria-disabled", String(drawn === most));
    metrics.mark((each) => each === key);
  }

  const caveat = el("p", { class: "note" }, "The gaps are calculated before rounding.");
  root.dataset.at = "resample";
  root.append(
    el("h3", {}, "What if the test set had been a little different?"),
    el(
      "p",
      { class: "lead prose" },
      `A resample is a new test set of ${grouped(items)} items, drawn at random from the real test set. Some items are drawn more than once, and some are not drawn. We test both systems on each resample. This method is called the bootstrap.`,
    ),
    el(
      "div",
      { class: "columns", "data-part": "resamples" },
      stack(box("row", adding, clear), picture),
      stack(titled.size > 1 && metrics.element, scores, caveat, said),
    ),
  );
  show();
  return {};
}
