// The noun rule's matrix, whose cells light up for the rate that is pointed at.

import { matrix } from "../../widgets/matrix/matrix.js";
import { workedRates } from "../../widgets/worked/worked.js";

/** @type {Build<Counts>} */
export default function build(root, counts) {
  const counted = matrix({ positive: "noun", negative: "other" });
  for (const part of [counted, workedRates(["accuracy", "precision", "recall", "f1"])]) {
    part.show(counts);
    root.append(part.element);
  }
  return {};
}
