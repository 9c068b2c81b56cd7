// How the room gets in: the QR code, the address and the room's code.

import { reachable, UNREACHABLE } from "../../host/shell/share.js";
import { select } from "../../widgets/controls/controls.js";
import { el, fill } from "../../widgets/core/dom.js";

/** @param {string} code */
export function joining(code) {
  const element = el("div", { class: "joining" });
  const own = new URL(`./vote?room=${code}`, location.href).href;
  const loaded = reachable(own).then((found) => {
    const { links } = found;
    /** @type {[string, string][]} */
    const addresses = links.map(({ url }, i) => [String(i), new URL(url).hostname]);
    /** @param {string} position */
    const show = (position) => {
      const { url, code: picture } = links[Number(position)];
      const { host, pathname } = new URL(url);
      fill(
        element,
        picture && el("img", { src: picture, alt: "QR code of the poll" }),
        el("a", { href: url, target: "_blank", "data-poll-link": true }, host, el("wbr"), pathname),
        el("p", {}, "Code ", el("b", { "data-poll-code": true }, code)),
        found.unreachable && el("p", { class: "notice" }, UNREACHABLE[found.unreachable]),
        links.length > 1 && select("This computer's address", addresses, position, show),
      );
    };
    show("0");
    return links.some((link) => link.code);
  });
  return { code, element, loaded };
}
