// The export buttons. An export is saved as soon as it is made, unless its sheet or settings change.

import { address, here, route } from "../host/bridge/address.js";
import { button } from "../widgets/controls/controls.js";
import { el, fill } from "../widgets/core/dom.js";
import { JobView, refusal } from "./job-view.js";
import { currentSheet, sheetChanges } from "./open-sheet.js";

const TITLES = {
  pdf: "Handout (PDF)",
  key: "Key (PDF)",
  moodle: "Moodle XML",
  scorm: "SCORM package",
};
const SETTINGS = ["variants", "first", "distinct", "paper", "notation", "url"];
const STOPPED = "The export was stopped, because the sheet or a setting changed. Start it again.";

// These outlast the widget, so that an export goes on during a visit to another page.
const view = new JobView();
let madeFrom = "";

function inputs() {
  const { name, text, changes = [] } = currentSheet?.source ?? {};
  return JSON.stringify([name, text, changes, SETTINGS.map((key) => here().searchParams.get(key))]);
}

/** @param {string} kind @param {string} title */
async function start(kind, title) {
  const file = await currentSheet?.file().catch((/** @type {Error} */ error) => error);
  if (!file || !currentSheet) return;
  madeFrom = inputs();
  if (file instanceof Error) return view.show(refusal(file.message));
  const query = Object.fromEntries(here().searchParams);
  const body = { sheet: { name: file.name, text: file.text }, kind, query };
  await view.download("teach/export", body, title);
}

/** @type {Build<object>} */
export default function build(root, _data, { signal }) {
  const page = route();
  const buttons = Object.entries(TITLES).map(([kind, title]) =>
    button(title, () => start(kind, title), "primary"),
  );
  function follow() {
    for (const each of buttons) each.disabled = !currentSheet?.source;
    if (!madeFrom || !currentSheet || route() !== page || madeFrom === inputs()) return;
    madeFrom = "";
    view.show(!!view.running && el("p", { class: "notice", role: "status" }, STOPPED));
  }
  for (const source of [sheetChanges, address]) {
    source.addEventListener("change", follow, { signal });
  }
  fill(root, el("div", { class: "row" }, buttons), view.element);
  follow();
  return {};
}
