// Tells Python of the link. Streamlit runs the page with the present link on every `popstate`.
// One request is in flight at a time and carries the latest link, so a drag builds up no queue.

import { address, followHistory, here, pageAt, route } from "./address.js";

/**
 * @typedef {{route: string, query: Record<string, string>}} Link
 * @typedef {{link: string, caption: string, alone: boolean, press: string[], ask: string, options: string[], right: number | null}} Step
 * @typedef {{name: string, title: string, steps: Step[]}} Tour
 * @typedef {Link & {widgets: string[], controls: Record<string, string | null>, tour: Tour | null}} Receipt
 */

const CONNECTION = "data-test-connection-state";
/** After this long a run is taken to have ended without a receipt. */
const GIVE_UP_MS = 8000;
const RELOAD_MS = 2000;
/** Python only checks these; no result depends on them. */
const BROWSERS_OWN = ["present", "embed", "cover", "step", "magnify", "try"];

/** Fires "change" when a receipt comes, a request goes, or the connection comes or goes. */
export const channel = new EventTarget();

export const connection = {
  /** @type {"starting" | "connected" | "away"} */
  state: "starting",
  /** That of the last run. @type {Receipt | null} */
  answered: null,
};
/** Whether the link has changed since Python was last told. */
let isUnsent = false;
let inFlight = 0;
/** Whether the visitor has moved to another view since the request in flight was sent. */
let isOvertaken = false;
let isOurEvent = false;

/** The parameters in which a link differs from the present one. @param {Link} link */
export function changesSince({ query }) {
  // A lecturer's script may write the link itself, after its receipt has been sent.
  if (pageAt().isLecturers) return [];
  const now = Object.fromEntries(here().searchParams);
  return Object.keys({ ...now, ...query }).filter(
    (name) => now[name] !== query[name] && !BROWSERS_OWN.includes(name),
  );
}

/** Whether Python computed with the link as it now stands. @param {Link} link */
export const isCurrent = (link) =>
  !isOvertaken && link.route === route() && !changesSince(link).length;

/** Whether a run is under way, or has yet to be asked for. */
export const isBusy = () => isUnsent || inFlight > 0;

function send() {
  // Until its first run has listed the pages, Streamlit ignores a `popstate` or runs the start page.
  if (isUnsent && !inFlight && connection.state === "connected" && connection.answered) {
    [isUnsent, isOurEvent] = [false, true];
    inFlight = setTimeout(finishRequest, GIVE_UP_MS);
    // With a "#" in the address, Streamlit would not run the same link again.
    if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
    dispatchEvent(new PopStateEvent("popstate"));
    isOurEvent = false;
  }
  channel.dispatchEvent(new Event("change"));
}

function finishRequest() {
  clearTimeout(inFlight);
  [inFlight, isOvertaken] = [0, false];
  send();
}

/** @type {(() => void) | undefined} */
let withoutServer;

/** Where there is no server, this function answers each link. @param {() => void} answer */
export function answerWith(answer) {
  withoutServer = answer;
  connection.state = "connected";
}

/** Has Python run the page once more with the link as it stands. */
export function rerun() {
  if (withoutServer) return withoutServer();
  isUnsent = true;
  send();
}

/** Takes the receipt that Python sends with every run. @param {Receipt} receipt */
export function receiveReceipt(receipt) {
  connection.answered = receipt;
  finishRequest();
}

/** Reloads once the server answers. The view is in the link and the work in storage, so none is lost. */
export function reloadWhenPossible() {
  setTimeout(async () => {
    const reply = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(
      () => null,
    );
    if (reply?.ok) location.reload();
    else reloadWhenPossible();
  }, RELOAD_MS);
}

/** @param {string | null} streamlits */
function followConnection(streamlits) {
  if (streamlits === "DISCONNECTED_FOREVER") reloadWhenPossible();
  if (streamlits === "CONNECTED") {
    // What was sent meanwhile is lost.
    isUnsent ||= connection.state === "away";
    connection.state = "connected";
    finishRequest();
    address.dispatchEvent(new Event("connected"));
  } else if (connection.state === "connected") {
    connection.state = "away";
    finishRequest();
  }
}

new MutationObserver(([{ target }]) =>
  followConnection(/** @type {Element} */ (target).getAttribute(CONNECTION)),
).observe(document, { subtree: true, attributeFilter: [CONNECTION] });

address.addEventListener("change", rerun);
address.addEventListener("navigate", () => {
  isOvertaken = isUnsent && inFlight > 0;
});

// Back and Forward wait their turn like any other change.
addEventListener(
  "popstate",
  (event) => {
    if (isOurEvent) return;
    event.stopImmediatePropagation();
    followHistory();
  },
  { capture: true },
);

// During a run, Streamlit puts that run's page back in the address, even over a newer link.
// Only a lecturer's script may change the address, with `st.switch_page` or `st.query_params`.
const push = history.pushState.bind(history);
history.pushState = (...entry) => {
  if (isUnsent || !pageAt().isLecturers) return;
  const before = route();
  push(...entry);
  if (route() !== before) address.dispatchEvent(new Event("navigate"));
};
