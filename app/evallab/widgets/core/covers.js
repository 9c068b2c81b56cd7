// The metrics that are covered now. Marking an element with `data-covers` is enough to hide it;
// this is for a widget that must show or say something else instead.

/** @type {Set<string>} */
export let hiddenMetrics = new Set();

/** The listener lives as long as the node. @param {Element} node @param {() => void} listener */
export function onCoverChange(node, listener) {
  node.toggleAttribute("data-follows-covers", true);
  node.addEventListener("covers", listener);
}

/** For the host. @param {string[]} keys */
export function hideMetrics(keys) {
  hiddenMetrics = new Set(keys);
  for (const node of document.querySelectorAll("[data-follows-covers]")) {
    node.dispatchEvent(new Event("covers"));
  }
}
