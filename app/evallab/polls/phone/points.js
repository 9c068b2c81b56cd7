// Points in ROC space on a phone, placed by a tap or typed.

import { el, fill, svg } from "../../widgets/core/dom.js";
import { onDrag } from "../../widgets/core/drag.js";
import { pointFields } from "../../worksheets/page/point-fields.js";
import { rocSquare } from "../pictures/roc-square.js";

/** @param {Sheet.PointsInput} input @returns {Sheet.Control} */
export function pointsControl({ labels }) {
  const space = rocSquare("ROC space. The table below it lists the points that you placed.");
  const { list, rows, places, get, set, grab, tap, release } = pointFields(
    "answer",
    labels,
    labels,
    draw,
  );

  /** @param {number} current */
  function draw(current) {
    const placed = places().filter(([x, y]) => x + y >= 0);
    const dots = placed.map(([x, y]) =>
      svg("circle", { class: "given", ...space.at(x, y), r: 2.5 }),
    );
    fill(space.marks, dots);
    for (const [i, row] of rows.entries()) {
      row.setAttribute("aria-current", String(rows.length > 1 && i === current));
    }
  }

  onDrag(space.plane, {
    onGrab: grab,
    onMove: (x, y, box) => tap([x, 1 - y], box),
    onRelease: release,
  });
  draw(0);
  const advice = el("p", { class: "note" }, "Tap in the square, or type the two rates.");
  return { element: el("div", { class: "stack" }, advice, space.element, list), get, set };
}
