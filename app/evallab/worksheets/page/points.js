// Points in ROC space, placed by clicking, dragging or typing.

import { chart } from "../../widgets/chart/chart.js";
import { el, write } from "../../widgets/core/dom.js";
import { table } from "../../widgets/core/table.js";
import { readNumber } from "../../widgets/core/typed.js";
import { announceInput } from "./fields.js";
import { pointFields } from "./point-fields.js";

/** How near to a placed point, in the axes' units, a press takes hold of it. */
const REACH = 0.04;

/** @param {string} id @param {Sheet.PointsInput} input @param {Figure} figure @param {AbortSignal} signal @returns {Sheet.Control} */
export function pointsControl(id, { labels, joined }, figure, signal) {
  const several = labels.length > 1;
  const description = "ROC space. The table beside it holds the points that you placed.";
  const aside = el("span", { class: "note unsaved" });
  const space = chart(figure, { title: "ROC space", description, signal, aside });
  const curve = space.shape("stroke");
  const fields = pointFields(id, labels);
  const points = fields.points.map(([x, y], i) => ({
    label: labels[i],
    x,
    y,
    mark: several ? space.mark("point pinned", String(i + 1), labels[i]) : space.mark(),
  }));
  const list = table(
    "Your points",
    ["Point", "FPR", "TPR"],
    points.map(({ label, x, y }, i) => [several ? `${i + 1}. ${label}` : label, x, y]),
  );
  const rows = [...list.querySelectorAll("tbody tr")];
  const places = () =>
    points.map(({ x, y }) => {
      const at = [x, y].map(({ value }) => readNumber(value));
      return /** @type {[number, number]} */ (at.map((v) => (v >= 0 && v <= 1 ? v : Number.NaN)));
    });
  const firstUnplaced = () => places().findIndex(([x, y]) => Number.isNaN(x + y));
  /** The point that the next click places. */
  let current = 0;
  let held = false;

  function draw() {
    const all = places();
    if (several) write(aside, `A click places point ${current + 1}: ${labels[current]}`);
    points.forEach(({ mark }, i) => {
      space.place(mark, ...all[i]);
      for (const node of [mark, rows[i]]) node.classList.toggle("next", several && i === current);
    });
    const placed = all.filter(([x, y]) => x + y >= 0).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    curve.setAttribute("d", joined && placed.length ? space.path([[0, 0], ...placed, [1, 1]]) : "");
  }

  /** @param {number} index Ignored if there is no such point. */
  function choose(index) {
    if (index >= 0) current = index;
    draw();
  }

  space.onDrag({
    onGrab() {
      const [answer, chosen] = [fields.get(), current];
      held = false;
      return () => {
        fields.set(answer);
        choose(chosen);
      };
    },
    onMove(x, y, box) {
      // While points are missing a click adds one, however close it is to another.
      if (!held && firstUnplaced() < 0) {
        const gaps = places().map(([a, b]) => Math.hypot(a - x, b - y));
        if (gaps[current] > REACH) choose(gaps.findIndex((gap) => gap <= REACH));
      }
      held = true;
      fields.tap(current, [x, y], box);
      draw();
    },
    onRelease() {
      announceInput(list);
      choose(firstUnplaced());
      // So that Enter checks, without a phone's keyboard coming up.
      list.focus({ preventScroll: true });
    },
  });
  rows.forEach((row, i) => {
    for (const type of ["focusin", "click"]) row.addEventListener(type, () => choose(i));
  });
  list.addEventListener("input", draw);
  const advice = several
    ? "Tap or click in the chart to place the highlighted point, or type it."
    : "Tap or click in the chart, or type the two rates.";
  return {
    element: el(
      "div",
      { class: "points" },
      space.element,
      el("div", { class: "stack" }, list, el("p", { class: "note" }, advice)),
    ),
    get: fields.get,
    set(answer) {
      fields.set(answer);
      choose(firstUnplaced());
    },
  };
}
