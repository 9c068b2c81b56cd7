// The dialog "Poll results": a download for each room that this browser has opened.

import { isRefusal } from "../../api/client.js";
import { openDialog } from "../../host/shell/dialog.js";
import { button } from "../../widgets/controls/controls.js";
import { el, write } from "../../widgets/core/dom.js";
import { keptRooms } from "./kept-rooms.js";
import { AWAY, download } from "./room.js";

/** @param {import("./kept-rooms.js").Room} room */
function entry(room) {
  const problem = el("p", { class: "notice problem", role: "alert" });
  const time = new Date(room.askedAt).toLocaleString("en-GB", {
    weekday: "long",
    hour: "numeric",
    minute: "numeric",
  });
  const save = () =>
    download(room).then(
      () => write(problem, ""),
      (error) => write(problem, isRefusal(error) ? error.message : AWAY),
    );
  const name = el("span", {}, el("b", {}, room.code), ` · ${time}`);
  return el("div", { class: "row" }, name, button("Download results (CSV)", save), problem);
}

/** @param {(() => void) | false} showLast Puts the room's last poll on the projector. */
export function listResults(showLast) {
  const close = el("button", { class: "button primary" }, "Close");
  const last =
    showLast && el("button", { class: "button", onclick: showLast }, "Show the last poll");
  const form = el(
    "form",
    { method: "dialog", class: "stack" },
    el("h2", {}, "Poll results"),
    el("p", {}, "The server keeps the results of a room for one day after the last question."),
    keptRooms().map(entry),
    el("div", { class: "row" }, close, last),
  );
  openDialog("poll-results", "Poll results", form);
}
