// Turns files, clicks and choices on this page into changes, and shows their progress and outcome.

import { focusHeading } from "../host/shell/focus.js";
import { change, ownData, ownDataChanges, refuse } from "../host/shell/own-data.js";
import { button } from "../widgets/controls/controls.js";
import { filePicker } from "../widgets/controls/file-intake.js";
import { el, write } from "../widgets/core/dom.js";

/** @typedef {{change: number, table: number, hasTable: boolean, hasMatrix: boolean, refusal: string, kept: string | null}} Outcome */

const ONE_FILE =
  "Upload one file at a time, with a column for each system. If the true classes are in a " +
  "separate file, upload the predictions first.";
const NO_CELLS =
  "The box is empty. Copy the cells in your spreadsheet, and paste them into the box.";
/** A box with more text is slow to draw. */
const LONGEST_KEPT = 10_000;

let pasted = "";

/** @param {string} control @param {File[]} files */
function sendFile(control, files) {
  if (files.length > 1) refuse(ONE_FILE);
  else if (files.length) change({ control, value: files[0].name }, files[0]);
}

const cellsBox = () => document.querySelector(".inputs")?.querySelector("textarea");

function sendCells() {
  pasted = cellsBox()?.value ?? "";
  if (pasted.trim()) change({ control: "cells", value: "pasted cells" }, new Blob([pasted]));
  else refuse(NO_CELLS);
}

/** @param {EventTarget | null} target @param {string} selector @returns {HTMLButtonElement | null} */
const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/** The stylesheet stops the pointer, but not the keyboard. @param {Event} event */
function stopOutdatedDownload(event) {
  if (ownData.isPending && closest(event.target, ".st-key-loaded [data-download]")) {
    event.stopPropagation();
  }
}

/** Returns the page's one file input, which no run replaces. @param {HTMLElement} root @param {AbortSignal} signal */
function listen(root, signal) {
  let chosenAs = "file";
  const input = filePicker({ "aria-label": "Choose a file" }, (files) => {
    sendFile(chosenAs, files);
    chosenAs = "file";
  });

  /** @param {Event} event */
  function onClick({ target }) {
    const { dataset: { opens, change: control } = {}, value } = closest(target, "button") ?? {};
    if (opens) {
      chosenAs = opens;
      input.click();
    } else if (control === "cells") sendCells();
    else if (control) change({ control, value });
  }

  /** @param {Event} event */
  function onChoose(event) {
    const { name, value, waitUntil } = /** @type {CustomEvent} */ (event).detail;
    const [control, column, answer] = name.split(":").map(decodeURIComponent);
    waitUntil(change({ control, column, answer, value }));
  }

  /** A file may be dropped anywhere. @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Or the file would replace the page.
    event.preventDefault();
    root.classList.toggle("file-above", event.type === "dragover");
    const control = closest(event.target, ".truth-file") ? "truth-file" : "file";
    if (event.type === "drop") sendFile(control, [...event.dataTransfer.files]);
  }

  addEventListener("click", stopOutdatedDownload, { signal, capture: true });
  addEventListener("click", onClick, { signal });
  addEventListener("choose", onChoose, { signal });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal });
  }
  return input;
}

/** @param {import("../host/shell/own-data.js").Work} work */
function inWords({ name, share, isSending }) {
  if (isSending) return `Sending ${name}…`;
  if (share === null) return `${name} is waiting. The server is reading other visitors' files…`;
  return `${share < 1 ? "Reading" : "Evaluating"} ${name}…`;
}

/** @type {Build<Outcome>} */
export default function build(root, first, { signal }) {
  const [words, bar] = [el("p", { role: "status" }), el("progress", { "aria-label": "Progress" })];
  const stop = button("Stop", () => change({ control: "stop" }));
  const progress = el("div", { class: "row reading" }, words, bar, stop);
  const refusal = el("p", { class: "notice refusal", role: "alert" });
  const input = listen(root, signal);
  root.append(input);
  let [outcome, scrolledTo] = [first, first];

  /** @param {HTMLElement} node @param {unknown} isShown */
  function place(node, isShown) {
    if (!isShown) node.remove();
    else if (!node.isConnected) root.append(node);
  }

  /** Once the run's elements stand, scrolls to what a change has brought. */
  function scrollToOutcome() {
    const isNewTable =
      outcome.table !== scrolledTo.table || outcome.hasTable !== scrolledTo.hasTable;
    if (outcome.hasMatrix && outcome.change !== scrolledTo.change) {
      document.querySelector(".st-key-pasted")?.scrollIntoView({ block: "center" });
    }
    scrolledTo = outcome;
    if (!isNewTable) return;
    document.querySelector(".inputs")?.removeAttribute("open");
    // Streamlit replaces the box when it is folded away. The cells stay, to be corrected.
    if (pasted.length < LONGEST_KEPT) cellsBox()?.replaceChildren(pasted);
    const heading = document.querySelector(".read");
    heading?.scrollIntoView({ block: "nearest" });
    // The control that had the focus is gone.
    focusHeading(heading ?? document);
  }

  function draw() {
    const { work, failure, isPending, heldLink } = ownData;
    place(progress, work);
    if (work) {
      write(words, inWords(work) + (heldLink ? " The next page opens when it is ready." : ""));
      // The rest is the evaluating, which cannot tell how far it is.
      bar.value = (work.isSending ? 1 : 0.8) * (work.share ?? 0);
    }
    const reason = failure || (isPending ? "" : outcome.refusal);
    const isNew = reason && !refusal.isConnected;
    write(refusal, reason + (outcome.kept ? ` You still have ${outcome.kept}.` : ""));
    place(refusal, reason);
    if (isNew) refusal.scrollIntoView({ block: "nearest" });
    if (!isPending) requestAnimationFrame(scrollToOutcome);
  }

  /** @param {Outcome} next */
  function update(next) {
    outcome = next;
    ownData.number = Math.max(ownData.number, next.change);
    draw();
  }
  ownDataChanges.addEventListener("progress", draw, { signal });
  update(first);
  return { update };
}
