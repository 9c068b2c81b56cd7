// The sheet being worked on: one of the server's, until a change makes it a draft.

import { here, remember } from "../host/bridge/address.js";
import { storage } from "../host/shell/storage.js";
import { discard, draft, drafts, keep, newId } from "./drafts.js";

/** Fires "change" when it may be another sheet, or have another text. */
export class OpenSheet extends EventTarget {
  /** Null for a sheet of the server. @type {Teach.Draft | null} */
  draft = null;
  problem = "";

  /** @param {Teach.Data} data @param {AbortSignal} signal */
  constructor({ served, limits }, signal) {
    super();
    this.served = served;
    this.limits = limits;
    const link = here().searchParams;
    const named = link.get("draft");
    const resumed = named ? draft(named) : !link.has("sheet") && drafts()[0];
    if (resumed) this.open(resumed.id);
    else if (named) {
      this.openServed();
      this.problem = "The link names a draft that this browser does not have.";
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

  changed() {
    this.draft &&= draft(this.draft.id) ?? this.draft;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} id */
  open(id) {
    [this.draft, this.problem] = [draft(id), ""];
    remember({ draft: id });
    this.changed();
  }

  openServed() {
    [this.draft, this.problem] = [null, ""];
    remember({ sheet: this.served.name, draft: null });
    this.changed();
  }

  /** @param {Teach.Source} source */
  begin(source) {
    const twin = drafts().find(
      ({ name, text, changes }) => name === source.name && text === source.text && !changes?.length,
    );
    const id = twin?.id ?? newId();
    // First, or the editor would hear of the new record and put the old text back.
    this.draft = { ...source, id, at: 0 };
    keep(id, source);
    this.open(id);
  }

  /** @param {Partial<Teach.Source>} changes */
  edit(changes) {
    if (!this.source) return;
    this.problem = "";
    if (this.draft) keep(this.draft.id, { ...this.source, ...changes });
    else this.begin({ ...this.source, ...changes });
  }

  discard() {
    if (this.draft) discard(this.draft.id);
    this.openServed();
  }

  /** @param {File} file */
  async upload(file) {
    if (file.size > this.limits.bytes) {
      return this.refuse(`${file.name} is larger than the 1 MB that a sheet may have.`);
    }
    try {
      const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      const name = file.name.replace(/^.*\/|\.[^./]*$/g, "");
      this.begin({ name, text: text.replaceAll("\r\n", "\n") });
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
