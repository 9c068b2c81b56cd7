// Publishes a sheet or a tour, lists what is published, and takes the key that both need.

import { href } from "../host/bridge/address.js";
import { forgetKey, heldKey, keyProblem, tryKey } from "../host/shell/lecturer-key.js";
import { share } from "../host/shell/share.js";
import { button, select } from "../widgets/controls/controls.js";
import { el, fill, keepingFocus, note } from "../widgets/core/dom.js";
import { alter, course, listingProblem, published, refresh, requestWithKey } from "./course.js";
import { refusal } from "./job-view.js";
import { goToSection } from "./sections.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

/** @param {Teach.Kind} kind @param {string} name */
const linkTo = (kind, name) =>
  kind === "tour" ? href("", { tour: name, present: 1 }) : href("worksheets", { sheet: name });

/** @param {Teach.Kind} kind @param {string} name */
function success(kind, name) {
  const isSheet = kind === "sheet";
  return el(
    "div",
    { class: "row published" },
    el("b", {}, isSheet ? "Published. Students find it first under Worksheets." : "Published."),
    isSheet && button("Show its QR code", () => share(new URL(linkTo(kind, name)))),
    el("a", { href: linkTo(kind, name) }, isSheet ? "Open it as a student" : "Start it"),
  );
}

/**
 * @param {Teach.Kind} kind
 * @param {string} label
 * @param {() => Promise<Teach.Source | string>} ready The file, or why there is none.
 * @param {AbortSignal} signal
 * @param {{onDone?: () => void, explain?: Parameters<typeof alter>[2]}} more
 */
export function publisher(kind, label, ready, signal, { onDone, explain }) {
  const said = el("div", { role: "status" });
  let isBusy = false;
  /** What `said` calls published. */
  let announced = "";
  function takeBack() {
    const isOut = published?.[kind].some((each) => each.name === announced && each.published);
    if (!isOut) said.querySelector(".published")?.remove();
  }
  course.addEventListener("change", takeBack, { signal });
  async function publish() {
    if (!heldKey()) {
      const unlock = button("Enter the key", () => goToSection("publish"));
      return fill(
        said,
        el("p", { class: "notice" }, "Publishing needs the lecturer's key. ", unlock),
      );
    }
    fill(said, note("Publishing…"));
    const file = await ready();
    if (typeof file === "string") return fill(said, refusal(file));
    const problem = await alter("publish", { kind, name: file.name, text: file.text }, explain);
    announced = file.name;
    if (problem === null) onDone?.();
    return fill(said, problem === null ? success(kind, file.name) : refusal(problem));
  }
  async function onPress() {
    if (isBusy) return;
    isBusy = true;
    await publish();
    isBusy = false;
  }
  return { button: button(label, onPress, "primary"), said };
}

/** @param {string} version As the server names it, in UTC. */
function when(version) {
  const time = Date.parse(`${version.replace(/T(\d\d)-(\d\d)-(\d\d).*/, "T$1:$2:$3")}Z`);
  return Number.isNaN(time) ? version : `Until ${WHEN.format(time)}`;
}

/** @param {Teach.Entry} entry */
function standing({ published: isOut, title, withheld, holdsBundled }) {
  if (!isOut && holdsBundled) return "Yours is not here, and the bundled sheet is kept out";
  if (!isOut) return "Withdrawn";
  if (title === null) return "Left out for a fault";
  return withheld ? "Published, with its solutions withheld" : "Published";
}

/** Teach's editors listen for "sheet" and "tour", whose detail is a file's name with its text or its tour. */
export const opening = new EventTarget();

/** Returns what went wrong, if anything. @param {Teach.Kind} kind @param {string} name */
export async function openPublished(kind, name, version = "") {
  const reply = await requestWithKey("read", { kind, name, version });
  if (reply.status !== 200) return reply.error ?? "";
  opening.dispatchEvent(new CustomEvent(kind, { detail: { ...reply, name } }));
  return "";
}

/** @param {Teach.Kind} kind @param {Teach.Entry} entry @param {(problem: string | null) => void} say */
function entryView(kind, entry, say) {
  const { name, title, versions } = entry;
  /** @param {string} label @param {() => Promise<string | null>} act */
  const action = (label, act) => {
    const made = button(label, async () => say(await act()));
    made.name = made.ariaLabel = `${label}: ${kind} ${name}`;
    return made;
  };
  /** @type {[string, string][]} */
  const earlier = versions.map((version) => [version, when(version)]);
  const older = select("Earlier versions", [["", "Open one…"], ...earlier], "", async (version) => {
    if (version) say(await openPublished(kind, name, version));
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
        `${kind === "tour" ? "Tour" : "Sheet"} ${name} · ${standing(entry)}`,
      ),
    ),
    el(
      "div",
      { class: "row" },
      versions.length > 0 && older,
      entry.published && action("Edit", () => openPublished(kind, name)),
      entry.published && action("Withdraw", () => alter("withdraw", { kind, name })),
      !entry.published &&
        entry.holdsBundled &&
        action("Bring back the bundled sheet", () => alter("restore-bundled", { name })),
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
      "Publishing needs the lecturer's key. evallab prints it when it starts, as the end of a link. Open that link, or paste it here. On a department's server, ask whoever runs it.",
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
  const [body, said] = [el("div", { class: "stack" }), el("div", { role: "status" })];
  /** @param {string | null} problem */
  const say = (problem) => fill(said, refusal(problem ?? ""));

  /** @param {Teach.Published} now */
  function unlockedView(now) {
    const kinds = /** @type {const} */ (["sheet", "tour"]);
    const entries = kinds.flatMap((kind) => now[kind].map((each) => entryView(kind, each, say)));
    return [
      entries.length ? el("ul", {}, entries) : el("p", {}, "Nothing is published yet."),
      note(
        "The files are in ",
        el("code", {}, now.folder),
        ". To let other devices in, start the server with ",
        el("code", {}, now.command),
      ),
      el(
        "div",
        { class: "row" },
        button("Lock", () => forgetKey()),
        el("span", { class: "note" }, "On a shared computer, lock and delete your drafts."),
      ),
    ];
  }

  function draw() {
    keepingFocus(body, () => fill(body, published ? unlockedView(published) : lockedView()));
    say(keyProblem || listingProblem);
  }
  course.addEventListener("change", draw, { signal });
  fill(root, said, body);
  draw();
  refresh();
  return {};
}
