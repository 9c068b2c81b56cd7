// The matrix, with the cells that a condition rules out greyed.

import { light } from "../../widgets/matrix/lighting.js";
import { matrix } from "../../widgets/matrix/matrix.js";

/** @typedef {{counts: Counts, lit: import("../../widgets/core/statistics.js").Quotient}} Lit */

/** @type {Build<Lit & {classes: Classes}>} */
export default function build(root, data) {
  const table = matrix(data.classes);
  root.append(table.element);
  table.show(data.counts);
  light(root, data.lit);
  return { update: ({ lit }) => light(root, lit) };
}
