// The rooms that this browser has opened. Their secrets stay in its storage.

import { readRecord, save } from "../../host/shell/storage.js";

/**
 * What the projector shows, so that a reload comes back to it.
 * @typedef {object} Showing
 * @property {string} view
 * @property {import("./askable.js").Askable} [asked]
 * @property {number} [after] The poll is one with a higher id than this.
 * @property {boolean} [isRevealed]
 */
/**
 * @typedef {{code: string, secret: string, askedAt: number}} Room
 * @typedef {Room & {showing?: Showing | null, lastPoll?: number, earlier?: Room[]}} CurrentRoom
 */

const KEY = "evallab:room:1";
/** Longer than the server's day, which starts again with each "vote again". */
const KEPT_MS = 48 * 3600 * 1000;

/** @returns {CurrentRoom | null} */
export const room = () => readRecord(KEY);

/** @param {Partial<CurrentRoom>} changes */
export const keep = (changes) => save([[KEY, JSON.stringify({ ...room(), ...changes })]]);

/** Those whose results the server may still have, the newest first. @returns {Room[]} */
export function keptRooms() {
  const now = room();
  return (now ? [now, now.earlier ?? []].flat() : [])
    .filter((one) => Date.now() - one?.askedAt < KEPT_MS)
    .map(({ code, secret, askedAt }) => ({ code, secret, askedAt }));
}
