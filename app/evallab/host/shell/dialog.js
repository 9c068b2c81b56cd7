import { el } from "../../widgets/core/dom.js";

/**
 * Shows a modal dialog, which is removed when it closes.
 * @param {string} style @param {string} label @param {HTMLElement[]} children
 */
export function openDialog(style, label, ...children) {
  const dialog = el("dialog", { class: `lab ${style}`, "aria-label": label }, children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  return dialog;
}
