// Finds things in Streamlit's markup, where a key becomes the class `st-key-<key>`.

/** The element that scrolls the page. */
export const scroller = () => document.querySelector(".stMain, .site > main");

/** The block that holds a page's elements. */
export const pageBlock = () =>
  /** @type {HTMLElement | null} */ (document.querySelector('[class*="st-key-page-"]'));

/** Python cannot give `data-part` to what `part(name)` makes. */
export function nameBlocksAsParts() {
  for (const block of document.querySelectorAll('[class*="st-key-part-"]')) {
    const name = block.className.match(/st-key-part-(\S+)/)?.[1] ?? "";
    if (block.getAttribute("data-part") !== name) block.setAttribute("data-part", name);
  }
}

/** Unlike `scrollIntoView`, it moves no course page around ours. @param {Element} node */
export function scrollUpTo(node) {
  const page = scroller();
  const top =
    node.getBoundingClientRect().top - Number.parseFloat(getComputedStyle(node).scrollMarginTop);
  page?.scrollBy(0, top - page.getBoundingClientRect().top);
}

/** What `section(..., at=name)` made, or a widget marked `data-at`. @param {string} name */
export const sectionAt = (name) =>
  document.querySelector(`.st-key-section-at-${CSS.escape(name)}, [data-at="${CSS.escape(name)}"]`);

/** All that `section` made. */
export const sections = () => [
  .../** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll('[class*="st-key-section-"]')
  ),
];

/** The first widget or row of choices, below the opening words. @param {ParentNode} within */
export const firstLivePart = (within) =>
  within.querySelector('[class*="st-key-widget-"], .control.choices');

/** Each block that `waits` made, with its parameters. @returns {[Element, string[]][]} */
export const waitingBlocks = () =>
  [...document.querySelectorAll('[class*="-waits-"]')].map((block) => [
    block,
    block.className.match(/-waits-(\S+)/)?.[1].split("-") ?? [],
  ]);

const RUN_STATE = "data-test-script-state";

/** Streamlit takes the last run's elements away only when the next one has ended. */
export const isRunning = () =>
  Boolean(
    document.querySelector(`[${RUN_STATE}="running"][data-test-connection-state="CONNECTED"]`),
  );

/** @param {() => void} listener */
export const onRunChange = (listener) =>
  new MutationObserver(listener).observe(document, { subtree: true, attributeFilter: [RUN_STATE] });
