// Stands before Streamlit's uploader, which catches no drop that misses it, forgets which folder a
// file was in, and takes most of a minute over 300 files unless they come as one.

import { el, fill } from "../../../widgets/core/dom.js";
import { sectionAt } from "../../bridge/markup.js";
import { turnTo } from "./sections.js";

/** Of the last drop. It outlasts the widget, which a sheet in the same drop has built again. */
let isTooMuch = false;

/**
 * Each file is named by its path. What cannot be read becomes an empty file, for the marks to name.
 * @param {FileSystemEntry} entry @param {RegExp} skip @returns {AsyncGenerator<File>}
 */
async function* walk(entry, skip) {
  if (skip.test(entry.name)) return;
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const leaf = /** @type {FileSystemFileEntry} */ (entry);
      yield new File([await new Promise((...ends) => leaf.file(...ends))], path);
      return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((...ends) => reader.readEntries(...ends));
      if (!batch.length) return;
      for (const inner of batch) yield* walk(inner, skip);
    }
  } catch {
    yield new File([], path);
  }
}

/** A file in a student's folder, or with Moodle's name, is not the lecturer's. @param {File} file */
const isSheet = ({ name }) =>
  /^([^/]*\/)?[^/]*\.toml$/i.test(name) && !name.includes("_assignsubmission_");

/**
 * The files of a drop, with those in its folders, up to one hand-in more than `most`.
 * @param {DataTransfer} drop @param {number} most @param {RegExp} skip
 */
async function dropped(drop, most, skip) {
  const entries = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...drop.files];
  const found = [];
  let handIns = 0;
  for (const entry of entries) {
    for await (const file of walk(entry, skip)) {
      found.push(file);
      if (!isSheet(file) && ++handIns > most) return found;
    }
  }
  return found;
}

/** @param {string} section @returns {HTMLInputElement | null | undefined} */
const inputIn = (section) => sectionAt(section)?.querySelector("input[type=file]");

/** As if they had been chosen there. @param {string} section @param {File[]} files */
function handTo(section, files) {
  const [input, list] = [inputIn(section), new DataTransfer()];
  for (const file of files) list.items.add(file);
  if (!input) return;
  input.files = list.files;
  input.dispatchEvent(new CustomEvent("change", { bubbles: true }));
}

/** @type {Build<{files: number, bytes: number, bytesEach: number, skip: string, tooMuch: string}>} */
export default function build(root, limits, { signal }) {
  const first = { signal, capture: true };
  const showRefusal = () =>
    fill(root, isTooMuch && el("p", { class: "notice refusal", role: "alert" }, limits.tooMuch));
  showRefusal();

  /** Enough of an oversized hand-in for Python to say that it is one. @param {File} file */
  const cut = (file) =>
    file.size > limits.bytesEach && !/\.zip$/i.test(file.name)
      ? new File([file.slice(0, limits.bytesEach + 1)], file.name)
      : file;

  /** @param {File[]} brought */
  function upload(brought) {
    const files = brought.map(cut);
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    isTooMuch = files.length > limits.files || bytes > limits.bytes;
    showRefusal();
    if (files.length && !isTooMuch) {
      const listing = JSON.stringify(files.map(({ name, size }) => [name, size]));
      handTo("mark", [new File([listing, "\n", ...files], "Hand-ins")]);
    }
  }

  /** A custom event is that of `handTo`. @param {Event} event */
  function onChoose(event) {
    const input = inputIn("mark");
    if (!input?.files || event.target !== input || event instanceof CustomEvent) return;
    event.stopPropagation();
    const files = [...input.files];
    input.value = "";
    upload(files);
  }
  addEventListener("change", onChoose, first);

  /** @param {DragEvent} event */
  async function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    root.classList.toggle("over", event.type === "dragover");
    if (event.type !== "drop") return;
    const files = await dropped(event.dataTransfer, limits.files, new RegExp(limits.skip));
    const sheets = files.filter(isSheet);
    const handIns = files.filter((file) => !sheets.includes(file));
    if (sheets.length) handTo("edit", sheets);
    upload(handIns);
    turnTo(handIns.length ? "mark" : "edit");
  }
  for (const type of /** @type {const} */ (["dragenter", "dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, first);
  }
  return {};
}
