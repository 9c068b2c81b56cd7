// The items, with those that a condition rules out greyed.

import { itemPicture } from "../../widgets/item_picture/item-picture.js";
import { light } from "../../widgets/matrix/lighting.js";

/** @type {Build<import("./lit-matrix.js").Lit>} */
export default function build(root, data) {
  const picture = itemPicture({ flagged: "flagged", alsoCoveredBy: "probability" });
  picture.element.dataset.part = "items sets";
  root.append(picture.element);
  picture.show(data.counts);
  light(root, data.lit);
  return { update: ({ lit }) => light(root, lit) };
}
