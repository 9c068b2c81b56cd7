// Starts one of the jobs of jobs.py, and polls it until it is done.

import { request, requestFile } from "./client.js";

const RETRY_MS = 1500;
const [NO_SERVER, GONE, BUSY] = [0, 410, 429];

/** @typedef {{hasBegun?: boolean, progress?: [number, number] | null, isAway?: boolean}} Status */

/**
 * The work's result, with its `file` if it made one. Throws a `RequestError` if the work is refused,
 * and the signal's reason if it is cancelled. It outlasts a lost connection, a full queue and a
 * restart of the server, so the work must be safe to repeat. Without `onStatus` to say that the
 * server is away, that is thrown.
 * @param {string} name @param {unknown} body
 * @param {AbortSignal} [signal] @param {(status: Status) => void} [onStatus]
 * @returns {Promise<any>}
 */
export async function runJob(name, body, signal, onStatus) {
  let job = "";
  while (!signal?.aborted) {
    try {
      const reply = await (job ? request("jobs/wait", { job }) : request(name, body));
      job = reply.job;
      const file = reply.hasFile ? await requestFile("jobs/file", { job }) : undefined;
      if (signal?.aborted) break;
      if (reply.result) return { ...JSON.parse(reply.result), file };
      onStatus?.(reply);
    } catch (error) {
      const { status } = /** @type {import("./client.js").RequestError} */ (error);
      if (signal?.aborted) break;
      if (![NO_SERVER, GONE, BUSY].includes(status)) throw error;
      if (status === NO_SERVER && !onStatus) throw error;
      if (status === GONE) job = "";
      onStatus?.({ isAway: status === NO_SERVER });
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  // If this is lost, the server stops the job a little later by itself.
  if (job) request("jobs/cancel", { job }).catch(() => {});
  throw signal?.reason;
}
