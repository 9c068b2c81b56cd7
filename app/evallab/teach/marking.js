// Uploads a class's hand-ins, and keeps their marks in step with the sheet in the editor.

import { request } from "../api/client.js";
import { upload } from "../api/uploads.js";
import { address, here, remember } from "../host/bridge/address.js";
import { button } from "../widgets/controls/controls.js";
import { filePicker } from "../widgets/controls/file-intake.js";
import { el, fill, write } from "../widgets/core/dom.js";
import { grouped } from "../widgets/core/numbers.js";
import { dropped, isSheet } from "./dropped-files.js";
import { JobView, progressBar, refusal } from "./job-view.js";
import { currentSheet, sheetChanges } from "./open-sheet.js";
import { goToSection } from "./sections.js";

/** @typedef {{files: number, bytes: number, bytesEach: number, skip: string, tooMuch: string, grade: number}} Limits */

const PAUSE_MS = 350;
const KEPT = "The server keeps the hand-ins in memory until you clear them or close this tab.";
const NO_SHEET = "Upload your own copy of the sheet above. It will be used to mark these hand-ins.";
const LOST = "The server no longer has your hand-ins. Upload them again.";

// These outlast the widget, which is built afresh for each of the server's sheets.
const view = new JobView();
const status = el("div", { role: "alert" });
const outOf = el("input", { type: "number", name: "out-of", placeholder: 100, min: 1, step: 0.01 });
outOf.value = here().searchParams.get("out_of") ?? "";
/** How many files the server holds, and how often this tab has changed them. */
let [stored, revision] = [0, 0];
let requests = Promise.resolve();
let [markedFrom, timer, redraw] = ["", 0, () => {}];
view.element.classList.add("marks");

const files = () => `${grouped(stored)} file${stored === 1 ? "" : "s"}`;

/** Changes the hand-ins, after all earlier changes. @param {() => Promise<{files: number}>} send */
function change(send) {
  requests = requests.then(async () => {
    try {
      stored = (await send()).files;
      revision++;
      fill(status);
    } catch (error) {
      fill(status, refusal(/** @type {Error} */ (error).message));
    }
    redraw();
  });
}

/** After a reload or a lost connection. If this fails, the next connection repeats it. */
function recount() {
  requests = requests.then(async () => {
    const now = await request("teach/hand-ins/count").catch(() => ({ files: stored }));
    if (stored && !now.files) fill(status, refusal(LOST));
    stored = now.files;
    redraw();
  });
}

/** @param {File[]} chosen @param {Limits} limits */
async function add(chosen, limits) {
  // Enough of an oversized hand-in for Python to say that it is one.
  const parts = chosen.map((file) =>
    /\.zip$/i.test(file.name) ? file : file.slice(0, limits.bytesEach + 1),
  );
  const content = new Blob(parts);
  if (parts.length > limits.files || content.size > limits.bytes) throw new Error(limits.tooMuch);
  fill(status, progressBar("Uploading…").element);
  await upload("hand-ins", content);
  const listing = chosen.map(({ name }, n) => [name, parts[n].size]);
  return request("teach/hand-ins/add", { files: listing }, { timeout: 120_000 });
}

function markIfChanged() {
  const source = currentSheet?.source;
  const inputs = JSON.stringify([
    !currentSheet,
    source,
    stored,
    revision,
    outOf.value,
    outOf.validity.valid,
  ]);
  if (inputs === markedFrom) return;
  markedFrom = inputs;
  clearTimeout(timer);
  view.outdate();
  if (!stored) return view.show();
  if (!currentSheet || source?.changes?.length) return;
  if (!source) return view.show(refusal(NO_SHEET));
  if (!outOf.validity.valid) return view.show(refusal(`Maximum grade: ${outOf.validationMessage}`));
  const body = { sheet: { name: source.name, text: source.text }, out_of: outOf.value || null };
  timer = setTimeout(() => view.run("teach/marks", body, `Marking ${files()}…`), PAUSE_MS);
}

/** @type {Build<Limits>} */
export default function build(root, limits, { signal }) {
  /** @param {File[]} chosen */
  const addAll = (chosen) => chosen.length && change(() => add(chosen, limits));
  const picker = filePicker({ multiple: true, "aria-label": "Hand-ins" }, addAll);
  const about = el("p", { class: "note" });
  const choose = button("Upload", () => picker.click(), "primary");
  const clear = button("Clear", () => {
    choose.focus();
    change(() => request("teach/hand-ins/clear"));
  });

  redraw = () => {
    const { source, draft } = currentSheet ?? {};
    const whose = draft ? "your draft of" : "the server's";
    write(about, source ? `They will be marked with ${whose} ${source.name}.toml. ${KEPT}` : KEPT);
    write(clear, `Clear ${files()}`);
    clear.hidden = !stored;
    markIfChanged();
  };

  /** A drop counts anywhere on the page. @param {DragEvent} event */
  async function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.toggle("over", event.type === "dragover");
    if (event.type !== "drop") return;
    const found = await dropped(event.dataTransfer, limits.files, new RegExp(limits.skip));
    const handIns = found.filter((file) => !isSheet(file));
    for (const file of found.filter(isSheet)) await currentSheet?.upload(file);
    addAll(handIns);
    goToSection(handIns.length ? "mark" : "edit");
  }
  for (const type of /** @type {const} */ (["dragenter", "dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal, capture: true });
  }
  sheetChanges.addEventListener("change", redraw, { signal });
  address.addEventListener("connected", recount, { signal });

  const title = el("h3", {}, "Drop the hand-ins here: Moodle's zip file, single files or a folder");
  outOf.max = String(limits.grade);
  const keepMaximum = () => remember({ out_of: outOf.value || null });
  for (const act of [keepMaximum, markIfChanged]) outOf.addEventListener("input", act, { signal });
  if (outOf.value) keepMaximum();
  const maximum = el("label", { class: "field" }, el("span", {}, "Maximum grade in Moodle"), outOf);
  const buttons = el("div", { class: "row" }, choose, clear, maximum, picker);
  fill(root, el("div", { class: "stack hand-ins" }, title, about, buttons), status, view.element);
  redraw();
  recount();
  return {};
}
