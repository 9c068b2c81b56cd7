// Renames, adds and removes the classes of an edited matrix.

import { go } from "../../host/bridge/address.js";
import { button } from "../../widgets/controls/controls.js";
import { box, el, write } from "../../widgets/core/dom.js";

const LONGEST_NAME = 100;

/** @param {string} name */
const csvField = (name) => (/[",\n]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name);

/** A matrix as link parameters. @param {string[]} classes @param {number[][]} rows */
export const matrixLink = (classes, rows) => ({
  names: classes.map(csvField).join(),
  cells: rows.flat().join(),
});

/**
 * @param {string[]} classes Renamed in place.
 * @param {number[][]} rows
 * @param {ManyClasses.Limits} limits
 * @param {() => void} onRename
 */
export function classNames(classes, rows, limits, onRename) {
  const problem = el("span", { class: "problem", role: "alert" });

  // All are read together, since renaming one class may free the name that another waits for.
  function rename() {
    const typed = inputs.map((input) => input.value.trim());
    const bad = typed.map(
      (name, i) =>
        !name || (name !== classes[i] && typed.some((other, j) => j !== i && other === name)),
    );
    for (const [i, input] of inputs.entries()) input.setAttribute("aria-invalid", String(bad[i]));
    const first = typed[bad.indexOf(true)];
    if (first !== undefined) {
      return write(problem, first ? `Two classes are called “${first}”.` : "A class needs a name.");
    }
    write(problem, "");
    classes.splice(0, classes.length, ...typed);
    onRename();
  }

  /** @param {number} gone */
  function remove(gone) {
    /** @template T @param {T[]} list */
    const without = (list) => list.filter((_, i) => i !== gone);
    go({ ...matrixLink(without(classes), without(rows).map(without)), class: null });
  }

  function add() {
    let number = classes.length + 1;
    while (classes.includes(`class ${number}`)) number++;
    const wider = rows.map((row) => [...row, 0]);
    go(matrixLink([...classes, `class ${number}`], [...wider, wider[0].map(() => 0)]));
  }

  const inputs = classes.map((value, i) =>
    el("input", {
      type: "text",
      value,
      name: `class ${i + 1}`,
      "aria-label": `Name of class ${i + 1}`,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      oninput: rename,
    }),
  );
  const chips = inputs.map((input, i) => {
    const cross = button("×", () => remove(i), "quiet");
    cross.setAttribute("aria-label", `Remove class ${i + 1}`);
    cross.disabled = classes.length <= limits.fewestClasses;
    return el("span", { class: "chip" }, input, cross);
  });
  const more = button("Add a class", add);
  more.disabled = classes.length >= limits.mostClasses;
  const line = box("row class-names", el("span", { class: "field" }, "Classes"), chips, more);
  return el("div", {}, line, problem);
}
