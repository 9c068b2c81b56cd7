// The k×k matrix in the notation of the link, coloured by what each cell folds into.

import { countInput } from "../../widgets/controls/count-input.js";
import { notation } from "../../widgets/core/definitions.js";
import { el, write } from "../../widgets/core/dom.js";
import { sumOf } from "../../widgets/core/numbers.js";
import { outcome } from "../../widgets/core/statistics.js";
import { scrolling } from "../../widgets/core/table.js";
import { matrixFrame } from "../../widgets/matrix/matrix.js";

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
  const { rows_are_truth, symbols } = notation();
  const size = classes.length;
  const hasLongNames = size * Math.max(...classes.map((name) => name.length)) > LETTERS_ACROSS;
  const cells = classes.map((_, i) =>
    classes.map((_, j) => {
      const [gold, said] = rows_are_truth ? [i, j] : [j, i];
      return gridCell(classes, gold, said, rows[gold][said], editor);
    }),
  );
  const [rowTotals, columnTotals] = [0, 1].map(() =>
    classes.map(() => el("td", { class: "total" })),
  );
  const all = el("td", { class: "total" });
  const body = cells.map((row, i) => [...row.map((cell) => cell.element), rowTotals[i]]);
  body.push([...columnTotals, all]);
  const attributes = {
    class: "class-matrix",
    style: `--classes: ${size}`,
    "aria-label": false,
    "data-part": false,
    "data-long-names": hasLongNames,
    "data-words": classes.some((name) => name.length > 3),
  };
  const table = matrixFrame(notation(), classes, body, attributes, { uprightNames: false });
  // The columns' names, then the rows'. The keyboard picks a class with the buttons above.
  const heads = [...table.querySelectorAll("th:not(.axis, .sum)")];
  for (const [i, head] of heads.entries()) {
    head.className = "name";
    head.addEventListener("click", () => onPick(i % size));
  }

  /** Returns the four counts of the picked class against the rest. @param {ManyClasses.Focus} focus */
  function show({ picked, shares }) {
    const folded = { tp: 0, fp: 0, fn: 0, tn: 0 };
    const inGold = rows.map(sumOf);
    const predicted = rows.map((_, said) => sumOf(rows.map((row) => row[said])));
    const largest = Math.max(1, ...rows.flat());
    for (const { element, gold, said, ...parts } of cells.flat()) {
      const [count, kind] = [rows[gold][said], outcome(gold === picked, said === picked)];
      const whole = { none: largest, gold: inGold[gold], system: predicted[said] }[shares];
      folded[kind] += count;
      element.dataset.kind = kind;
      element.classList.toggle("empty", !count);
      element.style.setProperty("--strength", String(count && Math.sqrt(count / whole)));
      write(parts.symbol, symbols[kind]);
      write(parts.count, count);
      write(parts.share, shares === "none" ? "" : system.shares[shares][gold][said]);
      parts.share.dataset.covers = shares === "gold" ? "recall" : "precision";
    }
    const [across, down] = rows_are_truth ? [inGold, predicted] : [predicted, inGold];
    for (const i of classes.keys()) {
      write(rowTotals[i], across[i]);
      write(columnTotals[i], down[i]);
    }
    for (const [i, head] of heads.entries()) head.classList.toggle("picked", i % size === picked);
    write(all, sumOf(across));
    table.style.setProperty("--digits", String(String(largest).length));
    return folded;
  }

  const scroller = scrolling(`Confusion matrix of ${size} class${size === 1 ? "" : "es"}`, table);
  /** Scrolls a large matrix, and not the page, to a class's hits. @param {number} picked */
  function reveal(picked) {
    const [cell, frame] = [cells[picked][picked].element, scroller].map((node) =>
      node.getBoundingClientRect(),
    );
    scroller.scrollBy(cell.x - frame.x - frame.width / 2, cell.y - frame.y - frame.height / 2);
  }
  const element = el("div", { class: "whole", "data-part": "matrix" }, scroller);
  return { element, cells: cells.flat(), show, reveal };
}
