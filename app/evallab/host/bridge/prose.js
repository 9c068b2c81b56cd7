// Lets us rewrite the prose that Streamlit draws, although React holds on to its text nodes.

import { el } from "../../widgets/core/dom.js";

const BLOCKS = `[data-testid="stCaptionContainer"] p, .st-key-try-this li,
  .stHtml :is(.lead, .try-this li)`;

/** React must find its node where it left it, so that stays, empty. @type {WeakMap<Node, Element>} */
const standIns = new WeakMap();

/** @param {Text} text @param {(Node | string)[]} pieces */
function replace(text, pieces) {
  const standIn = el("span", {}, pieces);
  standIns.set(text, standIn);
  text.data = "";
  text.after(standIn);
}

/** React has rewritten, moved or removed a node. @param {MutationRecord} record */
function giveBack({ type, target, removedNodes }) {
  for (const node of type === "characterData" ? [target] : removedNodes) {
    const standIn = standIns.get(node);
    if (!standIn) continue;
    if (type === "childList") node.nodeValue ||= standIn.textContent;
    standIn.remove();
    standIns.delete(node);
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
    records.forEach(giveBack);
    for (const block of document.querySelectorAll(BLOCKS)) {
      rewrite(block, replace);
      // Not the whole page's texts, of which a drag changes dozens on every frame.
      observer.observe(block, { subtree: true, characterData: true });
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true });
}
