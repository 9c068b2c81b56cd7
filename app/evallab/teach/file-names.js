// A new file is named after its title.

import { published } from "./published.js";

/** @param {string} title */
const nameFor = (title) =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["untitled"])
    .join("-")
    .slice(0, 50)
    .replace(/-$/, "");

/**
 * Returns the file's name after a change of title. It stays if the lecturer chose it, or it is published.
 * @param {Teach.Kind} kind @param {string} name @param {string} before @param {string} after
 */
export function followingName(kind, name, before, after) {
  const follows = name === nameFor(before) && (name === lastGiven || !isPublished(kind, name));
  if (follows) lastGiven = isPublished(kind, nameFor(after)) ? nameFor(after) : "";
  return follows ? nameFor(after) : name;
}

/** "Week 1" lies on the way to "Week 12", and may be published. */
let lastGiven = "";

/** @param {Teach.Kind} kind @param {string} name */
const isPublished = (kind, name) => published?.[kind].some((each) => each.name === name);
