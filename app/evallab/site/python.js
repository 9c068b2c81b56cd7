// Sends the requests to Python in a worker, which starts with the first one, and shows its progress.

import { useTransport, words } from "../api/client.js";
import { el, write } from "../widgets/core/dom.js";

const RETRY_MS = 10_000;
const LOADING = "Starting Python in your browser. It is downloaded only once.";

/** From documents.py. @type {{worker: string, runtime: unknown, url: string, prepared: Record<string, string[]>}} */
export const site = Reflect.get(globalThis, "evallabDefinitions").site;

/** @type {Worker | null} */
let worker = null;
let failedAt = Number.NEGATIVE_INFINITY;
let lastId = 0;
/** @type {Map<number, {resolve: (reply: Response) => void, reject: () => void}>} */
const unanswered = new Map();

const [message, bar] = [el("span"), el("progress", { "aria-label": "Loading" })];
/** Its `data-state` is "loading", "ready" or "failed" once Python has been asked for. */
export const pythonStatus = el("p", { class: "python-status", role: "status" }, message, bar);

/** @param {string} reason */
function fail(reason) {
  worker?.terminate();
  [worker, failedAt] = [null, performance.now()];
  for (const { reject } of unanswered.values()) reject();
  unanswered.clear();
  pythonStatus.dataset.state = "failed";
  write(message, `Python could not start: ${reason}. Nothing is lost.`);
}

/** @param {MessageEvent} event */
function receive({ data: { share, failure, id, reply } }) {
  if (failure) return fail(/fetch|load failed|network/i.test(failure) ? "no connection" : failure);
  if (!reply) return share < 1 ? bar.setAttribute("value", share) : bar.removeAttribute("value");
  const [status, body, name] = reply;
  const headers = { "Content-Disposition": `attachment; filename*=UTF-8''${encodeURI(name)}` };
  unanswered.get(id)?.resolve(new Response(body, { status, headers }));
  unanswered.delete(id);
  pythonStatus.dataset.state = "ready";
}

function startWorker() {
  pythonStatus.dataset.state = "loading";
  write(message, LOADING);
  const started = new Worker(site.worker, { type: "module" });
  started.addEventListener("message", receive);
  started.addEventListener("error", () => fail("one of its files did not arrive"));
  return started;
}

export const hasStarted = () => worker !== null;

/** @type {import("../api/client.js").Transport} */
async function transport(name, body) {
  // A site's address is the same for everyone, and a QR code is not worth the wait.
  if (name === "share") {
    return new Response(JSON.stringify({ links: [{ url: JSON.parse(body).link, code: "" }] }));
  }
  if (performance.now() - failedAt < RETRY_MS) throw new Error("Python has stopped with an error.");
  worker ??= startWorker();
  worker.postMessage({ runtime: site.runtime, id: ++lastId, name, body });
  return new Promise((resolve, reject) => unanswered.set(lastId, { resolve, reject }));
}

export function usePython() {
  useTransport(transport);
  words.waiting = "Your answer is kept. It is checked when Python has started.";
  words.noServer = "Python could not start. Nothing is lost: try again.";
}
