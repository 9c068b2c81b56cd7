// Asks Python for the preview of the newest text, and shows no other.

import { runJob } from "../api/jobs.js";
import { el, fill } from "../widgets/core/dom.js";
import { progressBar } from "./job-view.js";

const PAUSE_MS = 350;

/**
 * @param {{element: HTMLElement}} pane
 * @param {(preview: Teach.Preview) => void} show @param {AbortSignal} signal
 */
export function previewRequests({ element }, show, signal) {
  const status = el("div", { class: "checking" });
  /** The body of the preview that is due, as JSON. */
  let wanted = "";
  let [timer, requests] = [0, Promise.resolve()];

  /** An earlier job is left to finish, since to cancel it would end a warm worker. @param {string} body */
  async function send(body) {
    if (body !== wanted) return;
    const progress = progressBar("Checking…");
    const preview = await runJob("teach/preview", JSON.parse(body), signal, (now) => {
      progress.show(now);
      fill(status, progress.element);
    }).catch((error) => ({ faults: [{ line: null, text: error.message }] }));
    fill(status);
    if (body !== wanted || signal.aborted) return;
    element.classList.remove("outdated");
    show(preview);
  }

  return {
    status,
    /** @param {object} body @param {boolean} isTyping */
    want(body, isTyping) {
      const next = JSON.stringify(body);
      if (next === wanted) return;
      wanted = next;
      element.classList.add("outdated");
      clearTimeout(timer);
      const queue = () => {
        requests = requests.then(() => send(next));
      };
      timer = setTimeout(queue, isTyping ? PAUSE_MS : 0);
    },
    /** Shows this, and no preview that is on its way. @param {Teach.Preview} preview */
    replaceWith(preview) {
      wanted = "";
      show(preview);
    },
  };
}
