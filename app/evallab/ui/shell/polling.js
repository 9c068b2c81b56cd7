// "Ask the room". Its code is fetched only by a browser that presents.

import { el } from "../../widgets/core/dom.js";
import { address, presenting } from "../bridge/address.js";
import { reloadWhenPossible } from "../bridge/channel.js";
import { onClicker } from "./clicker.js";
import { keptRooms } from "./polls/kept-rooms.js";
import { storage } from "./storage.js";

/** @type {Promise<typeof import("./polls/panel.js") | void> | undefined} */
let panel;

// A browser does not try a module twice.
const load = () => (panel ??= import("./polls/panel.js").catch(reloadWhenPossible));

/** @param {Element} [question] A worksheet's; otherwise whatever the view asks first. */
export async function askTheRoom(question) {
  return (await load())?.ask(question);
}

/** For the menu. It shows while this browser has results to download. */
export const pollResults = el(
  "button",
  {
    type: "button",
    class: "menu for-polls",
    name: "results",
    onclick: async () => (await load())?.list(),
  },
  "Poll results",
);

export function enablePolls() {
  const offerResults = () =>
    document.documentElement.toggleAttribute("data-has-polls", keptRooms().length > 0);
  offerResults();
  storage.addEventListener("change", offerResults);
  const follow = () => presenting() && load();
  follow();
  address.addEventListener("change", follow);
  onClicker((press) => {
    const asks = press === "blank" && presenting();
    if (asks) askTheRoom();
    return asks;
  });
}
