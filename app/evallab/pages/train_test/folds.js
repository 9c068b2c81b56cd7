// Step through the rounds of cross-validation: each fold is the test data once.

import { button } from "../../widgets/controls/controls.js";
import { box, el, fill, note, stack, unseen, write } from "../../widgets/core/dom.js";
import { grouped } from "../../widgets/core/numbers.js";
import { LinkState } from "../shared/link-state.js";

/**
 * @typedef {[number, number, string]} Fold Right answers, items, and the accuracy.
 * @typedef {{folds: Fold[], mean: string, range: string[]}} Rounds
 * @typedef {{depths: number[], foldCounts: number[], rounds: Record<string, Rounds>}} Bulk By "k:depth".
 * @typedef {{k: number, fold: number, fold_depth: number}} State
 */

/** One round: a strip of all the folds, and its score once it is reached. @param {Fold[]} folds @param {number} round From 1. @param {number} reached */
function strip(folds, round, reached) {
  const blocks = folds.map((_, i) =>
    el("i", { "data-share": i + 1 === round ? "test" : "training" }, i + 1 === round && "test"),
  );
  const score = round <= reached ? folds[round - 1][2] : "";
  return el(
    "li",
    { class: round > reached ? "to-come" : "", "aria-current": round === reached && "step" },
    el("span", {}, `Round ${round}`),
    el("span", { class: "blocks", "aria-hidden": "true" }, blocks),
    el("b", { "data-covers": "test_accuracy" }, score || unseen("not tested yet")),
  );
}

/** @type {Build<State, Bulk>} */
export default function build(root, data, { bulk, remember }) {
  const state = new LinkState(data, remember, show);
  const now = state.values;
  const counts = state.buttons("k", bulk.foldCounts, {
    label: "Number of folds",
    title: (k) => `${k} folds`,
    also: (k) => ({ fold: now.fold === now.k ? k : Math.min(now.fold, k) }),
  });
  const depth = state.slider("fold_depth", "Depth in every round", bulk.depths);
  const next = button(
    "Next round",
    () => state.choose({ fold: (now.fold % now.k) + 1 }),
    "primary",
  );
  const all = button("All rounds", () => state.choose({ fold: now.k }));
  const strips = el("ol", { class: "rounds", "data-part": "folds" });
  const said = el("p", { class: "round", role: "status", "data-covers": "test_accuracy" });
  const result = el("p", { class: "result", "data-covers": "test_accuracy" });

  function show() {
    const { k, fold } = now;
    const { folds, mean, range } = bulk.rounds[`${k}:${now.fold_depth}`];
    const [right, size, accuracy] = folds[fold - 1];
    write(next, fold < k ? "Next round" : "Start again");
    fill(
      strips,
      folds.map((_, i) => strip(folds, i + 1, fold)),
    );
    write(
      said,
      `Round ${fold}: a new tree learns from the ${grouped(size * (k - 1))} items outside fold ${fold}. It is tested on the ${size} items in fold ${fold}. Its accuracy is ${right}/${size} = ${accuracy}.`,
    );
    fill(
      result,
      fold < k
        ? `${grouped(size * fold)} of the ${grouped(size * k)} items have been tested so far.`
        : [
            `All ${grouped(size * k)} items have now been tested once. The accuracies go from ${range.join(" to ")}. Their mean is `,
            el("b", {}, mean),
            ".",
          ],
    );
  }

  const caveat = note(
    "If you use the mean to choose the depth, the folds become validation data. Then you need other test items for the final result.",
  );
  const steps = el("div", { class: "row", "data-part": "folds" }, next, all);
  const parts = { k: counts, fold_depth: depth.element, round: said, mean: result };
  for (const [name, node] of Object.entries(parts)) node.dataset.part = name;
  const settings = box("row settings", counts, steps);
  root.append(box("columns", stack(settings, strips), stack(said, result, depth.element, caveat)));
  show();
  return {};
}
