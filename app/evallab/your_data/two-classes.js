// The 2×2 matrix of one of the visitor's systems.

import { matrix } from "../widgets/matrix/matrix.js";

/** @typedef {{classes: Classes, counts: Counts}} Shown */

/** @type {Build<Shown>} */
export default function build(root, first) {
  /** @param {Shown} shown */
  function update({ classes, counts }) {
    const table = matrix(classes);
    root.replaceChildren(table.element);
    table.show(counts);
  }
  update(first);
  return { update };
}
