import { box, el, percent } from "./dom.js";

/**
 * Shows part of a drawing that fills its parent. The clip slides one way and the drawing the other,
 * so moving it paints nothing.
 * @param {Node} drawing
 */
export function slidingClip(drawing) {
  const inner = el("div", {}, drawing);
  const element = box("sliding-clip", inner);
  return {
    element,
    /** Shifts the clip, in shares of its size: -0.7 leaves the left 30% in view. @param {number} x */
    slide(x, y = 0) {
      element.style.transform = `translate(${percent(x)}, ${percent(y)})`;
      inner.style.transform = `translate(${percent(-x)}, ${percent(-y)})`;
    },
  };
}
