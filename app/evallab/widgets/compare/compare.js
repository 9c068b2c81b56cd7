// Both plots, and what each system pays for the same recall.

import { chart, lineSample } from "../chart/chart.js";
import { evenStops, slider } from "../controls/slider.js";
import { names, rates } from "../core/definitions.js";
import { box, el, fill, write } from "../core/dom.js";
import { following } from "../core/following.js";
import { decimal, grouped } from "../core/numbers.js";
import { countsFrom, rateText, share } from "../core/statistics.js";
import { table } from "../core/table.js";
import { term } from "../matrix/matrix.js";

/**
 * @typedef {object} System
 * @property {string} name
 * @property {number} positives
 * @property {number} negatives
 * @property {number} chanceLine Its trace in the precision-recall figure.
 * @property {number[]} tp For each stop of the recall slider.
 * @property {number[]} fp
 *
 * @typedef {{systems: System[], rocFigure: Figure, prFigure: Figure}} Bulk
 * @typedef {Record<string, Shown>} Areas
 * @typedef {{drawn: number[], recall: number, areas: Areas[] | null}} Data `drawn` holds positions of systems.
 */

/** @type {Cell[]} */
const CELLS_SHOWN = ["tp", "fp"];
const RATES_SHOWN = ["recall", "fpr", "precision"];
const AREAS_SHOWN = { roc_auc: "AUC", average_precision: "Average precision" };

/** The traces of these systems and these chance lines. @param {Figure} figure @param {number[]} drawn @param {number[]} chanceLines */
const only = ({ traces }, drawn, chanceLines) =>
  traces.filter(({ series }, i) => (series === null ? chanceLines : drawn).includes(series ?? i));

/** @param {System[]} systems @param {Areas[]} areas */
function areasTable(systems, areas) {
  const keys = Object.keys(AREAS_SHOWN);
  const rows = systems.map(({ name }, i) => [
    el("span", { class: "system" }, lineSample(i), name),
    ...keys.map((key) => el("span", { "data-metric": key }, areas[i][key].result)),
  ]);
  const reasons = new Set(areas.flatMap((each) => keys.map((key) => each[key].reason)));
  return box(
    "system-areas",
    table("Areas under the curves", ["Whole curve", ...Object.values(AREAS_SHOWN)], rows),
    [...reasons].map(
      (reason) => reason && el("p", { class: "note" }, `An area is undefined, because ${reason}.`),
    ),
  );
}

/** @type {Build<Data, Bulk>} */
function build(root, start, { bulk, signal, remember }) {
  const { systems, rocFigure, prFigure } = bulk;
  const steps = systems[0].tp.length;
  const stops = evenStops(1, steps, steps);
  /** @param {number} recall */
  const asRecall = (recall) => decimal(Math.round(recall * steps), steps, 2);
  let { drawn } = start;
  let stop = stops.indexOf(start.recall);

  // A plot that is shown alone needs its own legend.
  const legends = { roc: box("legend unsaved"), pr: box("legend unsaved") };
  /** @param {Figure} figure @param {string} title @param {keyof typeof legends} part */
  const plot = (figure, title, part) =>
    chart(figure, {
      title,
      description: `${title} of each ticked system. The tables give their areas and points.`,
      signal,
      part,
      aside: [el("span", { class: "note" }, "grey line: guessing"), legends[part]],
    });
  const roc = plot(rocFigure, "ROC curves", "roc");
  const pr = plot(prFigure, "Precision–recall", "pr");
  pr.element.dataset.covers = "precision";
  roc.overlay.dataset.covers = "fpr recall";
  pr.overlay.dataset.covers = "precision recall";
  const marks = systems.map((_, i) => [roc.seriesMark(i), pr.seriesMark(i)]);
  const ticks = systems.map((_, i) =>
    el("input", {
      type: "checkbox",
      name: `draw ${i}`,
      checked: drawn.includes(i),
      onchange: onTick,
    }),
  );
  const cells = systems.map(() => CELLS_SHOWN.map((cell) => el("span", { "data-cell": cell })));
  const values = systems.map(() => RATES_SHOWN.map((key) => el("span", { "data-metric": key })));
  const heads = [
    "System",
    ...CELLS_SHOWN.map((cell) => term(cell)),
    ...RATES_SHOWN.map((key) => names[key]),
  ];
  const entries = systems.map(({ name }, i) => {
    const label = el("label", { class: "system" }, ticks[i], lineSample(i), name);
    return [label, ...cells[i], ...values[i]];
  });
  const operating = box("operating", table("Each system at this recall", heads, entries));
  Object.assign(operating.dataset, { part: "at_recall", title: "Systems at this recall" });
  for (const [name, ...columns] of [...operating.querySelectorAll("tr")].map((row) => row.cells)) {
    name.toggleAttribute("data-with-parts", true);
    for (const [i, key] of [...CELLS_SHOWN, ...RATES_SHOWN].entries())
      columns[i].dataset.part = key;
  }

  const wanted = slider({
    label: "Set thresholds for a recall of at least",
    stops,
    value: start.recall,
    covers: "recall",
    format: asRecall,
    onInput: (_, next) => show(next),
    onRelease: (recall) => remember({ recall }),
  });
  wanted.element.dataset.part = "slider";
  roc.onDrag(wanted.dragBy((_, recall) => recall * steps - 1));
  pr.onDrag(wanted.dragBy((recall) => recall * steps - 1));

  /** @param {number} next */
  function show(next) {
    stop = next;
    systems.forEach((system, i) => {
      const counts = countsFrom({ tp: system.tp[stop], fp: system.fp[stop] }, system);
      for (const [j, cell] of CELLS_SHOWN.entries()) write(cells[i][j], grouped(counts[cell]));
      for (const [j, key] of RATES_SHOWN.entries())
        write(values[i][j], rateText(rates[key], counts));
      if (!drawn.includes(i)) return;
      const [recall, fpr, precision] = RATES_SHOWN.map((key) => share(rates[key], counts));
      roc.place(marks[i][0], fpr, recall);
      pr.place(marks[i][1], recall, precision);
      for (const mark of marks[i])
        mark.dataset.name = `a system at a recall of at least ${asRecall(stops[stop])}`;
    });
  }

  /** @param {number[]} next */
  function draw(next) {
    drawn = next;
    const chanceLines = drawn.map((i) => systems[i].chanceLine);
    roc.redraw(only(rocFigure, drawn, [0]));
    pr.redraw(only(prFigure, drawn, chanceLines));
    for (const legend of Object.values(legends))
      fill(
        legend,
        drawn.map((i) => el("span", {}, lineSample(i), systems[i].name)),
      );
    for (const mark of marks.flat()) mark.hidden = true;
    show(stop);
  }

  function onTick() {
    draw([...ticks.keys()].filter((i) => ticks[i].checked));
    remember({ show: drawn.map((position) => position + 1).join(",") });
  }

  draw(drawn);
  root.append(roc.element, pr.element, wanted.element, operating);
  if (start.areas) root.append(areasTable(systems, start.areas));
  return {};
}

export default following("compare", build);
