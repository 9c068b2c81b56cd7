// The presenter's requests to the server.

import { isRefusal, request, requestFile } from "../../api/client.js";
import { saveFile } from "../../widgets/core/files.js";
import { keep, keptRooms, room } from "./kept-rooms.js";

/**
 * @typedef {import("./kept-rooms.js").Room} Room
 * @typedef {{version: string, answered: number, full: string, poll?: Poll.Poll | null}} Reply
 */

/** After a longer pause it is another lecture, which gets another room. */
const LECTURE_MS = 6 * 3600 * 1000;
export const AWAY = "The server is not answering. The answers so far are safe.";

export const inLecture = () => Date.now() - (room()?.askedAt ?? 0) < LECTURE_MS;

/** @param {Room | null} of */
const presenter = (of = room()) => ({ room: of?.code, secret: of?.secret });

/** The server ends the room before it, whose results can still be downloaded. */
async function openRoom() {
  const { code, secret } = await request("polls/open-room", presenter());
  keep({ code, secret, askedAt: Date.now(), lastPoll: 0, earlier: keptRooms() });
}

/**
 * @param {string} view
 * @param {import("./askable.js").Askable} asked
 * @param {boolean} inNewRoom
 * @returns {Promise<Reply>}
 */
export async function open(view, asked, inNewRoom) {
  // Beforehand, since the poll may open although its reply never arrives.
  const note = () => room() && keep({ showing: { view, asked, after: room()?.lastPoll } });
  async function ask() {
    const reply = await request("polls/ask", { ...presenter(), question: asked.request });
    keep({ askedAt: Date.now() });
    return reply;
  }
  note();
  if (inLecture() && !inNewRoom) {
    try {
      return await ask();
    } catch (error) {
      if (!(isRefusal(error) && [403, 404].includes(error.status))) throw error;
    }
  }
  await openRoom();
  note();
  return ask();
}

/** @param {number} poll @param {"close" | "reveal" | "again"} to @returns {Promise<Reply>} */
export const move = (poll, to) => request("polls/move", { ...presenter(), poll, to });

/** @param {string} seen @returns {Promise<Reply>} */
export const status = (seen) => request("polls/projector", { ...presenter(), seen });

export async function download(from = room()) {
  const { name, content } = await requestFile("polls/results", presenter(from));
  saveFile(name, content);
}
