// A request to ui/vote/routes.py.

const PATIENCE_MS = 8000;

/** The server's own no, which trying again will not change. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Throws a `Refusal`, or anything else if the server was not reached.
 * @param {string} path @param {string} token @param {unknown} [body] @param {object} [headers]
 */
export async function request(path, token, body, headers) {
  const reply = await fetch(`./lab/rooms${path}`, {
    headers: { ...headers, "X-Poll-Token": token },
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body === undefined ? {} : { method: "POST", body: JSON.stringify(body) }),
  });
  if (reply.ok) return reply;
  // A proxy's page of apology is no JSON, and so no refusal.
  throw new Refusal((await reply.json()).error, reply.status);
}
