// Lets drawn items travel from their old place to their new one.

const TRAVEL = { duration: 450, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** @param {Element} scene */
const placesIn = (scene) =>
  [...scene.querySelectorAll("[data-item]")].map((node) => ({
    node,
    item: node.getAttribute("data-item"),
    box: node.getBoundingClientRect(),
  }));

/**
 * Runs `change`. An element with `data-item` then starts from where that item was before.
 * @param {Element} scene @param {() => void} change
 */
export function withMovingItems(scene, change) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return change();
  const before = placesIn(scene);
  // An element may be used for another item after the change.
  for (const { node } of before) for (const travel of node.getAnimations()) travel.cancel();
  change();
  for (const { node, item, box } of placesIn(scene)) {
    const from = before.find((each) => each.item === item)?.box;
    if (!from || Math.hypot(from.x - box.x, from.y - box.y) < 1) continue;
    const start = `translate(${from.x - box.x}px, ${from.y - box.y}px) scale(${from.width / box.width})`;
    node.animate({ transform: [start, "none"], transformOrigin: ["0 0", "0 0"] }, TRAVEL);
  }
}
