// The form or the text, beside its live preview.

import { here } from "../host/bridge/address.js";
import { read, save } from "../host/shell/storage.js";
import { button, presets } from "../widgets/controls/controls.js";
import { el, fill } from "../widgets/core/dom.js";
import { grouped } from "../widgets/core/numbers.js";
import { editor } from "./editor.js";
import { sheetForm } from "./form.js";
import { OpenSheet, sheetChanges } from "./open-sheet.js";
import { previewPane } from "./preview.js";
import { publishButton } from "./published.js";
import { referencePane, withUnusedId } from "./reference.js";
import { enableShortcuts } from "./sections.js";
import { toolbar } from "./toolbar.js";

const USES_FORM = "evallab.uses-form";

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
  const form = sheetForm(sheet.form);
  const views = presets("Edit in", { Form: true, Text: false }, useForm);
  const preview = previewPane(goToLine, form.faults.element, showFaults, signal);
  const publish = publishButton("sheet", () => sheet.file(), signal, { explain });
  const name = textField("File name", { maxlength: limits.name, size: 16, spellcheck: "false" });
  const seed = textField("Variant", { value: data.seed, inputmode: "numeric", size: 4 });
  const wrongSeed = {
    faults: [
      { line: null, text: `Variant must be a whole number from 0 to ${grouped(limits.seed)}.` },
    ],
  };
  const starts = {
    inForm: () => begin(data.firstSheet, true),
    inText: () => begin(data.template, false),
  };
  const tools = toolbar(sheet, starts);
  let [opened, announced] = ["", ""];

  /** @param {boolean} isForm */
  function useForm(isForm) {
    [form.element.hidden, text.element.hidden] = [!isForm, isForm];
    sheet.form.isShown = isForm;
    root.classList.toggle("in-form", isForm);
    views.mark((value) => value === isForm);
    if (isForm !== !!read(USES_FORM)) save([[USES_FORM, isForm ? "1" : null]]);
    sheet.form.follow();
  }

  /** @param {number} line */
  function goToLine(line) {
    useForm(false);
    text.goTo(line);
  }

  /** A refusal in the form's words. @param {{details?: {inForm?: Teach.FormFault[]}}} error */
  function explain({ details }) {
    const fault = sheet.form.isShown ? details?.inForm?.[0] : undefined;
    return fault && `Fix the sheet first. ${form.faults.describe(fault)}`;
  }

  /** @param {string} snippet */
  async function addSnippet(snippet) {
    const file = await sheet.file().catch((error) => sheet.refuse(error.message));
    if (!file) return;
    const before = `${file.text.trimEnd()}\n\n`;
    sheet.edit({ text: before + withUnusedId(snippet, before) });
    goToLine(before.split("\n").length);
  }

  /** @param {string} text @param {boolean} isForm */
  function begin(text, isForm) {
    sheet.begin({ name: "my-sheet", text });
    useForm(isForm);
  }

  function readSeed() {
    const value = Number(seed.input.value);
    return Number.isInteger(value) && value >= 0 && value <= limits.seed ? value : null;
  }

  /** @param {Teach.Preview} next */
  function showFaults(next) {
    text.flag(next.faults);
    form.faults.show(next.inForm ?? []);
  }

  function draw() {
    sheet.form.follow();
    tools.draw();
    const { source, draft } = sheet;
    const typing = panes.contains(document.activeElement);
    if (opened !== (draft?.id ?? "") && !typing) {
      preview.replaceWith({ faults: [] });
      text.element.scrollTop = 0;
    }
    opened = draft?.id ?? "";
    text.show(source?.text);
    if (name.input.value !== source?.name) name.input.value = source?.name ?? "";
    panes.hidden = publishing.hidden = reference.hidden = !source;
    // Or the form's changes would be made in another text than they were meant for.
    const hasPendingChanges = sheet.form.changes.length > 0;
    text.lock(hasPendingChanges);
    preview.element.classList.toggle("changing", hasPendingChanges);
    if (announced !== `${source?.name} ${source?.text}`) fill(publish.status);
    announced = `${source?.name} ${source?.text}`;

    const number = readSeed();
    seed.input.setAttribute("aria-invalid", String(number === null));
    if (number === null || !source) return preview.replaceWith(source ? wrongSeed : { faults: [] });
    // A character over the limit is enough for Python to refuse it.
    const file = { name: source.name, text: source.text.slice(0, limits.bytes + 1) };
    const query = { notation: here().searchParams.get("notation") ?? undefined };
    preview.request({ sheet: file, seed: number, query }, typing);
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
    pane([preview.element, preview.status], seed.element, another),
  );
  const publishing = el("div", { class: "row" }, publish.button, publish.status);
  const reference = referencePane(addSnippet);
  fill(root, tools.parts, panes, publishing, reference);

  name.input.addEventListener("input", () => sheet.edit({ name: name.input.value }));
  seed.input.addEventListener("input", followSeed);
  sheetChanges.addEventListener("change", draw, { signal });
  enableShortcuts(signal);
  useForm(!!read(USES_FORM));
  sheet.changed();
  return {
    update(next) {
      sheet.served = next.served;
      sheet.changed();
    },
  };
}
