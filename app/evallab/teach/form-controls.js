// The form's controls. Each stands for one place in the sheet.

import { button } from "../widgets/controls/controls.js";
import { el } from "../widgets/core/dom.js";
import { AS } from "./form-values.js";

/** No file should hold them, and half a character cannot be sent. */
const UNWRITABLE = /[^\P{Cc}\t\n]|\p{Cs}/gu;

/** The attributes by which a fault finds a part of the form, and names it. @param {Teach.Place} place @param {string} name */
export const part = (place, name) => ({ "data-place": place.join("."), "data-name": name });

/** @param {import("./form-text.js").FormText} text @param {HTMLElement} root @param {() => void} redraw */
export function formControls(text, root, redraw) {
  /** @param {Teach.Place} place @returns {any} */
  const at = (place) => place.reduce((inner, step) => inner?.[step], text.table);
  /** @param {Teach.Place} place @param {unknown} value */
  const set = (place, value) => text.set(place, value);

  return {
    at,
    set,
    redraw,
    /** @param {Teach.Place} place @returns {Teach.Place[]} */
    entries: (place) =>
      Array.isArray(at(place)) ? [...at(place).keys()].map((i) => [...place, i]) : [],
    /**
     * @param {string} label @param {Teach.Place} place
     * @param {{as?: import("./form-values.js").Reading, long?: boolean, hint?: string, onType?: (before: string, after: string) => void}} [more]
     */
    field(label, place, { as = AS.text, long = false, hint, onType } = {}) {
      const about = { name: place.join("."), placeholder: hint, autocomplete: "off" };
      // A one-line field would drop the line breaks.
      const input =
        long || as.show(at(place)).includes("\n")
          ? el("textarea", { ...about, rows: 2 })
          : el("input", { ...about, type: "text" });
      let shown = at(place);
      input.value = as.show(shown);
      input.addEventListener("input", () => {
        const before = as.show(at(place));
        set(place, as.read(input.value.replace(UNWRITABLE, "")));
        shown = at(place);
        onType?.(before, input.value);
        // A range follows its count, and shared data has fields in several exercises.
        for (const other of root.querySelectorAll("input, textarea")) {
          if (other !== input) other.dispatchEvent(new Event("refresh"));
        }
      });
      input.addEventListener("refresh", () => {
        if (at(place) !== shown) input.value = as.show(at(place));
        shown = at(place);
      });
      return el("label", part(place, label.split(",")[0]), el("span", {}, label), input);
    },
    /** @param {string} label @param {Teach.Place} place @param {boolean} checked @param {(checked: boolean) => void} onTick */
    tick(label, place, checked, onTick, type = "checkbox") {
      const box = el("input", { type, name: `tick ${place.join(".")}`, checked });
      box.addEventListener("change", () => onTick(box.checked));
      return el("label", { class: "tick" }, box, label);
    },
    /** @param {string} label @param {Teach.Place} list @param {() => unknown} make */
    adder(label, list, make) {
      const made = button(label, () => {
        const length = at(list)?.length ?? 0;
        if (length) set([...list, length], make());
        else set(list, [make()]);
        redraw();
        const first = root.querySelector(`[name^="${[...list, length].join(".")}."]:not(button)`);
        if (first instanceof HTMLElement) first.focus();
      });
      made.name = `add ${list.join(".")} ${label}`;
      return made;
    },
    /** None where the list would get too short. @param {string} what @param {Teach.Place} place */
    remover(what, place, fewest = 1) {
      const made = button(
        "Remove",
        () => {
          if (!confirm(`Remove ${what}?`)) return;
          set(place, null);
          redraw();
        },
        "quiet",
      );
      made.name = made.ariaLabel = `Remove ${what}`;
      return at(place.slice(0, -1)).length > fewest && made;
    },
  };
}

/** @typedef {ReturnType<typeof formControls>} Controls */
