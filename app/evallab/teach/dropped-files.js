// The files of a drop, with the folder that each was in.

/**
 * Each file is named by its path. What cannot be read becomes an empty file, for the marks to name.
 * @param {FileSystemEntry} entry @param {RegExp} skip @returns {AsyncGenerator<File>}
 */
async function* walk(entry, skip) {
  if (skip.test(entry.name)) return;
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const leaf = /** @type {FileSystemFileEntry} */ (entry);
      yield new File([await new Promise((...ends) => leaf.file(...ends))], path);
      return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((...ends) => reader.readEntries(...ends));
      if (!batch.length) return;
      for (const inner of batch) yield* walk(inner, skip);
    }
  } catch {
    yield new File([], path);
  }
}

/** A file in a student's folder, or with Moodle's name, is not the lecturer's. @param {File} file */
export const isSheet = ({ name }) =>
  /^([^/]*\/)?[^/]*\.toml$/i.test(name) && !name.includes("_assignsubmission_");

/**
 * The files of a drop, with those in its folders, up to one hand-in more than `most`.
 * @param {DataTransfer} drop @param {number} most @param {RegExp} skip
 */
export async function dropped(drop, most, skip) {
  const entries = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...drop.files];
  const found = [];
  let handIns = 0;
  for (const entry of entries) {
    for await (const file of walk(entry, skip)) {
      found.push(file);
      if (!isSheet(file) && ++handIns > most) return found;
    }
  }
  return found;
}
