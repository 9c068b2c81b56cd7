// The photos, as line drawings on a canvas of 48 by 36.

import { svg } from "../../widgets/core/dom.js";

/** Each subject's shaded outline, and its details. @type {Record<string, [string, string]>} */
const SUBJECTS = {
  boat: [
    "M10 24h28l-5 6H15zM25 4l10 17H25zM22 9v12h-9z",
    "M25 21v3M5 33q2.4-2 4.8 0t4.7 0 4.8 0 4.7 0 4.8 0 4.7 0 4.8 0 4.7 0",
  ],
  house: ["M10 17L24 5l14 12z", "M13 17v14h22V17M18 31v-9h5v9M27 21h4v4h-4zM31 11V6h3v7.5"],
  tree: [
    "M17 23a6 6 0 0 1-1-11.5a8 8 0 0 1 16 0a6 6 0 0 1-1 11.5z",
    "M24 17v15M24 21l4-4M16 32h16",
  ],
  tent: ["M24 7L9 30h10l5-11 5 11h10z", "M24 7v12M21.5 3.5L24 7l2.5-3.5M5 30h38"],
  fish: ["M8 18q12-15 25-2l7-6v16l-7-6q-13 13-25-2z", "M14 17h.1M18 13q3 5 0 10"],
  mountain: ["M5 30L19 7l9 15 5-8 10 16z", "M14.5 14.5l3 3 2.5-3 4.5 1.5M28 22l4 8"],
  kite: ["M31 3l7 9-15 11-1-16z", "M31 3l-8 20M22 7l16 5M23 23q-1 7-7 5t-7 5"],
  car: [
    "M11 26H7v-6l6-2 4-7h13l5 7 6 2v6h-4a4 4 0 0 0-8 0H19a4 4 0 0 0-8 0z",
    "M13 18h22M23 11v7M11 26a4 4 0 0 0 8 0M29 26a4 4 0 0 0 8 0",
  ],
  balloon: [
    "M21 24c-13-10-7-21 3-21s16 11 3 21z",
    "M23 24q-6-13 1-21q7 8 1 21M21 24l1 5M27 24l-1 5M21 29h6v4h-6z",
  ],
};

/** Every other photo is mirrored, so that the same subject varies. @param {string} subject @param {number} number */
export function drawing(subject, number) {
  const [outline, details] = SUBJECTS[subject];
  return svg(
    "svg",
    { viewBox: "0 0 48 36", "aria-hidden": "true", class: number % 2 ? "mirrored" : null },
    svg("path", { class: "shaded", d: outline }),
    svg("path", { d: details }),
  );
}
