// The presenter's requests to the server.

import { saveFile } from "../../../widgets/core/files.js";
import { Refusal, request } from "../../../widgets/poll/request.js";
import { keyHeader } from "../lecturer-key.js";
import { keep, keptRooms, room } from "./kept-rooms.js";

/**
 * @typedef {import("./kept-rooms.js").Room} Room
 * @typedef {{version: string, answered: number, full: string, poll?: Poll.Poll | null}} News
 */

/** After a longer pause it is another lecture, which gets another room. */
const LECTURE_MS = 6 * 3600 * 1000;
export const AWAY = "The server is not answering. The answers so far are safe.";

export const inLecture = () => Date.now() - (room()?.askedAt ?? 0) < LECTURE_MS;

/** @param {string} path @param {unknown} [body] @param {Room | null} to */
const call = (path, body, to = room()) =>
  request(`/${to?.code}/${path}`, to?.secret ?? "", body, keyHeader());

/** The server ends the room before it, whose results can still be downloaded. */
async function openRoom() {
  const reply = await request("", room()?.secret ?? "", { ends: room()?.code }, keyHeader());
  const { code, secret } = await reply.json();
  keep({ code, secret, askedAt: Date.now(), lastPoll: 0, earlier: keptRooms() });
}

/**
 * @param {string} view
 * @param {import("./askable.js").Askable} asked
 * @param {boolean} inNewRoom
 * @returns {Promise<News>}
 */
export async function open(view, asked, inNewRoom) {
  // Beforehand, since the poll may open although its reply never arrives.
  const note = () => room() && keep({ showing: { view, asked, after: room()?.lastPoll } });
  async function ask() {
    const reply = await call("ask", asked.request);
    keep({ askedAt: Date.now() });
    return reply.json();
  }
  note();
  if (inLecture() && !inNewRoom) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && [403, 404].includes(error.status))) throw error;
    }
  }
  await openRoom();
  note();
  return ask();
}

/** @param {number} poll @param {"close" | "reveal" | "again"} to @returns {Promise<News>} */
export async function move(poll, to) {
  return (await call("move", { poll, to })).json();
}

/** @param {string} seen @returns {Promise<News>} */
export async function look(seen) {
  return (await call(`projector?seen=${seen}`)).json();
}

export async function download(from = room()) {
  saveFile(`polls-${from?.code}.csv`, await (await call("results.csv", undefined, from)).blob());
}
