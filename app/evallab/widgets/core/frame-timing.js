// On a slow device, lets the details wait while something moves, so that the rest keeps up.

/** Styling, laying out and painting a frame may take this long; handlers need the remainder. */
const MOST_FRAME_MS = 11;
/** Late frames, less those on time. One slow frame is no slow device. */
const TOO_LATE = 3;
const REST_MS = 200;

/** The latest details of each part. @type {Map<Element, () => void>} */
const waiting = new Map();
let lateness = 0;
let isTiming = false;
let rest = 0;

// Not the time between frames, which is long too where a phone saves its battery.
function timeNextFrame() {
  isTiming = true;
  requestAnimationFrame(() => {
    const [start, painted] = [performance.now(), new MessageChannel()];
    painted.port1.onmessage = () => {
      isTiming = false;
      painted.port1.close();
      lateness = Math.max(0, lateness + (performance.now() - start > MOST_FRAME_MS ? 1 : -1));
    };
    painted.port2.postMessage(null);
  });
}

function catchUp() {
  lateness = Math.min(lateness, TOO_LATE - 1);
  const parts = [...waiting];
  waiting.clear();
  for (const [element, show] of parts) {
    element.classList.remove("behind", "skipped");
    show();
  }
}

function restartTimer() {
  clearTimeout(rest);
  rest = setTimeout(catchUp, REST_MS);
}

/** Calls `show` when the movement rests. @param {Element} element @param {() => void} show @param {string} mark */
function defer(element, show, mark) {
  if (!element.classList.contains(mark)) element.classList.add(mark);
  waiting.set(element, show);
  restartTimer();
}

/**
 * Calls `show` now, unless frames are running late: then when the movement rests. Meanwhile the
 * element has the class `mark`, under which its stylesheet must hide whatever is out of date.
 * @param {Element} element @param {() => void} show @param {"behind" | "skipped"} [mark]
 */
export function deferIfSlow(element, show, mark = "behind") {
  if (lateness >= TOO_LATE) return defer(element, show, mark);
  show();
  if (!isTiming) timeNextFrame();
  restartTimer();
}

/**
 * Returns a function that calls `show` at once if the element is on screen. Off screen, the call is
 * deferred on a slow device, or with `always` on any.
 * @param {Element} element @param {AbortSignal} signal
 */
export function deferOffScreen(element, signal, { always = false } = {}) {
  let isOnScreen = true;
  const watcher = new IntersectionObserver((changes) => {
    isOnScreen = changes[changes.length - 1].isIntersecting;
    if (isOnScreen && waiting.has(element)) catchUp();
  });
  watcher.observe(element);
  signal.addEventListener("abort", () => {
    watcher.disconnect();
    // The element may stay, and be given other numbers.
    if (waiting.delete(element)) element.classList.remove("behind", "skipped");
  });
  return (/** @type {() => void} */ show) =>
    isOnScreen ? show() : (always ? defer : deferIfSlow)(element, show, "skipped");
}

addEventListener("pointerup", catchUp);
