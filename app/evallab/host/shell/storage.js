// localStorage that never throws. What it cannot take is held in memory until the tab closes.

/** Fires "change" when this tab or another has written. */
export const storage = new EventTarget();

/** To be said wherever work is kept. */
export const MAY_BE_DELETED = "Safari may delete a site's storage after a week without a visit.";

/** `null` stands for a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
let blocked = false;

/** @template T @param {(store: Storage) => T} use */
function reading(use) {
  try {
    return use(localStorage);
  } catch {
    blocked = true;
    return null;
  }
}

/** @param {string} key */
export const read = (key) =>
  unsaved.has(key) ? (unsaved.get(key) ?? null) : reading((store) => store.getItem(key));

/** @param {string} prefix */
export function keys(prefix) {
  const all = new Set([...(reading(Object.keys) ?? []), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(prefix) && unsaved.get(key) !== null);
}

/** Also tries again what did not fit before. @param {[string, string | null][]} entries */
export function save(entries) {
  for (const [key, text] of entries) unsaved.set(key, text);
  for (const [key, text] of unsaved) {
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      // It stays in `unsaved`, and `trouble` tells the student.
    }
  }
  storage.dispatchEvent(new Event("change"));
}

/** Why work is not being kept, or "". */
export function trouble() {
  if (!blocked && !unsaved.size) return "";
  const cause = blocked ? "This browser blocks storage" : "This browser's storage is full";
  return `${cause}, so new answers last only until you reload or close this tab. Download your work to keep it.`;
}

addEventListener("storage", () => storage.dispatchEvent(new Event("change")));

/** @param {unknown} value @param {number} room @returns {boolean} */
const isShallow = (value, room) =>
  !(value instanceof Object) ||
  (room > 0 && Object.values(value).every((part) => isShallow(part, room - 1)));

/** Null if there is none, or it is damaged, or nests too deeply to be written again. @param {string} key */
export function readRecord(key) {
  try {
    const record = JSON.parse(read(key) ?? "");
    return isShallow(record, 20) ? record : null;
  } catch {
    return null;
  }
}
