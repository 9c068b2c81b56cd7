// What Python defines for all widgets (widgets/files.py). The host has set it before this loads.

/**
 * @type {{
 *   rates: Record<string, Rate>,
 *   names: Record<string, string>,
 *   equivalentMetrics: string[][],
 *   notations: Record<string, Notation>,
 *   cellNames: Record<Cell, string>,
 *   cellNicknames: Record<Cell, string>,
 *   totalCells: Record<string, Cell[]>,
 * }}
 */
export const { rates, names, equivalentMetrics, notations, cellNames, cellNicknames, totalCells } =
  Reflect.get(globalThis, "evallabDefinitions");

/** @type {Cell[]} */
export const CELLS = ["tp", "fp", "fn", "tn"];

/** The notation with this key, or else the usual one. @param {string | null} [key] */
export function notationFor(key) {
  const all = Object.values(notations);
  return all.find((each) => each.key === key) ?? all[0];
}

let inUse = notationFor();

/** A host calls this before it builds or updates a widget. @param {string} [key] */
export function useNotation(key) {
  inUse = notationFor(key);
}

/** Read it while building: the next widget may have another. */
export const notation = () => inUse;
