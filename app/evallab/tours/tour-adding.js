// "Add this view to my tour": in Share, and on every page while a tour is being built.

import { address, here, href, route, withChanges } from "../host/bridge/address.js";
import { openDialog } from "../host/shell/dialog.js";
import { linkForOthers, viewActions } from "../host/shell/share.js";
import { storage, trouble } from "../host/shell/storage.js";
import { button } from "../widgets/controls/controls.js";
import { el, fill } from "../widgets/core/dom.js";
import { changeTour, LONGEST_CAPTION, MOST_STEPS, tourDraft } from "./tour-draft.js";

export const ADD_VIEW = "Add this view to my tour";

function addThisView() {
  const link = route() + withChanges({ try: null, draft: null }, linkForOthers()).search;
  const isFull = (tourDraft()?.step.length ?? 0) >= MOST_STEPS;
  const caption = el("input", { type: "text", maxlength: LONGEST_CAPTION, autocomplete: "off" });
  const onsubmit = () => {
    const step = [...(tourDraft()?.step ?? []), { link, caption: caption.value }];
    changeTour({ step, collecting: true });
  };
  const cautions = [
    isFull && `A tour may have ${MOST_STEPS} steps. Yours is full.`,
    here().searchParams.get("data") === "yours" && "Your data is not included in the step.",
    trouble() && "This browser's storage is full or blocked: the tour lasts only until you reload.",
  ];
  const form = el(
    "form",
    { method: "dialog", class: "stack", onsubmit },
    el("h2", {}, ADD_VIEW),
    el("label", {}, "A question for the room", caption),
    cautions.filter(Boolean).map((text) => el("p", { class: "notice" }, text)),
    el(
      "div",
      { class: "row" },
      el("button", { class: "button primary", disabled: isFull }, "Add the step"),
      button("Cancel", () => dialog.close()),
    ),
  );
  const dialog = openDialog("tour-adding", ADD_VIEW, form);
}

export function enableTourAdding() {
  viewActions.push([ADD_VIEW, addThisView]);
  const bar = el("aside", { class: "lab tour-collector", "aria-label": "Your tour" });
  const hide = button("×", () => changeTour({ collecting: false }), "quiet");
  hide.ariaLabel = "Stop adding views";
  const [add, count] = [button(ADD_VIEW, addThisView, "primary"), el("a")];
  function draw() {
    const draft = tourDraft();
    const isWanted = draft?.collecting && route() !== "teach";
    if (!draft || !isWanted) return bar.remove();
    count.href = href("teach", { at: "tour", present: null });
    fill(count, `${draft.step.length} step${draft.step.length === 1 ? "" : "s"}`);
    if (!bar.isConnected) document.body.append(bar);
  }
  fill(bar, add, el("span", { "aria-live": "polite" }, count), hide);
  storage.addEventListener("change", draw);
  address.addEventListener("navigate", draw);
  draw();
}
