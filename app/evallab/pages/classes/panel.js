// One system: its whole matrix, and one class of it against the rest.

import { box, el, fill, write } from "../../widgets/core/dom.js";
import { itemPicture } from "../../widgets/item_picture/item-picture.js";
import { matrix } from "../../widgets/matrix/matrix.js";
import { workedRates } from "../../widgets/worked/worked.js";
import { grid } from "./grid.js";

const FOLD_MS = 750;
const MOST_FLYING = 150;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Returns a function that moves a copy of a cell to the cell that it is added into. @param {HTMLElement} stage @param {HTMLElement} cell @param {number} count */
function flyingCopy(stage, cell, count) {
  const { kind } = cell.dataset;
  const target = stage.querySelector(`.matrix .cell[data-kind="${kind}"]`) ?? cell;
  const origin = stage.getBoundingClientRect();
  const [from, to] = [cell, target].map((node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    return {
      translate: `${left - origin.left}px ${top - origin.top}px`,
      width: `${width}px`,
      height: `${height}px`,
    };
  });
  const copy = el("span", { class: "flying", "data-kind": kind, "aria-hidden": "true" }, count);
  return () => {
    const frames = [from, { ...to, opacity: 1, offset: 0.8 }, { ...to, opacity: 0 }];
    const options = { duration: FOLD_MS, easing: "ease-in-out" };
    stage.appendChild(copy).animate(frames, options).onfinish = () => copy.remove();
  };
}

/**
 * @param {ManyClasses.System} system
 * @param {string[]} classes
 * @param {(picked: number) => void} onPick
 * @param {object} options
 * @param {ManyClasses.Editor} [options.editor]
 * @param {Node | false} [options.action] Stands beside the system's name.
 * @param {boolean} options.isOneOfTwo Then its parts stay together, under its name.
 */
export function panel(system, classes, onPick, { editor, action, isOneOfTwo }) {
  const whole = grid(classes, system, onPick, editor);
  const pair = box("pair");
  const picture = itemPicture({ truly: "in gold", flagged: "predicted" });
  const rates = workedRates(["precision", "recall", "f1"]);
  const ofClass = el("p", { class: "of-class", "data-with-parts": true });
  rates.element.prepend(ofClass);
  const element = el(
    "div",
    {
      class: "panel scope",
      role: "group",
      "aria-label": system.name,
      "data-part-group": isOneOfTwo,
    },
    !editor &&
      el(
        "div",
        { class: "row title", "data-with-parts": isOneOfTwo },
        el("h2", {}, system.name),
        action,
      ),
    whole.element,
    pair,
    rates.element,
    picture.element,
  );
  /** @type {ReturnType<typeof matrix>} */
  let small;
  let lastPicked = -1;

  return {
    element,
    /** @param {ManyClasses.Focus} focus */
    show(focus) {
      const [counts, { picked }] = [whole.show(focus), focus];
      if (picked !== lastPicked) {
        lastPicked = picked;
        const negative = classes.length === 2 ? classes[1 - picked] : "the rest";
        small = matrix({ positive: classes[picked], negative });
        small.element.dataset.part = "one_class";
        fill(pair, small.element);
        write(ofClass, `For the class “${classes[picked]}”`);
        whole.reveal(picked);
      }
      for (const part of [small, picture, rates]) part.show(counts);
    },
    animateFolding() {
      const filled = whole.cells.filter(({ gold, said }) => system.rows[gold][said]);
      if (reducedMotion.matches || filled.length > MOST_FLYING) return;
      // Everything is measured before anything is added, so that the page is laid out once.
      const starts = filled.map((cell) =>
        flyingCopy(element, cell.element, system.rows[cell.gold][cell.said]),
      );
      for (const start of starts) start();
    },
  };
}
