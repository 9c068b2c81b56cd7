// Downloading, loading and resetting work. Nothing is replaced or deleted without a question.

import { go, href } from "../../host/bridge/address.js";
import { button } from "../../widgets/controls/controls.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { costsThePoint, formNote } from "./form-notes.js";
import { downloadHandIn, downloadRecords, LONGEST_NAME, readHandIn } from "./hand-in.js";
import { adoptSeed, variantLink } from "./own-variant.js";
import { counted, following } from "./progress.js";
import {
  isAnswered,
  keep,
  keepName,
  keyOf,
  load,
  records,
  sameAnswer,
  studentName,
} from "./records.js";
import { isOnlyInBrowser } from "./reminder.js";

/** What the next view should tell the student. */
let loadMessage = "";

export function takeLoadMessage() {
  const told = loadMessage;
  loadMessage = "";
  return told;
}

/** A place for one message, or one question with its choices. */
function messageBox() {
  const element = el("div", { class: "message-box", role: "status" });
  /** @param {string} text */
  function say(text) {
    fill(element, text && el("p", {}, text));
    if (text) element.scrollIntoView({ block: "nearest" });
    return element;
  }
  return {
    element,
    say,
    /** @param {string} text @param {Record<string, () => void>} choices */
    ask(text, choices) {
      const opener = /** @type {HTMLElement | null} */ (document.activeElement);
      const buttons = Object.entries({ ...choices, Cancel: () => {} }).map(([label, act]) =>
        button(label, () => {
          say("");
          opener?.focus({ preventScroll: true });
          act();
        }),
      );
      say(text).append(el("div", { class: "row" }, buttons));
      buttons.at(-1)?.focus();
    },
  };
}

/** @param {Awaited<ReturnType<typeof readHandIn>>} handIn @param {ReturnType<typeof messageBox>} messages @param {Sheet.Entry[]} sheets */
function mergeHandIn({ name, sheet, seed, saved }, messages, sheets) {
  const pairs = saved.map((theirs) => ({ theirs, ours: load(keyOf(theirs)) }));
  const additions = pairs.filter(({ ours }) => !ours || !isAnswered(ours));
  const conflicts = pairs.filter(
    ({ theirs, ours }) =>
      ours && isAnswered(ours) && isAnswered(theirs) && !sameAnswer(ours.answer, theirs.answer),
  );
  /** @param {typeof pairs} taken */
  const finish = (taken) => {
    keep(taken.map(({ theirs }) => theirs));
    if (!studentName()) keepName(name);
    loadMessage = taken.length
      ? `Loaded ${counted(taken.length, "answer")} from the file.`
      : "Nothing was changed. Every question in the file already has an answer here.";
    const givesOwnVariant = sheets.some((each) => each.name === sheet && each.givesOwnVariant);
    if (givesOwnVariant) adoptSeed(sheet, seed);
    go(href(variantLink({ name: sheet, givesOwnVariant }, seed)));
  };
  if (!conflicts.length) return finish(additions);
  messages.ask(
    `The file and this browser have different answers to ${counted(conflicts.length, "question")}. The other answers in the file will be added.`,
    {
      "Keep the answers in this browser": () => finish(additions),
      "Use the answers in the file": () => finish([...additions, ...conflicts]),
    },
  );
}

/** @param {Sheet.Entry[]} sheets @param {ReturnType<typeof messageBox>} messages */
function loader(sheets, messages) {
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const handIn = await readHandIn(file);
      if (sheets.some(({ name }) => name === handIn.sheet)) mergeHandIn(handIn, messages, sheets);
      else
        messages.say(
          `This file is for the sheet “${handIn.sheet.slice(0, 60)}”, which is not available here.`,
        );
    } catch (error) {
      messages.say(`${file.name}: ${/** @type {Error} */ (error).message}`);
    }
    picker.value = "";
  });
  return [button("Load a file", () => picker.click()), picker];
}

