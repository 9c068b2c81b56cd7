// Files that the visitor chooses.

import { el } from "../core/dom.js";

/**
 * A hidden input, for a button to `click`. Give it no `accept`: iOS greys out every file whose
 * ending it does not know, such as .toml.
 * @param {Record<string, string | boolean>} attributes
 * @param {(files: File[]) => void} onChoose
 */
export function filePicker(attributes, onChoose) {
  const picker = el("input", { type: "file", hidden: true, ...attributes });
  picker.addEventListener("change", () => {
    onChoose([...(picker.files ?? [])]);
    // Or choosing the same file again, once corrected, would be no change.
    picker.value = "";
  });
  return picker;
}
