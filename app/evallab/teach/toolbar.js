// Begins, opens, saves and deletes drafts, none of which needs the server.

import { heldKey } from "../host/shell/lecturer-key.js";
import { trouble } from "../host/shell/storage.js";
import { button } from "../widgets/controls/controls.js";
import { filePicker } from "../widgets/controls/file-intake.js";
import { el, fill, note } from "../widgets/core/dom.js";
import { saveFile } from "../widgets/core/files.js";
import { drafts } from "./open-sheet.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const NOT_KEPT =
  "This browser's storage is full or blocked. You will lose your changes when you reload or close this tab. Download the sheet to keep it.";

/** @param {import("./open-sheet.js").OpenSheet} sheet @param {{inForm: () => void, inText: () => void}} starts */
export function toolbar(sheet, starts) {
  const menu = el("select", { name: "Your drafts", "aria-label": "Your drafts" });
  menu.addEventListener("change", () => sheet.open(menu.value));
  const field = el("label", { class: "field" }, el("span", {}, "Your drafts"), menu);
  const chooser = filePicker({}, async (files) => {
    for (const file of files) await sheet.upload(file);
  });
  const upload = button("Upload a sheet", () => chooser.click());
  const fresh = button("New sheet", starts.inForm, "primary");
  const begin = button("Start from a template", starts.inText);
  /** @param {Error} error */
  const refuse = (error) => sheet.refuse(error.message);
  const download = button("Download the sheet", () =>
    sheet.file().then(({ name, text }) => saveFile(`${name}.toml`, text), refuse),
  );
  const unlock = button("Open it with your key", () =>
    sheet.openPublished(sheet.served.name).catch(refuse),
  );
  const confirmRemoval = () => {
    if (!confirm(`Delete your draft of ${sheet.source?.name}? This cannot be undone.`)) return;
    upload.focus();
    sheet.discard();
  };
  const remove = button("Delete this draft", confirmRemoval, "quiet");
  const status = el("div", { role: "status" });
  const kept = note("Drafts are saved only in this browser. Download a sheet to keep a copy.");
  let listed = "";

  function draw() {
    const titles = drafts().map(({ id, name, at }) => [id, `${name} (${WHEN.format(at)})`]);
    // An open menu would close if it were filled at every reply.
    if (listed !== String(titles)) {
      const options = titles.map(([value, title]) => el("option", { value }, title));
      fill(menu, el("option", { value: "", disabled: true }, "Open one…"), options);
    }
    listed = String(titles);
    menu.value = sheet.draft?.id ?? "";
    field.hidden = !titles.length;
    download.disabled = !sheet.source;
    unlock.hidden = !!sheet.source || !sheet.served.name || !heldKey();
    remove.hidden = !sheet.draft;
    const texts = [sheet.problem, trouble() && NOT_KEPT].filter(Boolean);
    const notices = texts.map((text) => el("p", { class: "notice" }, text));
    if (texts.join("") !== status.textContent) fill(status, notices);
  }
  const buttons = [unlock, fresh, begin, upload, download, field, remove, chooser];
  return { parts: [el("div", { class: "row" }, buttons), kept, status], draw };
}
