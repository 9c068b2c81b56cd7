// The Save menu in a chart's corner.

import { button } from "../../controls/controls.js";
import { el, write } from "../../core/dom.js";

/** @param {string} title @param {(format: string) => Promise<void>} save @param {AbortSignal} signal */
export function saveMenu(title, save, signal) {
  const opener = el("summary", { "aria-label": `Save ${title}` }, el("span", {}, "Save"));
  const problem = el("p", { class: "problem", role: "alert" });
  const choices = ["PNG", "SVG"].map((format) => {
    const choice = button(format, async () => {
      write(problem, "");
      try {
        await save(format.toLowerCase());
        close();
      } catch (error) {
        write(problem, "The picture was not saved. Reload the page and try again.");
        console.error(error);
      }
    });
    choice.setAttribute("aria-label", `Save ${title} as ${format}`);
    return choice;
  });
  const menu = el("details", { class: "save-menu" }, opener, el("div", {}, choices, problem));

  function close() {
    if (menu.matches(":focus-within")) opener.focus({ preventScroll: true });
    menu.open = false;
  }

  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open) return;
    // Escape also ends a presentation.
    event.stopPropagation();
    close();
  });
  /** @param {Event} event */
  const closeFromOutside = (event) => menu.open && !event.composedPath().includes(menu) && close();
  addEventListener("pointerdown", closeFromOutside, { signal });
  return menu;
}
