// The form or the text, beside its live preview.

import { here } from "../host/bridge/address.js";
import { read, save } from "../host/shell/storage.js";
import { button, presets } from "../widgets/controls/controls.js";
import { el, fill } from "../widgets/core/dom.js";
import { grouped } from "../widgets/core/numbers.js";
import { setEditor } from "./current-sheet.js";
import { editor } from "./editor.js";
import { sheetForm } from "./form.js";
import { FormText } from "./form-text.js";
import { OpenSheet } from "./open-sheet.js";
import { previewPane } from "./preview.js";
import { previewRequests } from "./preview-requests.js";
import { opening, publisher } from "./publishing.js";
import { referencePane } from "./reference.js";
import { enableShortcuts, goToSection } from "./sections.js";
import { toolbar } from "./toolbar.js";

const USES_FORM = "evallab.uses-form";
const UNSETTLED =
  "The form's last changes wait for the server. They are kept: try again when it is back.";

/** @param {string} label @param {Record<string, string | number>} attributes */
function textField(label, attributes) {
  const input = el("input", { type: "text", name: label, autocomplete: "off", ...attributes });
  return { input, element: el("label", { class: "field" }, el("span", {}, label), input) };
}

/** @type {Build<Teach.Data>} */
export default function build(root, data, { remember, signal }) {
  const { limits } = data;
  const sheet = new OpenSheet(data, signal);
  const text = editor((typed) => sheet.edit({ text: typed }));
  const formText = new FormText(sheet, signal);
  const form = sheetForm(formText);
  const views = presets("Edit in", { Form: true, Text: false }, useForm);
  const preview = previewPane(goToLine, form.faults.element, signal);
  const publish = publisher("sheet", "Publish the sheet", ready, signal, { explain });
  const name = textField("File name", { maxlength: limits.name, size: 16, spellcheck: "false" });
  const seed = textField("Variant", { value: data.seed, inputmode: "numeric", size: 4 });
  const wrongSeed = {
    faults: [
      { line: null, text: `Variant must be a whole number from 0 to ${grouped(limits.seed)}.` },
    ],
  };
  const previews = previewRequests(preview, show, signal);
  let [opened, announced] = ["", ""];

  /** @param {boolean} isForm */
  function useForm(isForm) {
    [form.element.hidden, text.element.hidden] = [!isForm, isForm];
    formText.isShown = isForm;
    root.classList.toggle("in-form", isForm);
    views.mark((value) => value === isForm);
    if (isForm !== !!read(USES_FORM)) save([[USES_FORM, isForm ? "1" : null]]);
    formText.follow();
  }

  /** @param {number} line */
  function goToLine(line) {
    useForm(false);
    text.goTo(line);
  }

  /** @param {{error?: string, inForm?: Teach.FormFault[]}} refusal */
  function explain({ error, inForm }) {
    return formText.isShown && inForm
      ? `Fix the sheet first. ${form.faults.told(inForm[0])}`
      : error;
  }

  async function ready() {
    return ((await formText.settle()) && sheet.source) || UNSETTLED;
  }

  /** @param {(text: string) => string} exercise */
  async function addSnippet(exercise) {
    const file = await ready();
    if (typeof file === "string") return sheet.refuse(file);
    const before = `${file.text.trimEnd()}\n\n`;
    sheet.edit({ text: before + exercise(before) });
    goToLine(before.split("\n").length);
  }

  /** @param {string} text @param {boolean} isForm */
  const starter = (text, isForm) => () => {
    sheet.begin({ name: "my-sheet", text });
    useForm(isForm);
  };

  /** @param {Event} event */
  function openPublished(event) {
    const { name, text } = /** @type {CustomEvent} */ (event).detail;
    sheet.begin({ name, text: text.replaceAll("\r\n", "\n") });
    goToSection("edit");
  }

  function readSeed() {
    const value = Number(seed.input.value);
    return Number.isInteger(value) && value >= 0 && value <= limits.seed ? value : null;
  }

  /** @param {Teach.Preview} next */
  function show(next) {
    text.flag(next.faults);
    form.faults.show(next.inForm ?? []);
    preview.show(next);
  }

  function draw() {
    const { source, draft } = sheet;
    const typing = panes.contains(document.activeElement);
    if (opened !== (draft?.id ?? "") && !typing) {
      previews.replaceWith({ faults: [] });
      text.element.scrollTop = 0;
    }
    opened = draft?.id ?? "";
    text.show(source?.text);
    if (name.input.value !== source?.name) name.input.value = source?.name ?? "";
    panes.hidden = publishing.hidden = reference.hidden = !source;
    // Or the form's changes would be made in another text than they were meant for.
    const isUnsettled = formText.changes.length > 0;
    text.lock(isUnsettled);
    preview.element.classList.toggle("unsettled", isUnsettled);
    if (announced !== `${source?.name} ${source?.text}`) fill(publish.said);
    announced = `${source?.name} ${source?.text}`;

    const number = readSeed();
    seed.input.setAttribute("aria-invalid", String(number === null));
    if (number === null || !source)
      return previews.replaceWith(source ? wrongSeed : { faults: [] });
    // A character over the limit is enough for Python to refuse it.
    const file = { name: source.name, text: source.text.slice(0, limits.bytes + 1) };
    const query = { notation: here().searchParams.get("notation") ?? undefined };
    previews.want({ sheet: file, seed: number, query }, typing);
  }

  function followSeed() {
    if (readSeed() !== null) remember({ seed: readSeed() || null });
    draw();
  }

  const another = button("Next variant", () => {
    seed.input.value = String((readSeed() ?? 0) + 1);
    followSeed();
  });
  /** @param {Node[]} bodies @param {(Node | string)[]} controls */
  const pane = (bodies, ...controls) =>
    el("div", { class: "pane" }, el("div", { class: "row" }, controls), bodies);
  const panes = el(
    "div",
    { class: "panes" },
    pane([text.element, form.element], views.element, name.element, ".toml"),
    pane([preview.element, previews.status], seed.element, another),
  );
  const publishing = el("div", { class: "row" }, publish.button, publish.said);
  const reference = referencePane(addSnippet);
  const starts = { inForm: starter(data.firstSheet, true), inText: starter(data.template, false) };
  fill(root, toolbar(sheet, starts, ready), panes, publishing, reference);

  name.input.addEventListener("input", () => sheet.edit({ name: name.input.value }));
  seed.input.addEventListener("input", followSeed);
  sheet.addEventListener("change", draw);
  enableShortcuts(signal);
  opening.addEventListener("sheet", openPublished, { signal });
  useForm(!!read(USES_FORM));
  draw();
  setEditor({ sheet, ready });
  return {
    update(next) {
      sheet.served = next.served;
      sheet.changed();
    },
  };
}