/** @param {string} title @param {string} lead @param {Node[]} parts */
const section = (title, lead, ...parts) =>
  el(
    "section",
    { class: "section stack" },
    el("h2", {}, title),
    el("p", { class: "lead prose" }, lead),
    parts,
  );

/** For the list of sheets. @param {Sheet.Entry[]} sheets */
export function loadingSection(sheets) {
  const messages = messageBox();
  return section(
    "Your work",
    "Your answers are saved in this browser. You need no account. To continue on another device, download your answers at the bottom of a sheet. Then load the file here.",
    el("div", { class: "row" }, loader(sheets, messages)),
    messages.element,
  );
}

function nameField() {
  const name = el("input", {
    type: "text",
    name: "student",
    autocomplete: "name",
    maxlength: LONGEST_NAME,
    value: studentName(),
    oninput: () => keepName(name.value),
  });
  return name;
}

/** For one who answered a sheet that is no longer offered. @param {string} sheet */
export function leftoverDownloads(sheet) {
  const seeds = new Set(records(sheet).flatMap((one) => (isAnswered(one) ? one.seed : [])));
  if (!seeds.size) return null;
  const messages = messageBox();
  const buttons = [...seeds].map((seed) =>
    button(`Download my answers${seed ? ` to variant ${seed}` : ""}`, () => {
      const saved = records(sheet, seed).sort((a, b) => +b.aside - +a.aside || a.at - b.at);
      messages.say(`Downloaded as ${downloadRecords({ sheet, seed }, saved)}.`);
    }),
  );
  const name = el("label", { class: "field" }, "Your name", nameField());
  return el(
    "div",
    { class: "stack" },
    el("div", { class: "row" }, name, buttons),
    messages.element,
  );
}

/** Names the answers whose form would cost the point. @param {import("./work.js").Work} work @param {AbortSignal} signal */
function formWarning(work, signal) {
  const line = el("p", { class: "notice doubtful", hidden: true });
  const draw = () => {
    const numbers = work.all().flatMap((one) => (costsThePoint(formNote(one)) ? one.number : []));
    write(line, `Before you hand in, see the note at ${numbers.join(", ")}.`);
    line.hidden = !numbers.length;
  };
  if (work.paper.withhold) following(draw, signal);
  return line;
}

/** Shown while some answer is in no file. @param {import("./work.js").Work} work @param {AbortSignal} signal */
function deletionWarning(work, signal) {
  const text = "Safari may delete your answers if you do not visit this site for a week.";
  const line = el("p", { class: "note prose" }, text);
  following(() => line.toggleAttribute("hidden", !isOnlyInBrowser(work)), signal);
  return line;
}

/** For the foot of a sheet. @param {import("./work.js").Work} work @param {Sheet.Entry[]} sheets @param {AbortSignal} signal */
export function savedWorkSection(work, sheets, signal) {
  const messages = messageBox();
  const name = nameField();
  const save = () => messages.say(`Downloaded as ${downloadHandIn(work)}.`);
  const download = () => {
    keepName(name.value);
    if (name.value.trim()) return save();
    messages.ask("Without your name, your lecturer will not know that this is your work.", {
      "Add my name": () => name.focus(),
      "Download without a name": save,
    });
  };
  const reset = () =>
    messages.ask("Delete your answers to this variant of the sheet? You cannot undo this.", {
      "Delete my answers": () => {
        work.reset();
        messages.say("Your answers were deleted.");
      },
    });
  return section(
    work.paper.withhold ? "Hand in" : "Your work",
    "Your answers are saved in this browser. Download them as a file, called a hand-in. You can keep the file, give it to your lecturer, or load it on another device.",
    deletionWarning(work, signal),
    formWarning(work, signal),
    el(
      "div",
      { class: "row" },
      el("label", { class: "field" }, "Your name", name),
      button("Download hand-in", download, "primary"),
      loader(sheets, messages),
      button("Reset", reset),
    ),
    messages.element,
  );
}
