// The Save menu of the figure of intervals. Plotly's own button offers only one format.

import { saveMenu } from "../widgets/chart/saving/menu.js";
import { el } from "../widgets/core/dom.js";

/** @typedef {{title: string, metric: string}} Shown */

/** @type {Build<Shown>} */
export default function build(root, first, { signal }) {
  /** @param {Shown} shown */
  function update({ title, metric }) {
    /** @param {string} format */
    function save(format) {
      const plot = document.querySelector(".st-key-figure .js-plotly-plot");
      const size = { width: 640, height: plot?.clientHeight, scale: format === "png" ? 3 : 1 };
      return Reflect.get(window, "Plotly").downloadImage(plot, {
        format,
        filename: title,
        ...size,
      });
    }
    const described = `${title}. The table of results has the same numbers.`;
    const forReaders = el("span", { class: "unseen" }, described);
    const menu = saveMenu(title, save, signal);
    root.replaceChildren(el("div", { class: "chart", "data-covers": metric }, forReaders, menu));
  }
  update(first);
  return { update };
}
