// The items as two overlapping sets: the truly positive and the flagged. TP is their overlap.

import { cellNames, names, notation, totalCells } from "../core/definitions.js";
import { box, coveredBy, el, fill, svg } from "../core/dom.js";
import { grouped } from "../core/numbers.js";
import { total } from "../core/statistics.js";

/** @type {Cell[]} */
const ORDER = ["fn", "tp", "fp", "tn"];
/** Beyond this, areas stand for the counts. */
const MOST_DOTS = 1000;
/** The smallest block that shows its colour, in pixels. */
const SMALLEST = { width: 4, height: 3 };

/** Positives are round and negatives square. @param {boolean} positive @param {number} x @param {number} y @param {number} r */
export function glyph(positive, x, y, r) {
  if (positive) return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
  const side = 1.76 * r;
  return `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
}

/** @param {Cell} cell @param {number} count @param {number} rows */
function dots(cell, count, rows) {
  const positive = cell === "tp" || cell === "fn";
  const marks = Array.from({ length: count }, (_, i) =>
    glyph(positive, Math.floor(i / rows) * 10 + 5, (i % rows) * 10 + 5, 3.6),
  );
  const viewBox = `0 0 ${Math.ceil(count / rows) * 10} ${rows * 10}`;
  return svg("svg", { viewBox }, svg("path", { class: "items", d: marks.join("") }));
}

/**
 * Blocks whose areas stand for the counts. One too narrow to see gets lower instead.
 * @param {Counts} counts @param {number} width @param {number} height
 */
function areas(counts, width, height) {
  const n = total(ORDER, counts);
  const narrow = ORDER.filter(
    (cell) => counts[cell] && (counts[cell] / n) * width < SMALLEST.width,
  );
  const perItem = ((width - narrow.length * SMALLEST.width) * height) / (n - total(narrow, counts));
  /** @param {Cell} cell */
  const trueHeight = (cell) =>
    narrow.includes(cell) ? (counts[cell] * perItem) / SMALLEST.width : height;
  return {
    /** @param {Cell} cell */
    track: (cell) => (narrow.includes(cell) ? `${SMALLEST.width}px` : `${counts[cell]}fr`),
    /** @param {Cell} cell */
    block: (cell) =>
      el("div", {
        class: "as-area",
        style: `height: ${Math.max(trueHeight(cell), SMALLEST.height)}px`,
      }),
    enlarged: narrow.filter((cell) => trueHeight(cell) < SMALLEST.height),
  };
}

/**
 * @param {object} [options]
 * @param {string} [options.truly] What to call the truly positive items.
 * @param {string} [options.flagged] What to call the flagged items.
 * @param {Cell[]} [options.listed] The kinds whose counts are known, for the key.
 * @param {string} [options.alsoCoveredBy] A metric that the captions would give away.
 */
export function itemPicture({
  truly = "truly positive",
  flagged = "predicted positive",
  listed = ORDER,
  alsoCoveredBy = "",
} = {}) {
  const blocks = ORDER.map((cell, i) =>
    el("div", {
      class: "block",
      "data-kind": cell,
      "data-lights": true,
      style: `grid-column: ${i + 1}`,
    }),
  );
  const [above, below] = ["above", "below"].map((side) => el("span", { class: `says ${side}` }));
  const braces = ["above", "below"].map((side) => el("span", { class: `brace ${side}` }));
  const key = box("item-key");
  const sets = box("sets", blocks, braces, above, below);
  const element = el("div", { class: "item-picture", role: "img" }, sets, key);
  Object.assign(element.dataset, { part: "sets", title: "Picture of the items" });
  const { symbols } = notation();
  /** @type {Counts | undefined} */
  let last;

  /** @param {Counts} counts */
  function show(counts) {
    last = counts;
    const n = total(ORDER, counts);
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const [width, height] = [sets.clientWidth || 1000, blocks[0].clientHeight || 5 * rem];
    // The fewest rows, and so the largest dots, at which every block fits.
    let rows = 3;
    /** @param {Cell} cell */
    const columns = (cell) => Math.ceil(counts[cell] / rows);
    const fits = () =>
      ORDER.reduce((sum, cell) => sum + columns(cell), 0) * (height / rows) < width - 2 * rem;
    while (n <= MOST_DOTS && rows < 40 && !fits()) rows++;
    const asDots = n <= MOST_DOTS && height / rows > 3.5;
    const gaps = ORDER.length * Number.parseFloat(getComputedStyle(sets).columnGap || "0");
    const area = areas(counts, width - gaps, height);
    /** @param {Cell} cell */
    const track = (cell) => {
      if (!counts[cell]) return "0";
      return asDots ? `${(columns(cell) * height) / rows}px` : area.track(cell);
    };
    sets.style.gridTemplateColumns = `${ORDER.map(track).join(" ")} ${asDots ? "1fr" : "0"}`;
    ORDER.forEach((cell, i) => {
      fill(
        blocks[i],
        counts[cell] > 0 && (asDots ? dots(cell, counts[cell], rows) : area.block(cell)),
      );
    });
    const enlarged = area.enlarged.map((cell) => symbols[cell]).join(", ");
    /** @param {number} size @param {string} name @param {string} key @param {string} hits */
    function caption(size, name, key, hits) {
      const tp = grouped(counts.tp);
      const working = size
        ? `, ${tp} ${hits}. ${names[key]} = ${tp}/${grouped(size)}.`
        : `. ${names[key]} is undefined.`;
      return [
        el("b", {}, `${grouped(size)} ${name}`),
        coveredBy(`${key} ${alsoCoveredBy}`, working),
      ];
    }
    fill(above, caption(total(totalCells.positives, counts), truly, "recall", "found"));
    fill(
      below,
      caption(total(totalCells.predicted_positives, counts), flagged, "precision", "correct"),
    );
    // The lower label starts under its brace, unless it would run off the right edge.
    below.style.paddingLeft = `max(0px, min(${blocks[1].offsetLeft}px, 100% - 23rem))`;
    fill(
      key,
      listed.map((cell) =>
        el(
          "span",
          { "data-kind": cell },
          dots(cell, 1, 1),
          el("b", { class: "term" }, symbols[cell]),
          el("span", { "data-count": cell }, ` ${grouped(counts[cell])}`),
        ),
      ),
      asDots
        ? el("span", { class: "prose" }, "Each shape is one item.")
        : el(
            "span",
            {},
            "The area of a block shows its number of items.",
            enlarged && ` Drawn larger, so that you can see it: ${enlarged}.`,
          ),
    );
    const kinds = listed.map((cell) => `${cellNames[cell]}s: ${counts[cell]}`).join(", ");
    const sizes = [above, below].map((says) => says.firstChild?.textContent).join(", ");
    element.setAttribute("aria-label", `${kinds}. ${sizes}.`);
  }

  new ResizeObserver(() => last && show(last)).observe(sets);
  return { element, show };
}
