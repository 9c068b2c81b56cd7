// The gap between training and test accuracy, and how test scores scatter from split to split.

import { chart, legend } from "../../widgets/chart/chart.js";
import { el, write } from "../../widgets/core/dom.js";

/** @typedef {import("./train-test.js").Bulk} Bulk */
/** @typedef {import("./train-test.js").Choice} Choice */

/** In rows: how far apart equal scores are stacked, and how tall a stack may be. */
const [STACK_STEP, TALLEST_STACK] = [0.115, 0.8];

/** Both accuracies as curves, with the gap marked at one place. @param {Figure} figure @param {string} title @param {AbortSignal} signal */
export function gapChart(figure, title, signal) {
  const aside = legend(["Training items", "Test items (one dot for each split)"]);
  const plot = chart(figure, { title, signal, aside, part: "curves" });
  plot.element.classList.add("depths");
  plot.overlay.dataset.covers = "train_accuracy test_accuracy gap";
  const gap = plot.shape("stroke");
  const [train, test] = [plot.mark(), plot.mark()];
  return {
    element: plot.element,
    onDrag: plot.onDrag,
    redraw: plot.redraw,
    /** @param {number} x @param {string} where `x` in words. @param {import("./scoreboard.js").Scores} average */
    show(x, where, average) {
      const [[, , high], [, , low]] = [average.train, average.test];
      plot.place(train, x, high);
      plot.place(test, x, low);
      gap.setAttribute("d", `M${plot.x(x)},${plot.y(high)}V${plot.y(low)}`);
      plot.describe(
        `${where}, the average accuracy is ${high.toFixed(3)} on training items and ${low.toFixed(3)} on test items.`,
      );
    },
  };
}

/** How far from its row's middle each score stands, so that equal scores all show. @param {number[]} rights */
function stacked(rights) {
  return rights.map((right, i) => {
    const equals = [...rights.keys()].filter((other) => rights[other] === right);
    const step = Math.min(STACK_STEP, TALLEST_STACK / equals.length);
    return (equals.indexOf(i) - (equals.length - 1) / 2) * step;
  });
}

/** @param {Bulk} bulk @param {number} splits @param {AbortSignal} signal */
export function spreadChart({ sizes, settings, spreadFigure }, splits, signal) {
  const aside = el("span", { class: "note" });
  const plot = chart(spreadFigure, {
    title: "A small test set depends on luck",
    signal,
    aside,
    part: "spread",
  });
  plot.element.classList.add("spread");
  plot.element.dataset.covers = "test_accuracy";
  const band = plot.shape("area");
  const rows = sizes.map(() => Array.from({ length: splits }, () => plot.mark("run")));
  return {
    element: plot.element,
    /** @param {Choice} choice */
    show({ depth, size, split }) {
      const bySize = sizes.map((each) => settings[`${depth}:${each}`]);
      bySize.forEach((setting, row) => {
        const offsets = stacked(setting.splits.map((run) => run.test[0]));
        setting.splits.forEach((run, i) => {
          plot.place(rows[row][i], run.test[2], row + offsets[i]);
          rows[row][i].classList.toggle("chosen", i + 1 === split);
        });
      });
      const [top, bottom] = [-0.47, 0.47].map((edge) => plot.y(sizes.indexOf(size) + edge));
      band.setAttribute("d", `M0,${top}H1V${bottom}H0z`);
      write(aside, `Each dot is one split. The diamond is split ${split}.`);
      const ranges = bySize.map(({ range }, row) => `${sizes[row]} items, ${range.join(" to ")}`);
      plot.describe(`Test accuracy of ${splits} splits at depth ${depth}: ${ranges.join("; ")}.`);
    },
  };
}
