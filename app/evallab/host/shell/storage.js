// localStorage that never throws. What it cannot take is held in memory until the tab closes.
//
// All courses on a host share one storage, so each key begins with the course's folder. Earlier
// releases wrote keys without it. Each course reads those until it has written or removed its own.

import { COURSE } from "../../api/client.js";

/** Fires "change" when this tab or another has written. */
export const storage = new EventTarget();

const OURS = `${COURSE} `;
/** Hides an earlier release's entry, which another course may still need. */
const REMOVED = "";
/** What must really go when it is removed, since it may hold a secret. */
const SECRET = /^evallab\.(draft\.|lecturer-key)/;

/** `null` stands for a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
let [blocked, isInMemory] = [false, false];

/** From now on the browser's storage is neither read nor written. */
export function keepInMemory() {
  isInMemory = true;
}

/** @template T @param {(store: Storage) => T} use */
function reading(use) {
  try {
    return isInMemory ? null : use(localStorage);
  } catch {
    blocked = true;
    return null;
  }
}

/** Nobody can tell whose key it is, so only a course at the top of its host takes it. @param {string} key */
const isInherited = (key) => key !== "evallab.lecturer-key" || COURSE === "/";

/** @param {string} key @returns {string | null} */
export function read(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  const text = reading(
    (store) => store.getItem(OURS + key) ?? (isInherited(key) ? store.getItem(key) : null),
  );
  return text === REMOVED ? null : text;
}

/** @param {string} prefix */
export function keys(prefix) {
  const stored = (reading(Object.keys) ?? []).map((key) =>
    key.startsWith(OURS) ? key.slice(OURS.length) : key,
  );
  const all = new Set([...stored, ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(prefix) && read(key) !== null);
}

/** @param {string} key @param {string | null} text */
function store(key, text) {
  if (SECRET.test(key) && isInherited(key) && text === null) localStorage.removeItem(key);
  if (text === null && localStorage.getItem(key) === null) localStorage.removeItem(OURS + key);
  else localStorage.setItem(OURS + key, text ?? REMOVED);
}

/** Also tries again what did not fit before. @param {[string, string | null][]} entries */
export function save(entries) {
  for (const [key, text] of entries) unsaved.set(key, text);
  for (const [key, text] of isInMemory ? [] : unsaved) {
    try {
      store(key, text);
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
