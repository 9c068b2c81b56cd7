// Leaving this page: the menu leads to the visitor's data, and a link waits for a file being sent.

import { el } from "../../../widgets/core/dom.js";
import { offerOwnData } from "../../shell/own-data.js";

/** @typedef {{routes: string[] | null, received: number, mostBytes: number, isRefused: boolean}} State */

/** @type {Build<State>} */
export default function build(root, first, { signal }) {
  let state = first;
  let sending = "";
  /** @type {HTMLAnchorElement | null} */
  let waiting = null;

  /** @param {Event} event */
  function noteFile({ target }) {
    const file = target instanceof HTMLInputElement && target.files?.[0];
    if (!file || file.size > state.mostBytes) return;
    sending = file.name;
    offerOwnData(null);
  }

  /** Streamlit would drop the file, and the earlier data would stand in its place. @param {Event} event */
  function holdLink(event) {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (!sending || waiting || !link) return;
    event.preventDefault();
    event.stopPropagation();
    waiting = el("a", { href: link.getAttribute("href") });
    const words = `${sending} is still being sent. The page will open once it has arrived.`;
    root.replaceChildren(el("p", { class: "notice", role: "status" }, words), waiting);
    root.scrollIntoView({ block: "nearest" });
  }

  addEventListener("change", noteFile, { signal, capture: true });
  addEventListener("click", holdLink, { signal, capture: true });
  offerOwnData(first.routes);
  return {
    update(next) {
      if (next.received !== state.received) sending = "";
      state = next;
      if (sending) return;
      offerOwnData(next.routes);
      // The next page would show the earlier data, as if it were this file's.
      if (!next.isRefused) waiting?.click();
      waiting = null;
      root.replaceChildren();
    },
  };
}
