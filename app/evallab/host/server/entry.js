// The app's entry. It lives outside Streamlit's root, so it is there before the server answers.

// First, so that nothing else finds the key in the address.
import "../shell/lecturer-key.js";
import { enablePolls } from "../../polls/projector/loader.js";
import { enableTours } from "../../tours/tour.js";
import { enableTourAdding } from "../../tours/tour-adding.js";
import { address, pageAt } from "../bridge/address.js";
import { holdBackIconFont, loadIconFont } from "../bridge/icon-font.js";
import { startShell } from "../shell/shell.js";
import { serverStatus } from "../shell/waiting.js";

const loadIconsIfNeeded = () => pageAt().isLecturers && loadIconFont();

holdBackIconFont();
startShell(() => {
  enableTours();
  enableTourAdding();
  enablePolls();
});
document.querySelector(".masthead")?.after(serverStatus());
loadIconsIfNeeded();
address.addEventListener("change", loadIconsIfNeeded);
