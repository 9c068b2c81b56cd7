// The k×k matrix in the notation of the link, coloured by what each cell folds into.

import { countInput } from "../../widgets/controls/count-input.js";
import { notation } from "../../widgets/core/definitions.js";
import { el, write } from "../../widgets/core/dom.js";
import { kindOf, total, totals } from "./counting.js";

// About as many as fit side by side above the columns.
const LETTERS_ACROSS = 50;

/** @param {string[]} classes @param {number} gold @param {number} said @param {number} start @param {ManyClasses.Editor} [editor] */
function gridCell(classes, gold, said, start, editor) {
  const [symbol, count, share] = ["symbol", "count", "share"].map((style) =>
    el("span", { class: style }),
  );
  const meaning = `truly ${classes[gold]}, predicted ${classes[said]}`;
  const input =
    editor &&
    countInput({
      label: meaning,
      most: editor.most,
      onChange: (typed) => editor.onChange(gold, said, typed),
    });
  input?.set(start);
  if (editor) share.dataset.waits = "cells";
  const element = el(
    "td",
    { class: gold === said ? "cell right" : "cell", title: meaning, "data-lights": true },
    symbol,
    input ? input.element : count,
    share,
  );
  return { element, gold, said, symbol, count, share };
}

/**
 * @param {string[]} classes
 * @param {ManyClasses.System} system An editor may change it in place.
 * @param {(picked: number) => void} onPick
 * @param {ManyClasses.Editor} [editor]
 */
export function grid(classes, system, onPick, editor) {
  const { rows } = system;
  const { rows_are_truth, row_axis, column_axis, symbols } = notation();
  const size = classes.length;
  const hasLongNames = size * Math.max(...classes.map((name) => name.length)) > LETTERS_ACROSS;
  const cells = classes.map((_, i) =>
    classes.map((_, j) => {
      const [gold, said] = rows_are_truth ? [i, j] : [j, i];
      return gridCell(classes, gold, said, rows[gold][said], editor);
    }),
  );
  // The row of buttons above the matrices is the keyboard's way to pick a class.
  const [rowHeads, columnHeads] = ["row", "col"].map((scope) =>
    classes.map((name, i) =>
      el(
        "th",
        { scope, class: "name", title: name, onclick: () => onPick(i) },
        el("span", {}, name),
      ),
    ),
  );
  const [rowTotals, columnTotals] = [0, 1].map(() =>
    classes.map(() => el("td", { class: "total" })),
  );
  const all = el("td", { class: "total" });
  const axis = el(
    "th",
    { scope: "rowgroup", rowspan: size, class: "axis upright" },
    el("span", {}, row_axis),
  );
  const table = el(
    "table",
    {
      class: "class-grid",
      style: `--classes: ${size}`,
      "data-long-names": hasLongNames,
      "data-words": classes.some((name) => name.length > 3),
    },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        el("td", { colspan: 2, class: "corner" }),
        el("th", { scope: "colgroup", colspan: size, class: "axis" }, el("span", {}, column_axis)),
        el("td"),
      ),
      el(
        "tr",
        {},
        el("td", { colspan: 2, class: "corner" }),
        columnHeads,
        el("th", { scope: "col", class: "axis" }, "total"),
      ),
    ),
    el(
      "tbody",
      {},
      cells.map((row, i) =>
        el(
          "tr",
          {},
          i === 0 && axis,
          rowHeads[i],
          row.map((cell) => cell.element),
          rowTotals[i],
        ),
      ),
      el(
        "tr",
        {},
        el("th", { scope: "row", colspan: 2, class: "axis corner" }, "total"),
        columnTotals,
        all,
      ),
    ),
  );

  /** @param {ManyClasses.Focus} focus */
  function show({ picked, shares }) {
    const sums = totals(rows);
    const largest = Math.max(1, ...rows.flat());
    for (const { element, gold, said, ...parts } of cells.flat()) {
      const [count, kind] = [rows[gold][said], kindOf(gold, said, picked)];
      const whole = { none: largest, gold: sums.gold[gold], system: sums.system[said] }[shares];
      element.dataset.kind = kind;
      element.classList.toggle("empty", !count);
      element.style.setProperty("--strength", String(count && Math.sqrt(count / whole)));
      write(parts.symbol, symbols[kind]);
      write(parts.count, count);
      write(parts.share, shares === "none" ? "" : system.shares[shares][gold][said]);
      parts.share.dataset.covers = shares === "gold" ? "recall" : "precision";
    }
    const [across, down] = rows_are_truth ? [sums.gold, sums.system] : [sums.system, sums.gold];
    for (const i of classes.keys()) {
      write(rowTotals[i], across[i]);
      write(columnTotals[i], down[i]);
      for (const head of [rowHeads[i], columnHeads[i]])
        head.classList.toggle("picked", i === picked);
    }
    write(all, total(across));
    table.style.setProperty("--digits", String(String(largest).length));
  }

  const label = `Confusion matrix of ${size} ${size === 1 ? "class" : "classes"}`;
  const scroller = el(
    "div",
    { class: "scrolls", tabindex: 0, role: "group", "aria-label": label },
    table,
  );
  /** Scrolls a large matrix, and not the page, to a class's hits. @param {number} picked */
  function reveal(picked) {
    const [cell, frame] = [cells[picked][picked].element, scroller].map((node) =>
      node.getBoundingClientRect(),
    );
    scroller.scrollBy(cell.x - frame.x - frame.width / 2, cell.y - frame.y - frame.height / 2);
  }
  return { element: el("div", { class: "whole" }, scroller), cells: cells.flat(), show, reveal };
}
