// Makes the buttons of `download_button` (host/elements) work.

import { requestFile } from "../../api/client.js";
import { el } from "../../widgets/core/dom.js";
import { saveFile } from "../../widgets/core/files.js";
import { here } from "../bridge/address.js";

/** @param {HTMLElement} button */
async function download(button) {
  const { download: request = "", body = "{}" } = button.dataset;
  const query = Object.fromEntries(here().searchParams);
  button.parentElement?.querySelector(".download-failure")?.remove();
  button.ariaBusy = "true";
  try {
    const { name, content } = await requestFile(request, { ...JSON.parse(body), query });
    saveFile(name, content);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    button.parentElement?.append(
      el("p", { class: "notice download-failure", role: "alert" }, message),
    );
  }
  button.ariaBusy = null;
}

export function enableDownloads() {
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-download]");
    if (button instanceof HTMLElement && !button.ariaBusy) download(button);
  });
}
