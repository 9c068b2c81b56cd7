// Shows a matrix as it was read, and leads on once it is known how to score it.

import { button } from "../controls/controls.js";
import { box, el, fill, keepingFocus } from "../core/dom.js";
import { table } from "../core/table.js";

/**
 * @typedef {"rows" | "columns"} Side
 * @typedef {object} Data
 * @property {number[][]} cells
 * @property {string[]} rows
 * @property {string[]} columns
 * @property {boolean} is_named
 * @property {Side | null} truth
 * @property {number | null} positive
 * @property {string[]} notes
 * @property {Record<Side, string[]>} links One for each class that could be the positive one.
 */

/** @type {Side[]} */
const SIDES = ["rows", "columns"];
const SIDE_IS_OPEN =
  "Your text does not say this. scikit-learn puts the true classes in the rows. R's table() puts its first argument in the rows.";
const POSITIVE_IS_OPEN = "The positive class is the one that the system should find.";
const UNNAMED = "With the classes 0 and 1, scikit-learn puts the positive class second.";

/** @param {Data} data @param {Side | null} truth */
function asRead({ cells, rows, columns }, truth) {
  /** @param {Side} side */
  const title = (side) => (!truth ? side : side === truth ? "true class" : "predicted");
  const body = cells.map((counts, i) => [rows[i], ...counts]);
  const element = table("As it was read", [title("rows"), ...columns], body);
  const above = el("th", { scope: "colgroup", colspan: columns.length }, title("columns"));
  element.querySelector("thead")?.prepend(el("tr", {}, el("td"), above));
  for (const [i, row] of element.querySelectorAll("tbody tr").entries()) {
    row.children[i + 1].classList.add("right");
  }
  return element;
}

/** @param {string} asked @param {string[]} answers @param {number | null} chosen @param {string | false} help @param {(answer: number) => void} onChoose */
function question(asked, answers, chosen, help, onChoose) {
  const buttons = answers.map((answer, i) => {
    const each = button(answer, () => onChoose(i));
    each.setAttribute("aria-pressed", String(i === chosen));
    return each;
  });
  return el(
    "div",
    { class: "question", role: "group", "aria-label": asked },
    box("row", el("b", {}, asked), el("span", { class: "row" }, buttons)),
    help && el("p", { class: "note" }, help),
  );
}

/** @param {Data} data @param {Host["href"]} href */
export function pastedMatrix(data, href) {
  let { truth, positive } = data;
  const element = box("pasted-matrix stack");

  function draw() {
    const link = truth && positive !== null && href?.(data.links[truth][positive]);
    const names = data[truth ?? "rows"];
    fill(
      element,
      el("p", {}, `This is a confusion matrix of ${names.length} classes.`),
      asRead(data, truth),
      data.notes.map((note) => el("p", { class: "notice" }, note)),
      question(
        "Which side has the true classes?",
        ["The rows", "The columns"],
        truth && SIDES.indexOf(truth),
        data.truth ? `The headings in your text say that it is the ${data.truth}.` : SIDE_IS_OPEN,
        (answer) => choose(SIDES[answer], positive),
      ),
      data.links.rows.length > 1 &&
        question(
          "Which class is positive?",
          data.is_named ? names : [`The first, ${names[0]}`, `The second, ${names[1]}`],
          positive,
          data.positive === null && `${POSITIVE_IS_OPEN} ${data.is_named ? "" : UNNAMED}`,
          (answer) => choose(truth, answer),
        ),
      link
        ? el("a", { class: "button primary", href: link }, "Open this matrix")
        : el("button", { class: "button primary", disabled: true }, "Open this matrix"),
    );
  }

  /** @param {Side | null} side @param {number | null} which */
  function choose(side, which) {
    [truth, positive] = [side, which];
    keepingFocus(element, draw);
  }

  draw();
  return element;
}

/** @type {Build<Data>} */
export default function build(root, data, { href }) {
  fill(root, pastedMatrix(data, href));
  return {
    update(reply) {
      // The answers hold for one matrix.
      if (JSON.stringify(reply) === JSON.stringify(data)) return;
      data = reply;
      fill(root, pastedMatrix(data, href));
    },
  };
}
