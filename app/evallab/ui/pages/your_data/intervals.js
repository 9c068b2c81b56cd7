// Each system's value of one metric, with its interval.

import { chart } from "../../../widgets/chart/chart.js";
import { el } from "../../../widgets/core/dom.js";

/** @typedef {{figure: Figure, title: string, metric: string, labels: string[][]}} Shown */

/** @type {Build<Shown>} */
export default function build(root, first, { signal }) {
  let drawn = new AbortController();
  signal.addEventListener("abort", () => drawn.abort());

  /** @param {Shown} shown */
  function update({ figure, title, metric, labels }) {
    drawn.abort();
    drawn = new AbortController();
    const description = `${title}. The table of results has the same numbers.`;
    const { element, overlay } = chart(figure, { title, description, signal: drawn.signal });
    element.dataset.covers = metric;
    // The labels wrap, and give the chart its height: one row for each unit of the y axis.
    const { margin, yaxis } = figure.layout;
    const style = `grid-template-rows: repeat(${labels.length}, 1fr) ${-yaxis.range[0] % 1}fr;
      padding: ${[margin.t, margin.r, margin.b, margin.l].map((px) => `${px / 16}rem`).join(" ")}`;
    const rows = labels.map(([name, numbers]) =>
      el("div", {}, el("b", {}, name), " ", el("span", {}, numbers)),
    );
    overlay.after(el("div", { class: "labels", style, "data-no-terms": true }, rows));
    root.replaceChildren(element);
  }
  update(first);
  return { update };
}
