// "Ask the room". Its code is fetched only by a browser that presents.

import { address, presenting } from "../../host/bridge/address.js";
import { reloadWhenPossible } from "../../host/bridge/channel.js";
import { onClicker } from "../../host/shell/clicker.js";
import { featureTools, tool } from "../../host/shell/header.js";
import { storage } from "../../host/shell/storage.js";
import { keptRooms } from "./kept-rooms.js";

/** @type {Promise<typeof import("./panel.js") | void> | undefined} */
let panel;

// A browser does not try a module twice.
const load = () => (panel ??= import("./panel.js").catch(reloadWhenPossible));

/** @param {Element} [question] A worksheet's; otherwise whatever the view asks first. */
async function askTheRoom(question) {
  return (await load())?.ask(question);
}

/** It shows while this browser has results to download. */
const pollResults = tool("results", "Poll results", () => load().then((loaded) => loaded?.list()));

export function enablePolls() {
  const title = "You can also press B or the full stop.";
  featureTools.presenting.push(tool("ask", "Ask the room", () => askTheRoom(), title));
  featureTools.always.push(pollResults);
  addEventListener("ask-the-room", ({ target }) => askTheRoom(/** @type {Element} */ (target)));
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
