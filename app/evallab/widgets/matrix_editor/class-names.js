// Two fields that name the classes.

import { box, el, write } from "../core/dom.js";

const LONGEST_NAME = 100;

/** As the matrix shows them. @param {Classes} typed */
export const shownNames = ({ positive, negative }) => ({
  positive: positive || "positive",
  negative: negative || (positive && positive !== "positive" ? `not ${positive}` : "negative"),
});

/** @param {Classes} names Empty where a class has none. @param {(names: Classes) => void} onRename */
export function classNames(names, onRename) {
  const problem = el("span", { class: "problem", role: "alert" });
  const [positive, negative] = [names.positive, names.negative].map((value, i) =>
    el("input", {
      type: "text",
      value,
      name: i ? "negative class" : "positive class",
      placeholder: i ? "such as not spam" : "such as spam",
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      autocapitalize: "off",
      oninput: rename,
    }),
  );

  function rename() {
    const typed = { positive: positive.value.trim(), negative: negative.value.trim() };
    const shown = shownNames(typed);
    const areSame = shown.positive === shown.negative;
    write(problem, areSame ? "The two classes need different names." : "");
    if (!areSame) onRename(typed);
  }

  return el(
    "details",
    { class: "names prose" },
    el("summary", {}, "Name the classes"),
    box(
      "row",
      el("label", { class: "field" }, el("span", {}, "Positive class"), positive),
      el("label", { class: "field" }, el("span", {}, "Negative class"), negative),
      problem,
    ),
  );
}
