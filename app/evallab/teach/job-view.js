// Shows a job's progress, and then the HTML that Python has written of its result.

import { runJob } from "../api/jobs.js";
import { heldKey } from "../host/shell/lecturer-key.js";
import { button } from "../widgets/controls/controls.js";
import { el, fill, write } from "../widgets/core/dom.js";
import { saveFile } from "../widgets/core/files.js";

const KEY_HELPS = " To skip this queue, enter the lecturer's key under Published.";

/** @param {string} text */
export const refusal = (text) => text !== "" && el("p", { class: "notice refusal" }, text);

/** @param {string} doing Such as "Checking…". */
export function progressBar(doing) {
  const startedAt = Date.now();
  const bar = el("progress", { "aria-label": "Working" });
  const [words, amount] = [el("span", {}, doing), el("span", { class: "note" })];
  return {
    element: el("div", { class: "row busy" }, bar, words, amount),
    /** @param {import("../api/jobs.js").Status} status */
    show({ hasBegun, progress, isAway }) {
      const seconds = Math.floor((Date.now() - startedAt) / 1000);
      const queued = `Waiting in the queue…${heldKey() ? "" : KEY_HELPS}`;
      write(words, isAway ? "Waiting for the server…" : hasBegun || !seconds ? doing : queued);
      write(amount, progress ? progress.join(" of ") : seconds ? `${seconds} s` : "");
      if (progress) bar.value = progress[0] / progress[1];
      else bar.removeAttribute("value");
    },
  };
}

/** It has one job at a time, and nothing of an earlier one is shown afterwards. */
export class JobView {
  element = el("div", { class: "stack job" });
  /** Aborts the job. @type {AbortController | null} */
  running = null;

  /** Stops the job, and greys out what is shown. */
  outdate() {
    this.running?.abort();
    this.running = null;
    this.element.inert = true;
  }

  /** Stops the job, and shows these instead. @param {(Node | false)[]} parts */
  show(...parts) {
    this.outdate();
    fill(this.element, parts).inert = false;
  }

  /**
   * Resolves to a function that saves the job's file, unless it was refused or stopped.
   * @param {string} name @param {object} body @param {string} doing @param {Node[]} buttons
   */
  async run(name, body, doing, ...buttons) {
    const progress = progressBar(doing);
    progress.element.append(...buttons);
    this.show(progress.element);
    this.running = new AbortController();
    const { signal } = this.running;
    try {
      const { html, file } = await runJob(name, body, signal, progress.show);
      const save = () => saveFile(file.name, file.content);
      this.running = null;
      this.element.innerHTML = html;
      this.element.querySelector("[data-saves]")?.addEventListener("click", save);
      return save;
    } catch (error) {
      if (!signal.aborted) this.show(refusal(/** @type {Error} */ (error).message));
    }
  }

  /** Runs a job that can be cancelled, and saves its file. @param {string} name @param {object} body @param {string} title */
  async download(name, body, title) {
    const cancel = button("Cancel", () => this.show(), "quiet");
    (await this.run(name, body, `${title} is being made…`, cancel))?.();
  }
}
