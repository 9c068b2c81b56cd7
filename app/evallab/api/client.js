// Calls Python's request functions. Only the transport knows that they run on a server.

/** Another transport has its own. */
export const words = {
  noServer: "The server is not answering. Nothing is lost: try again when it is back.",
  waiting: "Waiting for the server. Your answer is kept. It is sent when the server is back.",
};

/** The folder that this course lies in. Moodle's has a number that each update changes. */
export const COURSE = new URL("./", location.href).pathname.replace(
  /(\/mod_resource\/content\/)\d+/,
  "$1",
);

const TOKEN = `${COURSE} evallab.tab-token`;
const TIMEOUT_MS = 10_000;
const RETRY_MS = 1000;
const BUSY = 429;

/** A request that has failed. The status is 0 if Python was not reached. */
export class RequestError extends Error {
  /** @param {number} status @param {{error: string} & Record<string, any>} details */
  constructor(status, details) {
    super(details.error);
    this.status = status;
    this.details = details;
  }
}

/** Whether Python itself has said no. @param {unknown} error @returns {error is RequestError} */
export const isRefusal = (error) => error instanceof RequestError && error.status > 0;

function readOrMakeToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const made = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    sessionStorage[TOKEN] ??= made;
    return String(sessionStorage[TOKEN]);
  } catch {
    // The browser blocks storage, so the token lasts until a reload.
    return made;
  }
}

/** Sent with each request: the tab's secret, and the lecturer's key if this browser has one. */
export const credentials = { token: readOrMakeToken(), key: () => "" };

/** A header holds only ASCII, and whatever else was typed is just a wrong key. */
export const headers = (key = credentials.key()) => ({
  "X-Evallab-Token": credentials.token,
  "X-Evallab-Key": key.replace(/[^ -~]/g, "?").slice(0, 200),
});

/**
 * @typedef {{key?: string, timeout?: number}} Options Another key, and the longest wait in ms.
 * @typedef {(name: string, json: string, options: Options) => Promise<Response>} Transport
 */

/** @type {Transport} */
let transport = (name, body, { key, timeout = TIMEOUT_MS }) =>
  fetch(`./lab/api/${name}`, {
    method: "POST",
    headers: headers(key),
    body,
    signal: AbortSignal.timeout(timeout),
  });

/** @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

/** Python cannot read half of a character, which cutting a text can leave. @param {unknown} body */
const toJson = (body) =>
  JSON.stringify(body, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );

/**
 * @template T @param {string} name @param {unknown} body @param {Options} options
 * @param {(reply: Response) => Promise<T>} read
 */
async function send(name, body, options, read) {
  let failure = new RequestError(0, { error: words.noServer });
  try {
    const reply = await transport(name, toJson(body), options);
    if (reply.ok) return await read(reply);
    failure = new RequestError(reply.status, await reply.json());
  } catch {
    // The connection is lost, or a proxy has answered with a page of its own.
  }
  throw failure;
}

/**
 * The function's result. Throws a `RequestError`.
 * @param {string} name @param {unknown} [body] @param {Options} [options] @returns {Promise<any>}
 */
export const request = (name, body = {}, options = {}) =>
  send(name, body, options, (reply) => reply.json());

/**
 * For a function that returns a file. Throws a `RequestError`.
 * @param {string} name @param {unknown} [body] @param {Options} [options]
 */
export const requestFile = (name, body = {}, options = {}) =>
  send(name, body, { timeout: 600_000, ...options }, async (reply) => ({
    name: decodeURIComponent(reply.headers.get("Content-Disposition")?.split("''")[1] ?? ""),
    content: await reply.blob(),
  }));

/**
 * For requests of which only the newest matters, and which can safely be repeated. One is in
 * flight at a time, a newer one replaces one that waits, and a lost one is sent again.
 * Returns the function that sends a body. `null` withdraws whatever is unanswered.
 * @template Body @param {string} name
 * @param {(result: any, body: Body, isNewest: boolean) => void} onResult
 * @param {(error: RequestError, body: Body) => void} onRefusal
 * @param {AbortSignal} [signal]
 */
export function newestOnly(name, onResult, onRefusal, signal) {
  /** @type {Body | null} */
  let wanted = null;
  let isSending = false;

  async function sendUntilAnswered() {
    isSending = true;
    while (wanted !== null && !signal?.aborted) {
      const body = wanted;
      const result = await request(name, body).catch((error) => error);
      const hasFailed = result instanceof RequestError;
      if (hasFailed && [0, BUSY].includes(result.status)) {
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      } else if (wanted !== null && !signal?.aborted) {
        const isNewest = toJson(wanted) === toJson(body);
        if (isNewest) wanted = null;
        // Apart from this loop, which must go on if a listener throws.
        if (!hasFailed) queueMicrotask(() => onResult(result, body, isNewest));
        else if (isNewest) queueMicrotask(() => onRefusal(result, body));
      }
    }
    isSending = false;
  }

  return (/** @type {Body | null} */ body) => {
    wanted = body;
    if (!isSending) sendUntilAnswered();
  };
}
