// Sends files to the server's upload store. See uploads_route.py.

import { credentials, headers, RequestError, words } from "./client.js";

export const MOST_BYTES = 100 * 2 ** 20;

/**
 * Stores a file under this tab's token, in place of an earlier one of that name. Throws a
 * `RequestError`, with status 0 if the connection was lost or the signal has stopped it.
 * @param {string} name @param {Blob} content
 * @param {{onProgress?: (share: number) => void, signal?: AbortSignal}} [options]
 * @returns {Promise<void>}
 */
export const upload = (name, content, { onProgress, signal } = {}) =>
  new Promise((resolve, reject) => {
    if (content.size > MOST_BYTES) {
      const error = `It is larger than the limit of ${MOST_BYTES >> 20} MB.`;
      throw new RequestError(413, { error });
    }
    // `fetch` cannot tell how much it has sent.
    const sending = new XMLHttpRequest();
    sending.open("POST", `./lab/uploads/${name}`);
    sending.responseType = "json";
    for (const [header, value] of Object.entries(headers(""))) {
      sending.setRequestHeader(header, value);
    }
    sending.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    sending.onloadend = () => {
      const { status, response } = sending;
      if (status === 200) resolve();
      else if (response?.error) reject(new RequestError(status, response));
      // A proxy has answered with a page of its own.
      else if (status === 413) {
        reject(
          new RequestError(status, { error: "It is larger than this server's proxy allows." }),
        );
      } else reject(new RequestError(0, { error: words.noServer }));
    };
    signal?.addEventListener("abort", () => sending.abort());
    sending.send(content);
  });

/**
 * Adds the token to the protocols of each websocket that the page opens from now on. From that
 * header, the server knows that the tab is still there, and a page's script knows whose data to show.
 */
export function sendTokenWithWebsockets() {
  window.WebSocket = class extends WebSocket {
    /** @param {string | URL} url @param {string | string[]} [protocols] */
    constructor(url, protocols = []) {
      super(url, [protocols, `evallab.${credentials.token}`].flat());
    }
  };
}
