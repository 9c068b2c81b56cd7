// Receives each message of standalone.py. It is sent inline, so it has no address to import from.

/** @typedef {typeof import("../../widgets/standalone/standalone.js")} Hosting */

const NOT_LOADED = "This view could not be loaded. Reload the page to try again.";

/** By shadow root. @type {WeakMap<ShadowRoot, InstanceType<Hosting["Standalone"]>>} */
const views = new WeakMap();

/**
 * @param {{module: string, definitions: unknown, scripts: string | null}} message
 * @returns {Promise<[Hosting, Build<unknown, unknown>]>}
 */
async function load({ module, definitions, scripts }) {
  if (!("evallabDefinitions" in globalThis)) {
    Reflect.set(globalThis, "evallabDefinitions", definitions);
  }
  const ourEntry = /** @type {HTMLLinkElement} */ (document.getElementById("evallab-entry"));
  const widgets = scripts
    ? new URL(scripts, document.baseURI)
    : new URL("../../widgets/", ourEntry.href);
  const [hosting, widget] = await Promise.all(
    ["standalone/standalone", module.replace("widgets/", "")].map(
      (path) => import(`${widgets}${path}.js`),
    ),
  );
  return [hosting, widget.default];
}

/** @param {Hosting} hosting @param {ShadowRoot} parent */
function place({ Standalone, isLight }, parent) {
  // The view inherits nothing, so this is what sees Streamlit's theme, and each change of it.
  const outer = parent.appendChild(document.createElement("div"));
  const view = new Standalone(outer);
  const followTheme = () => view.setDark(isLight(getComputedStyle(outer).color));
  outer.style.transition = "color 1ms";
  outer.addEventListener("transitionend", ({ target }) => target === outer && followTheme());
  // A hidden tab has no transitions.
  new ResizeObserver(followTheme).observe(outer);
  followTheme();
  views.set(parent, view);
  return view;
}

/** @param {{data: Uint8Array, parentElement: ShadowRoot, setStateValue: (name: string, value: unknown) => void}} component */
export default function mount({ data, parentElement, setStateValue }) {
  const message = JSON.parse(new TextDecoder().decode(data));
  load(message).then(
    ([hosting, build]) => {
      if (!parentElement.isConnected) return;
      const view = views.get(parentElement) ?? place(hosting, parentElement);
      view.report = (edition, changes) => setStateValue("report", { edition, changes });
      view.show(build, message);
    },
    () => parentElement.replaceChildren(NOT_LOADED),
  );
  // Streamlit also calls this, with the element still in place, when newer data overtakes a run.
  return () => parentElement.isConnected || views.get(parentElement)?.stop();
}
