// Saves to the LMS through SCORM 1.2, and finds out whether that has worked.

/** @typedef {Record<`LMS${string}`, (...texts: string[]) => string | boolean>} Api */
/** @typedef {{id: string, response: string, result: "correct" | "wrong" | "neutral"}} Interaction */
/** @typedef {{states: string[], score: number, interactions: Interaction[]}} Report `states` are ever shorter. */

const PROBE_MS = 5000;
const LONGEST_RESPONSE = 255;

/** The LMS puts it on a window around ours, or around the one that opened ours. @param {Window | null} from @returns {Api | null} */
function findApi(from) {
  try {
    const api = from && Reflect.get(from, "API");
    return !from || api ? api : findApi(from.parent === from ? from.opener : from.parent);
  } catch {
    // That window belongs to another site.
    return null;
  }
}

const api = findApi(window);
/** @param {`LMS${string}`} name @param {string[]} texts */
const succeeds = (name, ...texts) => String(api?.[name](...texts)) === "true";
/** @param {string} name @param {string | number} value */
const set = (name, value) => succeeds("LMSSetValue", `cmi.${name}`, String(value));
/** @param {string} name */
export const get = (name) => String(api?.LMSGetValue(`cmi.${name}`) ?? "");

/** Returns whether there is an LMS. */
export const connect = () => succeeds("LMSInitialize", "");
export const finish = () => succeeds("LMSFinish", "");

/** Without a connection, Moodle says that a commit has worked. So this asks for our own file. @returns {Promise<"" | "offline" | "refused">} */
export async function probe() {
  const signal = AbortSignal.timeout(PROBE_MS);
  /** @type {RequestInit} */
  const options = { method: "HEAD", cache: "no-store", redirect: "manual", signal };
  const reply = await fetch(location.href, options).catch(() => null);
  if (!reply || reply.status >= 500) return "offline";
  return reply.ok ? "" : "refused";
}

/** Returns the position of the state that the LMS took, or -1 if it refused. @param {Report} report */
export function commit({ states, score, interactions }) {
  // Any other status would open the sheet for review only, the next time.
  set("core.lesson_status", "incomplete");
  set("core.exit", "suspend");
  set("core.score.min", 0);
  set("core.score.max", 100);
  set("core.score.raw", score.toFixed(2));
  interactions.forEach(({ id, response, result }, at) => {
    set(`interactions.${at}.id`, id);
    set(`interactions.${at}.type`, "fill-in");
    set(`interactions.${at}.student_response`, response.slice(0, LONGEST_RESPONSE));
    set(`interactions.${at}.result`, result);
  });
  const taken = states.findIndex((state) => set("suspend_data", state));
  return succeeds("LMSCommit", "") ? taken : -1;
}

/**
 * Moodle sends only what has changed since its last try, even if that was lost. After this commit
 * of nearly the same values, the next one sends them all.
 * @param {Report} report
 */
export const commitNearly = ({ states, score, interactions }) =>
  commit({
    states: states.map((state) => `${state} `),
    score: Math.abs(score - 0.01),
    interactions: interactions.map(({ id, response, result }) => ({
      id: `${id}_`,
      response: ` ${response}`,
      result: result === "neutral" ? "wrong" : "neutral",
    })),
  });
