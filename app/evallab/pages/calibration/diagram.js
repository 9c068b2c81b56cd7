// The reliability diagram, over a bar for each bin's count.

import { chart } from "../../widgets/chart/chart.js";
import { el, fill, percent, write } from "../../widgets/core/dom.js";
import { grouped } from "../../widgets/core/numbers.js";

/** @typedef {{n: number, positives: number, mean: number, meanText: string, interval: [number, number]}} Bin */

/** @param {number} position @param {number} bins */
export const binName = (position, bins) => `${position / bins} to ${(position + 1) / bins}`;

/** Short enough for a tenth of a phone's width. @param {number} count */
const brief = (count) =>
  count < 100_000 ? String(count) : count.toLocaleString("en-US", { notation: "compact" });

/**
 * @param {Figure} figure
 * @param {(Bin | null)[]} original The bins of the scores as they came.
 * @param {{signal: AbortSignal, onChoose: (position: number) => void, hasIntervals: boolean}} options
 */
export function diagram(figure, original, { signal, onChoose, hasIntervals }) {
  const aside = el("span", { class: "note" });
  const plot = chart(figure, { title: "Reliability diagram", signal, aside });
  const [band, before, whiskers, curve] = ["band", "before", "whiskers", "stroke"].map(plot.shape);
  plot.overlay.append(
    el("span", { class: "side low" }, "scores too low"),
    el("span", { class: "side high" }, "scores too high"),
  );
  const size = original.length;
  const dots = original.map(() => plot.mark());
  /** @param {MouseEvent} event */
  const onclick = ({ clientX }) => {
    const passed = [...bars.children].filter((bar) => bar.getBoundingClientRect().left <= clientX);
    onChoose(Math.max(0, passed.length - 1));
  };
  plot.overlay.addEventListener("click", onclick);
  // Ten buttons would each be too narrow for a finger. This has the keyboard; a tap goes by place.
  const chooser = el("input", {
    type: "range",
    class: "unseen",
    "aria-label": "Bin",
    max: size - 1,
  });
  chooser.addEventListener("input", () => onChoose(chooser.valueAsNumber));
  const { left, right } = figure.margin;
  const bars = el("div", {
    class: "bin-columns",
    onclick,
    style: `margin-inline: ${percent(plot.x(0))}`,
  });
  const counts = el(
    "div",
    { class: "bins", style: `--left: ${left / 16}rem; --right: ${right / 16}rem` },
    el("span", { class: "note" }, "Items"),
    bars,
    chooser,
  );

  /** @param {(Bin | null)[]} bins */
  const through = (bins) =>
    plot.path(bins.filter((bin) => bin !== null).map((bin) => [bin.mean, bin.positives / bin.n]));
  before.setAttribute("d", through(original));

  return {
    element: el("div", { class: "diagram", "data-part": "diagram" }, plot.element, counts),
    /** @param {(Bin | null)[]} bins @param {number} chosen */
    show(bins, chosen) {
      const filled = bins.filter((bin) => bin !== null);
      const most = Math.max(...filled.map((bin) => bin.n));
      const [left, right] = [chosen, chosen + 1].map((edge) => plot.x(edge / size));
      band.setAttribute("d", `M${left},0H${right}V1H${left}z`);
      curve.setAttribute("d", through(bins));
      const lines = filled.map((bin) => plot.path(bin.interval.map((end) => [bin.mean, end])));
      whiskers.setAttribute("d", hasIntervals ? lines.join("") : "");
      const columns = bins.map((bin, position) => {
        const n = bin?.n ?? 0;
        plot.place(dots[position], bin?.mean ?? Number.NaN, (bin?.positives ?? 0) / n);
        const bar = el("span", { class: "bar", style: `scale: 1 ${n / most}` });
        const count = el("span", { class: "count" }, brief(n));
        return el("span", { class: position === chosen && "chosen" }, bar, count);
      });
      fill(bars, columns);
      chooser.value = String(chosen);
      const items = `${grouped(bins[chosen]?.n ?? 0)} item${bins[chosen]?.n === 1 ? "" : "s"}`;
      chooser.setAttribute("aria-valuetext", `Scores ${binName(chosen, size)}: ${items}`);
      write(aside, bins === original ? "diagonal: calibrated" : "grey: original scores");
      const told = filled.map((bin) => `${bin.meanText}: ${bin.positives} of ${bin.n}`);
      plot.describe(
        `For each bin: its mean score, and how many items are truly positive. ${told.join("; ")}.`,
      );
    },
  };
}
