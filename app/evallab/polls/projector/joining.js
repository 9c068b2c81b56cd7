// How the room gets in: the QR code, the address and the room's code.

import { addressMenu, reachable } from "../../host/shell/share.js";
import { el, fill } from "../../widgets/core/dom.js";

/** @param {string} code */
export function joining(code) {
  const element = el("div", { class: "joining" });
  const own = new URL(`./vote?room=${code}`, location.href).href;
  const loaded = reachable(own).then(({ links, notice }) => {
    const menu = addressMenu(links, show);
    /** @param {(typeof links)[0]} link */
    function show({ url, code: picture }) {
      const { host, pathname } = new URL(url);
      fill(
        element,
        picture && el("img", { src: picture, alt: "QR code of the poll" }),
        el("a", { href: url, target: "_blank", "data-poll-link": true }, host, el("wbr"), pathname),
        el("p", {}, "Code ", el("b", { "data-poll-code": true }, code)),
        notice,
        menu,
      );
    }
    show(links[0]);
    return links.some((link) => link.code);
  });
  return { code, element, loaded };
}
