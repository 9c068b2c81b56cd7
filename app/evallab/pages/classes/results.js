// Every system's panel, under the controls that they share.

import { go, here, href, remember } from "../../host/bridge/address.js";
import { button, presets, select } from "../../widgets/controls/controls.js";
import { notation } from "../../widgets/core/definitions.js";
import { box, el, fill } from "../../widgets/core/dom.js";
import { readout } from "../../widgets/worked/worked.js";
import { matrixLink } from "./names.js";
import { panel } from "./panel.js";

// Beyond these, a menu picks the class, and the matrix needs a panel's whole width.
const MOST_BUTTONS = 12;
const MOST_COMPACT = 4;

/** @param {string[]} classes @param {number} picked @param {(picked: number) => void} onPick */
function classPicker(classes, picked, onPick) {
  const title = "One class against the rest";
  if (classes.length > MOST_BUTTONS) {
    /** @type {[string, string][]} */
    const options = classes.map((name, i) => [String(i), name]);
    const element = select(title, options, String(picked), (value) => onPick(Number(value)));
    const menu = /** @type {HTMLSelectElement} */ (element.control);
    return {
      element,
      mark: (/** @type {number} */ now) => Object.assign(menu, { selectedIndex: now }),
    };
  }
  const picker = presets(
    title,
    new Map(classes.map((name, i) => [name, i])),
    onPick,
    "Pick a class",
  );
  picker.element.classList.add("picker");
  return {
    element: picker.element,
    mark: (/** @type {number} */ now) => picker.mark((i) => i === now),
  };
}

/** @param {Worked} worked */
function overall(worked) {
  const { element } = readout(worked.key, worked.name, worked);
  element.dataset.part = worked.key;
  element.firstElementChild?.after(el("span", { class: "numbers" }, `${worked.numbers} = `));
  return element;
}

/** The metrics that do not depend on the picked class. @param {ManyClasses.System} system @param {boolean} isOneOfTwo */
const headline = (system, isOneOfTwo) =>
  el(
    "div",
    { class: "row headline", role: "group", "aria-label": system.name, "data-part-group": true },
    isOneOfTwo && el("b", { "data-with-parts": true }, system.name),
    system.headline.map(overall),
  );

/** @returns {Record<string, ManyClasses.Shares>} */
function shareOptions() {
  /** @type {ManyClasses.Shares[]} */
  const [row, column] = notation().rows_are_truth ? ["gold", "system"] : ["system", "gold"];
  return { Counts: "none", "Shares by row": row, "Shares by column": column };
}

const SHARES_MEAN = {
  none: "",
  gold: "Each true class adds up to 100%. The diagonal shows recall.",
  system: "Each predicted class adds up to 100%. The diagonal shows precision.",
};

/**
 * Draws them in `stage`, and returns how to show the systems' numbers again.
 * @param {HTMLElement} stage
 * @param {ManyClasses.Data} data
 * @param {ManyClasses.Focus} focus Changed in place, so that it outlives these results.
 * @param {ManyClasses.Editor} [editor]
 */
export function results(stage, { classes, systems, limits }, focus, editor) {
  const editable =
    !editor && classes.length >= limits.fewestClasses && classes.length <= limits.mostClasses;
  /** @param {ManyClasses.System} system */
  const edit = ({ rows }) => {
    const more = () => here().searchParams.get("more");
    const link = () =>
      href("classes", { ...matrixLink(classes, rows), class: classes[focus.picked], more: more() });
    return button("Edit the counts", () => go(link()), "quiet");
  };
  const isOneOfTwo = systems.length > 1;
  const headlines = el("div", { class: "columns headlines", "data-waits": "cells" });
  const panels = systems.map(
    (system) =>
      system &&
      panel(system, classes, pick, { editor, action: editable && edit(system), isOneOfTwo }),
  );
  const picker = classPicker(classes, focus.picked, pick);
  const shares = presets("What the cells show", shareOptions(), (chosen) => {
    focus.shares = chosen;
    remember({ shares: chosen === "none" ? null : chosen });
    show();
  });
  picker.element.dataset.part = "class";
  shares.element.dataset.part = "shares";
  const meaning = el("span", { class: "note" });
  const waiting = () =>
    el("p", { class: "waiting note" }, "The matrix appears when the lists have the same length.");
  const shown = panels.map((each) => each?.element ?? waiting());
  const layout = { "data-systems": systems.length, "data-many": classes.length > MOST_COMPACT };
  const element = el(
    "div",
    { class: "stack", ...layout },
    headlines,
    systems.some(Boolean) &&
      box("row toolbar", picker.element, box("row", meaning, shares.element)),
    box("columns systems", shown),
  );

  function show() {
    fill(
      headlines,
      systems.map((system) => (system ? headline(system, isOneOfTwo) : el("div"))),
    );
    for (const each of panels) each?.show(focus);
    picker.mark(focus.picked);
    shares.mark((each) => each === focus.shares);
    fill(meaning, SHARES_MEAN[focus.shares]);
  }

  /** @param {number} picked */
  function pick(picked) {
    focus.picked = picked;
    remember({ class: classes[picked] });
    show();
    for (const each of panels) each?.animateFolding();
  }

  fill(stage, element);
  show();
  return show;
}
