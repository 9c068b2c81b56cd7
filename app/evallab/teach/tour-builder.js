// Builds a tour: its views are added on the pages themselves, and put in order here.

import { runJob } from "../api/jobs.js";
import { href } from "../host/bridge/address.js";
import { pages } from "../host/bridge/pages.js";
import { storage } from "../host/shell/storage.js";
import { ADD_VIEW } from "../tours/tour-adding.js";
import {
  changeTour,
  keepTour,
  LONGEST_CAPTION,
  MOST_STEPS,
  NEW_TOUR,
  tourDraft,
} from "../tours/tour-draft.js";
import { button, select } from "../widgets/controls/controls.js";
import { el, fill, keepingFocus, note } from "../widgets/core/dom.js";
import { saveFile } from "../widgets/core/files.js";
import { followingName } from "./file-names.js";
import { refusal } from "./job-view.js";
import { publishButton, requestWithKey } from "./published.js";
import { goToSection } from "./sections.js";

/** @typedef {import("../tours/tour-draft.js").TourDraft} TourDraft */
/** @typedef {import("../tours/tour-draft.js").TourTable} TourTable */
/** @typedef {import("../tours/tour-draft.js").DraftStep} DraftStep */

const now = () => tourDraft() ?? NEW_TOUR;
const mayDiscard = () =>
  !tourDraft()?.step.length || confirm(`Discard your draft of the tour “${now().title}”?`);

/** Throws if the tour cannot be written. @returns {Promise<Teach.Source>} */
async function file() {
  const { name, title, summary, step } = now();
  if (!step.length) throw new Error("The tour has no step yet.");
  const { text } = await runJob("teach/tour-file", {
    tour: JSON.stringify({ title, summary, step }),
  });
  return { name, text };
}

/** @param {string} name @param {TourTable} tour */
const begin = (name, tour) => mayDiscard() && keepTour({ ...tour, name, collecting: true });

/** Throws a `RequestError`. @param {string} name @param {string} version */
export async function openPublishedTour(name, version) {
  begin(name, (await requestWithKey("read", { kind: "tour", name, version })).tour);
  goToSection("tour");
}

/** @type {Build<{tours: Record<string, TourTable>}>} */
export default function build(root, data, { signal }) {
  const body = el("div", { class: "stack" });
  const publish = publishButton("tour", file, signal, {
    onDone: () => changeTour({ collecting: false }),
  });
  let isTyping = false;

  /** @param {string} label @param {string | undefined} value @param {number} most @param {(text: string) => Partial<TourDraft>} changes */
  function field(label, value, most, changes, tag = /** @type {"input" | "textarea"} */ ("input")) {
    const input = el(tag, {
      type: tag === "input" && "text",
      name: label,
      "aria-label": label,
      maxlength: most,
    });
    input.value = value ?? "";
    input.addEventListener("input", () => {
      isTyping = true;
      changeTour(changes(input.value));
      isTyping = false;
    });
    return input;
  }

  /** @param {DraftStep} step @param {number} at @param {DraftStep[]} all */
  function stepView({ link, caption }, at, all) {
    /** @param {string} sign @param {string} label @param {number | null} to */
    const mover = (sign, label, to) => {
      const made = button(
        sign,
        () => {
          const step = now().step;
          const moved = step.splice(at, 1);
          if (to !== null) step.splice(to, 0, ...moved);
          changeTour({ step });
          const next = body.querySelector(
            `[name="${label.replace(/\d+/, String((to ?? at) + 1))}"]`,
          );
          if (next instanceof HTMLElement) next.focus();
        },
        "quiet",
      );
      made.name = made.ariaLabel = label;
      made.disabled = to !== null && !all[to];
      return made;
    };
    const [path, query] = link?.split("?") ?? [];
    const page = pages.find(({ route }) => route === path);
    const parts = new URLSearchParams(query).get("only")?.replaceAll(",", ", ");
    /** @param {string} text */
    const worded = (text) => ({
      step: now().step.map((each, i) => (i === at ? { ...each, caption: text } : each)),
    });
    return el(
      "li",
      {},
      link === undefined
        ? el("span", {}, "Text only")
        : el("a", { href: href(link) }, page?.title ?? link, parts && `: ${parts}`),
      field(`Text of step ${at + 1}`, caption, LONGEST_CAPTION, worded, "textarea"),
      el(
        "div",
        { class: "row" },
        mover("↑", `Move step ${at + 1} up`, at - 1),
        mover("↓", `Move step ${at + 1} down`, at + 1),
        mover("Remove", `Remove step ${at + 1}`, null),
      ),
    );
  }

  function starters() {
    /** @type {[string, string][]} */
    const models = Object.entries(data.tours).map(([name, { title }]) => [name, title]);
    return el(
      "div",
      { class: "row" },
      button("Start a new tour", () => begin(NEW_TOUR.name, NEW_TOUR)),
      select("Or copy a tour", [["", "Choose a tour…"], ...models], "", (name) => {
        if (name) begin(`${name}-copy`, data.tours[name]);
      }),
    );
  }

  /** @param {TourDraft} draft */
  function draftView(draft) {
    const name = field("Name in the link", draft.name, 60, (text) => ({ name: text }));
    const title = field("Tour title", draft.title, 200, (text) => {
      name.value = followingName("tour", now().name, now().title, text);
      return { title: text, name: name.value };
    });
    const summary = field("Tour summary", draft.summary, 500, (text) => ({ summary: text }));
    const addText = button("Add a text step", () => {
      changeTour({ step: [...now().step, { caption: "" }] });
      [...body.querySelectorAll("textarea")].at(-1)?.focus();
    });
    addText.disabled = draft.step.length >= MOST_STEPS;
    const download = button("Download the tour", () =>
      file().then(
        ({ name, text }) => saveFile(`${name}.toml`, text),
        (error) => fill(publish.status, refusal(error.message)),
      ),
    );
    return [
      el(
        "div",
        { class: "fields" },
        [title, name, summary].map((input) => el("label", {}, el("span", {}, input.name), input)),
      ),
      el("ol", {}, draft.step.map(stepView)),
      draft.collecting &&
        note("Open any page and set it up. Then press ", el("b", {}, ADD_VIEW), " in its corner."),
      el(
        "div",
        { class: "row" },
        publish.button,
        !draft.collecting && button("Add more views", () => changeTour({ collecting: true })),
        addText,
        download,
        button("Discard this tour", () => mayDiscard() && keepTour(null), "quiet"),
      ),
    ];
  }

  let drawn = "";
  function draw() {
    const draft = tourDraft();
    keepingFocus(body, () => fill(body, draft ? draftView(draft) : starters()));
  }
  function follow() {
    const kept = JSON.stringify(tourDraft());
    if (kept === drawn) return;
    drawn = kept;
    fill(publish.status);
    if (!isTyping) draw();
  }
  storage.addEventListener("change", follow, { signal });
  fill(root, body, publish.status);
  follow();
  return {
    update(next) {
      const hasChanged = JSON.stringify(next) !== JSON.stringify(data);
      data = next;
      if (hasChanged && !tourDraft()) draw();
    },
  };
}
