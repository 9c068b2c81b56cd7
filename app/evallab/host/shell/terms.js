// Finds the glossary's terms in prose, and marks them for definition.js.

import { el } from "../../widgets/core/dom.js";

/**
 * @typedef {{name: string, definition: string, words: string[], symbols: string[], ofSymbol: Record<string, string>}} Term
 * @type {Record<string, Term>} From core/display/terms.
 */
export const terms = Reflect.get(globalThis, "evallabDefinitions").terms;

/** @param {"words" | "symbols"} kind */
const keysBy = (kind) =>
  new Map(Object.entries(terms).flatMap(([key, term]) => term[kind].map((form) => [form, key])));
const [words, symbols] = [keysBy("words"), keysBy("symbols")];

const FORMS = [...words.keys(), ...symbols.keys()]
  .sort((a, b) => b.length - a.length)
  .map((form) => form.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
const WORD = String.raw`[\p{L}\p{N}_]`;
// Quotations, by which our prose names a class, and other words match whole and are passed over.
// With a lookbehind, an old Safari would fail here, before waiting.js can say that it is too old.
const PATTERN = new RegExp(
  String.raw`"[^"]*"|“[^”]*”|(${FORMS.join("|")})(?!\.?${WORD})|${WORD}+`,
  "giu",
);
/** Controls, and the tags in which a name or a control's title stands. */
const LEFT_ALONE =
  "a, button, label, summary, code, kbd, b, strong, i, em, bdi, .katex, [data-defined], [data-no-terms]";

/** As `core.markup.defined` writes it. @param {string} key @param {string} text */
export const defined = (key, text) =>
  el("span", { "data-defined": key, role: "button", tabindex: 0 }, text);

/** N* and P* are one term, but each has a definition of its own. @param {string} key @param {string} text */
const sense = (key, text) => (Object.hasOwn(terms[key].ofSymbol, text) ? text : key);

/** @param {Element} block */
function* textsIn(block) {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    if (!node.parentElement?.closest(LEFT_ALONE)) yield node;
  }
}

/**
 * Marks each term where the block first uses it. The block's text stays the same.
 * @param {Element} block
 * @param {object} [options]
 * @param {string[]} [options.names] Somebody's own words, such as classes, which are no terms here.
 * @param {string[]} [options.known] The keys of terms that need no mark.
 * @param {(text: Text, pieces: (Node | string)[]) => void} [options.replace]
 */
export function markTerms(block, { names = [], known = [], replace } = {}) {
  const taken = new Set(names.map((name) => name.toLowerCase()));
  const marks = [...block.querySelectorAll("[data-defined]")];
  const seen = new Set(
    marks.map((mark) => sense(mark.getAttribute("data-defined") ?? "", mark.textContent ?? "")),
  );
  for (const node of [...textsIn(block)]) {
    const pieces = [];
    let from = 0;
    for (const { 1: found = "", index = 0 } of node.data.matchAll(PATTERN)) {
      const key = symbols.get(found) ?? words.get(found.toLowerCase());
      if (!key || known.includes(key) || taken.has(found.toLowerCase())) continue;
      if (seen.has(sense(key, found))) continue;
      seen.add(sense(key, found));
      pieces.push(node.data.slice(from, index), defined(key, found));
      from = index + found.length;
    }
    if (!pieces.length) continue;
    pieces.push(node.data.slice(from));
    if (replace) replace(node, pieces);
    else node.replaceWith(...pieces);
  }
}
