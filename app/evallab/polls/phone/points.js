// Points in ROC space on a phone, placed by a tap or typed.

import { el, fill, svg } from "../../widgets/core/dom.js";
import { onDrag } from "../../widgets/core/drag.js";
import { table } from "../../widgets/core/table.js";
import { readNumber } from "../../widgets/core/typed.js";
import { announceInput } from "../../worksheets/page/fields.js";
import { pointFields } from "../../worksheets/page/point-fields.js";
import { rocSquare } from "../pictures/roc-square.js";

/** @param {Sheet.PointsInput} input @returns {Sheet.Control} */
export function pointsControl({ labels }) {
  const space = rocSquare("ROC space. The table below it holds the points that you placed.");
  const fields = pointFields("answer", labels);
  const { points } = fields;
  const list = table(
    "Your points",
    ["Point", "FPR", "TPR"],
    points.map((pair, i) => [labels[i], ...pair]),
  );
  const rows = [...list.querySelectorAll("tbody tr")];
  /** The point that the next tap places. */
  let current = 0;

  function draw() {
    const places = points.map((pair) => pair.map(({ value }) => readNumber(value)));
    fill(
      space.marks,
      places.map(
        ([x, y]) =>
          [x, y].every((rate) => rate >= 0 && rate <= 1) &&
          svg("circle", { class: "given", ...space.at(x, y), r: 2.5 }),
      ),
    );
    for (const [i, row] of rows.entries()) {
      row.setAttribute("aria-current", String(rows.length > 1 && i === current));
    }
  }

  /** @param {number} index Ignored if there is no such point. */
  function choose(index) {
    if (index >= 0) current = index;
    draw();
  }

  /** @param {Sheet.Answer} answer */
  function set(answer) {
    fields.set(answer);
    draw();
  }

  onDrag(space.plane, {
    onGrab: () => set.bind(null, fields.get()),
    onMove(x, y, box) {
      fields.tap(current, [x, 1 - y], box);
      draw();
    },
    onRelease() {
      announceInput(list);
      choose(points.findIndex(([x]) => !x.value));
    },
  });
  for (const [i, row] of rows.entries()) row.addEventListener("click", () => choose(i));
  list.addEventListener("input", draw);
  draw();
  const advice = el("p", { class: "note" }, "Tap in the square, or type the two rates.");
  return {
    element: el("div", { class: "stack" }, advice, space.element, list),
    get: fields.get,
    set,
  };
}
