// Lists what is published, and takes the key that publishing needs.

import { forgetKey, keyProblem, tryKey } from "../host/shell/lecturer-key.js";
import { button, select } from "../widgets/controls/controls.js";
import { el, fill, keepingFocus, note } from "../widgets/core/dom.js";
import { refusal } from "./job-view.js";
import { currentSheet } from "./open-sheet.js";
import {
  changePublished,
  linkTo,
  listing,
  listingProblem,
  published,
  refresh,
} from "./published.js";
import { openPublishedTour } from "./tour-builder.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

/** @param {string} version As the server names it, in UTC. */
function when(version) {
  const time = Date.parse(`${version.replace(/T(\d\d)-(\d\d)-(\d\d).*/, "T$1:$2:$3")}Z`);
  return Number.isNaN(time) ? version : `Until ${WHEN.format(time)}`;
}

/** @param {Teach.Entry} entry */
function statusOf({ published: isOut, title, withheld, holdsBundled }) {
  if (!isOut && holdsBundled) return "Your sheet is not published, and the bundled sheet is hidden";
  if (!isOut) return "Withdrawn";
  if (title === null) return "Not offered, because it has an error";
  return withheld ? "Published, with its solutions withheld" : "Published";
}

/** @param {Teach.Kind} kind @param {Teach.Entry} entry @param {(work?: Promise<unknown>) => void} report */
function entryView(kind, entry, report) {
  const { name, title, versions } = entry;
  const open = (version = "") =>
    kind === "tour" ? openPublishedTour(name, version) : currentSheet?.openPublished(name, version);
  /** @param {string} label @param {() => Promise<unknown> | undefined} act */
  const action = (label, act) => {
    const made = button(label, () => report(act()));
    made.name = made.ariaLabel = `${label}: ${kind} ${name}`;
    return made;
  };
  /** @type {[string, string][]} */
  const earlier = versions.map((version) => [version, when(version)]);
  const older = select("Earlier versions", [["", "Open one…"], ...earlier], "", (version) => {
    if (version) report(open(version));
  });
  return el(
    "li",
    {},
    el(
      "div",
      {},
      title === null ? el("b", {}, name) : el("a", { href: linkTo(kind, name) }, title),
      el(
        "p",
        { class: "note" },
        `${kind === "tour" ? "Tour" : "Sheet"} ${name} · ${statusOf(entry)}`,
      ),
    ),
    el(
      "div",
      { class: "row" },
      versions.length > 0 && older,
      entry.published && action("Edit", open),
      entry.published && action("Withdraw", () => changePublished("withdraw", { kind, name })),
      !entry.published &&
        entry.holdsBundled &&
        action("Bring back the bundled sheet", () => changePublished("restore-bundled", { name })),
    ),
  );
}

function lockedView() {
  const key = el("input", { type: "password", name: "key", autocomplete: "off", required: true });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    tryKey(key.value);
  };
  return [
    note(
      "Publishing needs the lecturer's key. When evallab starts, it prints a link that ends with the key. Open that link, or paste it here. If you use a hosting service, paste the value of EVALLAB_LECTURER_KEY. If your department runs the server, ask its administrator.",
    ),
    el(
      "form",
      { class: "row", onsubmit },
      el("label", { class: "field" }, el("span", {}, "Lecturer's key"), key),
      el("button", { class: "button", name: "Unlock" }, "Unlock"),
    ),
  ];
}

/** @type {Build<object>} */
export default function build(root, _data, { signal }) {
  const [body, status] = [el("div", { class: "stack" }), el("div", { role: "status" })];
  /** Shows why it failed, or else clears the last reason. @param {Promise<unknown>} [work] */
  const report = (work) =>
    work?.then(
      () => fill(status),
      (error) => fill(status, refusal(error.message)),
    );

  /** @param {Teach.Published} now */
  function unlockedView(now) {
    const kinds = /** @type {const} */ (["sheet", "tour"]);
    const entries = kinds.flatMap((kind) => now[kind].map((each) => entryView(kind, each, report)));
    return [
      entries.length ? el("ul", {}, entries) : el("p", {}, "Nothing is published yet."),
      note(
        "The files are in ",
        el("code", {}, now.folder),
        ". To let other devices connect, start the server with ",
        el("code", {}, now.command),
      ),
      el(
        "div",
        { class: "row" },
        button("Lock", () => forgetKey()),
        el(
          "span",
          { class: "note" },
          "Before you leave a shared computer, press Lock and delete your drafts.",
        ),
      ),
    ];
  }

  function draw() {
    keepingFocus(body, () => fill(body, published ? unlockedView(published) : lockedView()));
    fill(status, refusal(keyProblem || listingProblem));
  }
  listing.addEventListener("change", draw, { signal });
  fill(root, status, body);
  draw();
  refresh();
  return {};
}
