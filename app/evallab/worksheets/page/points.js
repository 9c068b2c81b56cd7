// Points in ROC space, placed by clicking, dragging or typing.

import { chart } from "../../widgets/chart/chart.js";
import { el, write } from "../../widgets/core/dom.js";
import { pointFields } from "./point-fields.js";

/** @param {string} id @param {Sheet.PointsInput} input @param {Figure} figure @param {AbortSignal} signal @returns {Sheet.Control} */
export function pointsControl(id, { labels, joined }, figure, signal) {
  const several = labels.length > 1;
  const description = "ROC space. The table beside it lists the points that you placed.";
  const aside = el("span", { class: "note unsaved" });
  const space = chart(figure, { title: "ROC space", description, signal, aside });
  const curve = space.shape("stroke");
  const marks = labels.map((label, i) =>
    several ? space.mark("point pinned", String(i + 1), label) : space.mark(),
  );
  const headings = labels.map((label, i) => (several ? `${i + 1}. ${label}` : label));
  const fields = pointFields(id, labels, headings, draw);
  const { list, rows, places } = fields;
  let held = false;

  /** @param {number} current */
  function draw(current) {
    const all = places();
    if (several) write(aside, `A click places point ${current + 1}: ${labels[current]}`);
    marks.forEach((mark, i) => {
      space.place(mark, ...all[i]);
      for (const node of [mark, rows[i]]) node.classList.toggle("next", several && i === current);
    });
    const placed = all.filter(([x, y]) => x + y >= 0).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    curve.setAttribute("d", joined && placed.length ? space.path([[0, 0], ...placed, [1, 1]]) : "");
  }

  space.onDrag({
    onGrab() {
      held = false;
      return fields.grab();
    },
    onMove(x, y, box) {
      if (!held) fields.chooseNear(x, y);
      held = true;
      fields.tap([x, y], box);
    },
    onRelease() {
      fields.release();
      // So that Enter checks, without a phone's keyboard coming up.
      list.focus({ preventScroll: true });
    },
  });
  const advice = several
    ? "Tap or click in the chart to place the highlighted point, or type it."
    : "Tap or click in the chart, or type the two rates.";
  return {
    element: el(
      "div",
      { class: "points columns" },
      space.element,
      el("div", { class: "stack" }, list, el("p", { class: "note" }, advice)),
    ),
    get: fields.get,
    set: fields.set,
  };
}
