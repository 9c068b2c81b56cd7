// Which pages the menu opens on the visitor's own data. A reload forgets it, as the server does.

import { sendTokenWithWebsockets } from "../../api/uploads.js";
import { here, route } from "../bridge/address.js";

// Before Streamlit's own script connects.
sendTokenWithWebsockets();

/** The pages that can show it at all. */
const SHOW_DATA = [
  "threshold",
  "compare",
  "classes",
  "baselines",
  "costs",
  "probability",
  "calibration",
];

/** Those that suit what was loaded, once Your data has said. @type {string[] | null} */
let suited = null;

export const ownDataChanges = new EventTarget();

/** @param {string[] | null} routes Null while a file is being read, when any page may suit it. */
export function offerOwnData(routes) {
  const next = routes ?? SHOW_DATA;
  if (String(next) === String(suited)) return;
  suited = next;
  ownDataChanges.dispatchEvent(new Event("change"));
}

/** Other data that the visitor has chosen since is not overruled. @param {string} target */
export function opensOnOwnData(target) {
  const chosen = SHOW_DATA.includes(route()) ? here().searchParams.get("data") : null;
  if (chosen !== null && chosen !== "yours") return false;
  return (suited ?? (chosen ? SHOW_DATA : [])).includes(target);
}
