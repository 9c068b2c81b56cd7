// A sheet's faults in the form's words: each at its field, and all in a list.

import { button } from "../widgets/controls/controls.js";
import { question } from "../widgets/controls/question.js";
import { el, fill } from "../widgets/core/dom.js";
import { dataPlace } from "./form-data.js";

/** @param {HTMLElement} root @param {import("./form-controls.js").Controls} form */
export function formFaults(root, form) {
  const element = el("div", { class: "for-form" });
  /** @type {Teach.FormFault[]} */
  let faults = [];

  /** The field for a place, or else the nearest part around it, and its name. @param {Teach.Place} given */
  function find(given) {
    const isData = given[0] === "exercise" && given[2] === "data";
    const place = isData ? [...dataPlace(form, given.slice(0, 2)), ...given.slice(3)] : given;
    const around = place
      .map((_, n) => CSS.escape(place.slice(0, place.length - n).join(".")))
      .map((name) => root.querySelector(`[data-place="${name}"]`));
    const part = around.find(Boolean);
    const parts = [...root.querySelectorAll("[data-name]")].filter((each) =>
      each.contains(part ?? null),
    );
    const key = around[0] ? null : place.findLast((step) => typeof step === "string");
    const inText = key && !part?.matches("label") ? [`“${key}” under Text`] : [];
    const names = [...parts.map((each) => each.getAttribute("data-name")), ...inText];
    return { part, name: [...new Set(names)].filter(Boolean).join(", ") };
  }

  /** @param {Teach.FormFault} fault */
  function flag({ place, message, question: asked }) {
    const { part, name } = find(place);
    const control = part?.querySelector("input, textarea, select");
    /** @param {Record<string, string>} texts */
    function answer(texts) {
      for (const [key, text] of Object.entries(texts)) form.set([...place.slice(0, -1), key], text);
      faults = [];
      form.redraw();
    }
    if (asked) part?.before(question(asked, answer));
    else part?.append(el("p", { class: "problem", "aria-hidden": "true" }, message));
    if (part?.matches("label")) control?.setAttribute("aria-invalid", "true");
    const goTo = control instanceof HTMLElement && button(name, () => control.focus(), "quiet");
    return el("p", { class: "notice refusal" }, goTo || (name && `${name}: `), message);
  }

  function draw() {
    for (const old of root.querySelectorAll(".problem, .unclear")) old.remove();
    for (const old of root.querySelectorAll("[aria-invalid]")) old.removeAttribute("aria-invalid");
    fill(element, faults.map(flag));
  }

  // A question's answers would bring the earlier lists back.
  root.addEventListener("input", ({ target }) =>
    /** @type {Element} */ (target).closest(".data")?.querySelector(".unclear")?.remove(),
  );
  return {
    element,
    draw,
    /** @param {Teach.FormFault} fault */
    describe: ({ place, message }) => [find(place).name, message].filter(Boolean).join(": "),
    /** @param {Teach.FormFault[]} found */
    show(found) {
      faults = found;
      draw();
    },
  };
}
