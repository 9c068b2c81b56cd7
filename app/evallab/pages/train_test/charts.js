// The gap between training and test accuracy, and how test scores scatter from split to split.

import { chart, legend } from "../../widgets/chart/chart.js";
import { el, write } from "../../widgets/core/dom.js";

/** @typedef {import("./train-test.js").Bulk} Bulk */
/** @typedef {import("./train-test.js").Choice} Choice */

/** In rows: how far apart equal scores are stacked, and how tall a stack may be. */
const [STACK_STEP, TALLEST_STACK] = [0.115, 0.8];

/** @param {Bulk} bulk @param {AbortSignal} signal */
export function depthChart({ depthFigures, sizes }, signal) {
  const aside = legend(["Training items", "Test items, with a dot for each split"]);
  const plot = chart(depthFigures[sizes[0]], { title: "Overfitting opens a gap", signal, aside });
  plot.element.classList.add("depths");
  plot.overlay.dataset.covers = "train_accuracy test_accuracy gap";
  const gap = plot.shape("stroke");
  const [train, test] = [plot.mark(), plot.mark()];
  return {
    element: plot.element,
    onDrag: plot.onDrag,
    /** @param {Choice} choice @param {import("./train-test.js").Scores} average */
    show({ depth, size }, average) {
      plot.redraw(depthFigures[size].traces);
      const [[, , high], [, , low]] = [average.train, average.test];
      plot.place(train, depth, high);
      plot.place(test, depth, low);
      gap.setAttribute("d", `M${plot.x(depth)},${plot.y(high)}V${plot.y(low)}`);
      plot.describe(
        `Accuracy against depth. At depth ${depth} it averages ${high.toFixed(3)} on training items and ${low.toFixed(3)} on test items.`,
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
  const plot = chart(spreadFigure, { title: "A small test set is a lottery", signal, aside });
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
      write(aside, `one dot a split; the diamond is split ${split}`);
      const ranges = bySize.map(({ range }, row) => `${sizes[row]} items, ${range.join(" to ")}`);
      plot.describe(`Test accuracy of ${splits} splits at depth ${depth}: ${ranges.join("; ")}.`);
    },
  };
}
