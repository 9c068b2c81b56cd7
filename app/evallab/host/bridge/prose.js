// Lets us rewrite the prose that Streamlit draws, although React holds on to its text nodes.

import { el } from "../../widgets/core/dom.js";

const BLOCKS = `[data-testid="stCaptionContainer"] p, .st-key-try-this li,
  :is(.stHtml, .site) :is(.lead, .try-this li):not(.view *)`;

/** Our copy of each text node. The node itself stays, empty, since React must find it there. @type {WeakMap<Node, Element>} */
const copies = new WeakMap();

/** @param {Text} text @param {(Node | string)[]} pieces */
function replace(text, pieces) {
  const copy = el("span", {}, pieces);
  copies.set(text, copy);
  text.data = "";
  text.after(copy);
}

/** Removes the copy of a node that React has rewritten, moved or removed. @param {MutationRecord} record */
function removeCopy({ type, target, removedNodes }) {
  for (const node of type === "characterData" ? [target] : removedNodes) {
    const copy = copies.get(node);
    if (!copy) continue;
    if (type === "childList") node.nodeValue ||= copy.textContent;
    copy.remove();
    copies.delete(node);
  }
}

/** @param {MutationRecord} record */
const isInWidget = ({ target }) =>
  (target instanceof Element ? target : target.parentElement)?.closest(".view");

/**
 * Calls `rewrite` for every caption, lead and prompt, and again when the page has changed.
 * @param {(block: Element, replacing: typeof replace) => void} rewrite
 */
export function rewriteProse(rewrite) {
  const observer = new MutationObserver((records) => {
    if (records.every(isInWidget)) return;
    records.forEach(removeCopy);
    for (const block of document.querySelectorAll(BLOCKS)) {
      rewrite(block, replace);
      // Not the whole page's texts, of which a drag changes dozens on every frame.
      observer.observe(block, { subtree: true, characterData: true });
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true });
}
