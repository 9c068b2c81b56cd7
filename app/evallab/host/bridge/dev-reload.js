// With `evallab serve --dev`, an edit restarts the server. The page then loads the new files.

import { channel, connection } from "./channel.js";

let wasAway = false;
channel.addEventListener("change", () => {
  wasAway ||= connection.state === "away";
  if (wasAway && connection.state === "connected") location.reload();
});
