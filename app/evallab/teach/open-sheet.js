// The sheet being worked on: one of the server's, until a change makes it a draft.
// Each draft has a record of its own in this browser, so none replaces another.

import { address, here, remember } from "../host/bridge/address.js";
import { keys, readRecord, save, storage } from "../host/shell/storage.js";
import { FormText } from "./form-text.js";
import { requestWithKey } from "./published.js";
import { goToSection } from "./sections.js";

const NOT_APPLIED =
  "The server has not received your last changes in the form. They are kept. Try again when the server answers.";
const PREFIX = "evallab.draft.";
const VERSION = 1;

/** A record that this release cannot read is passed over, and left as it is. @param {string} id @returns {Teach.Draft | null} */
function readDraft(id) {
  const { version, name, text, at, changes } = readRecord(PREFIX + id) ?? {};
  const isValid = version === VERSION && typeof name === "string" && typeof text === "string";
  return isValid ? { id, name, text, at: Number(at) || 0, changes } : null;
}

/** The latest first. */
export const drafts = () =>
  keys(PREFIX)
    .flatMap((key) => readDraft(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.at - a.at);

/** @param {string} id @param {Teach.Source} source */
const saveDraft = (id, { name, text, changes }) =>
  save([[PREFIX + id, JSON.stringify({ version: VERSION, name, text, changes, at: Date.now() })]]);

/** Fires "change" when there may be another sheet, or another text. */
export const sheetChanges = new EventTarget();
/** Null on the way to another view, until the editor is built again. @type {OpenSheet | null} */
export let currentSheet = null;

address.addEventListener("navigate", () => {
  currentSheet = null;
  sheetChanges.dispatchEvent(new Event("change"));
});

/** The newest one is `currentSheet`. */
export class OpenSheet {
  /** Null for a sheet of the server. @type {Teach.Draft | null} */
  draft = null;
  problem = "";

  /** @param {Teach.Data} data @param {AbortSignal} signal */
  constructor({ served, limits }, signal) {
    currentSheet = this;
    this.served = served;
    this.limits = limits;
    this.form = new FormText(this, signal);
    const link = here().searchParams;
    const named = link.get("draft");
    const resumed = named ? readDraft(named) : !link.has("sheet") && drafts()[0];
    if (resumed) this.open(resumed.id);
    else if (named) {
      this.openServed();
      this.problem = "The draft in this link is not saved in this browser.";
    }
    // Another tab may be at work on the same draft.
    storage.addEventListener("change", () => this.changed(), { signal });
  }

  /** Null if the server withholds it. @returns {Teach.Source | null} */
  get source() {
    const { name, text } = this.draft ?? this.served;
    return text === null
      ? null
      : { name, text: text.replaceAll("\r\n", "\n"), changes: this.draft?.changes };
  }

  /** Returns the source once the form's changes are in its text. Throws if they cannot be made. */
  async file() {
    if ((await this.form.applyChanges()) && this.source) return this.source;
    throw new Error(NOT_APPLIED);
  }

  changed() {
    this.draft &&= readDraft(this.draft.id) ?? this.draft;
    sheetChanges.dispatchEvent(new Event("change"));
  }

  /** @param {string} id */
  open(id) {
    [this.draft, this.problem] = [readDraft(id), ""];
    remember({ draft: id });
    this.changed();
  }

  openServed() {
    [this.draft, this.problem] = [null, ""];
    remember({ sheet: this.served.name, draft: null });
    this.changed();
  }

  /** Opens this as a draft. @param {Teach.Source} given */
  begin(given) {
    const source = { ...given, text: given.text.replaceAll("\r\n", "\n") };
    const same = drafts().find(
      ({ name, text, changes }) => name === source.name && text === source.text && !changes?.length,
    );
    const id = same?.id ?? Math.random().toString(36).slice(2, 10);
    // First, or the editor would hear of the new record and put the old text back.
    this.draft = { ...source, id, at: 0 };
    saveDraft(id, source);
    this.open(id);
  }

  /** @param {Partial<Teach.Source>} changes */
  edit(changes) {
    if (!this.source) return;
    this.problem = "";
    if (this.draft) saveDraft(this.draft.id, { ...this.source, ...changes });
    else this.begin({ ...this.source, ...changes });
  }

  discard() {
    if (this.draft) save([[PREFIX + this.draft.id, null]]);
    this.openServed();
  }

  /** Throws a `RequestError`. @param {string} name */
  async openPublished(name, version = "") {
    const { text } = await requestWithKey("read", { kind: "sheet", name, version });
    this.begin({ name, text });
    goToSection("edit");
  }

  /** @param {File} file */
  async upload(file) {
    if (file.size > this.limits.bytes) {
      return this.refuse(`${file.name} is larger than 1 MB, the limit for a sheet.`);
    }
    try {
      const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      const name = file.name.replace(/^.*\/|\.[^./]*$/g, "");
      this.begin({ name, text });
    } catch {
      this.refuse(`${file.name} could not be read as UTF-8 text. Save it as UTF-8, and try again.`);
    }
  }

  /** @param {string} problem */
  refuse(problem) {
    this.problem = problem;
    this.changed();
  }
}
