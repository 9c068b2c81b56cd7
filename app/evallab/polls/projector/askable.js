// What the view on the screen can ask the room, the likeliest first.

import { here } from "../../host/bridge/address.js";
import { covered } from "../../host/shell/cover.js";
import { linkedNotation } from "../../host/shell/notation.js";
import { isLaidOut, isOnScreen } from "../../host/shell/screen.js";
import { currentStep } from "../../tours/tour.js";
import { CELLS, names } from "../../widgets/core/definitions.js";
import { stripContents } from "../../widgets/strip/strip.js";

/**
 * @typedef {object} Askable
 * @property {string} title
 * @property {Record<string, any>} request See polls/questions.py.
 * @property {string} [name] What a tour's step calls it in `ask`.
 * @property {string[]} [covers] Covered until the reveal.
 * @property {Element} [node]
 */

const LETTERS = ["A", "B", "C", "D"];
const EVERY_NTH_STOP = 5;
const LONGEST_NAME = 200;

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(selector)].filter(isLaidOut);

/** Whether `only=` hides it. @param {Element} node */
const isLeftOut = (node) => document.documentElement.hasAttribute("data-only") && !isLaidOut(node);

/** The counts that stand nearest. The server uses them only if they give the covered value. @param {Element} node */
function matrixNear(node) {
  let scope = node.parentElement;
  while (scope && !scope.querySelector("[data-cell], [data-count]")) scope = scope.parentElement;
  let isShown = true;
  const counts = CELLS.flatMap((cell) => {
    const places = [`[data-cell="${cell}"]`, `[data-count="${cell}"]`].flatMap(
      (selector) => scope?.querySelector(selector) ?? [],
    );
    const [place] = places;
    if (place && places.every(isLeftOut)) isShown = false;
    const text = place instanceof HTMLInputElement ? place.value : place?.textContent;
    const digits = text?.replace(/[\s,]/g, "") ?? "";
    return /^\d{1,9}$/.test(digits) ? [[cell, Number(digits)]] : [];
  });
  const matrix = Object.fromEntries(counts);
  if (!["tp", "fp", "fn"].every((cell) => cell in matrix)) return null;
  const table = /** @type {HTMLElement | null | undefined} */ (scope?.querySelector(".matrix"));
  const [positive, negative] = [table?.dataset.positive, table?.dataset.negative].map((name) =>
    name?.slice(0, LONGEST_NAME),
  );
  return { ...matrix, positive, negative, is_shown: isShown };
}

/** The heading of the part that holds this value but not every value of its metric. @param {Element} node @param {Element[]} copies */
function headingOf(node, copies) {
  let part = node.parentElement;
  while (part && !part.querySelector("h2, h3")) part = part.parentElement;
  return copies.every((copy) => part?.contains(copy)) ? null : part?.querySelector("h2, h3");
}

/** @param {Element} node @param {Element[]} copies All that show its metric, itself too. */
function titleOf(node, copies) {
  const key = node.getAttribute("data-metric") ?? "";
  const own = node.closest(".metric")?.querySelector(".name")?.textContent.trim();
  const name = own || names[key] || key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");
  const row = copies.length > 1 && node.closest("tr")?.firstElementChild;
  const whose = [headingOf(node, copies), row].flatMap((one) =>
    one ? one.textContent.trim() : [],
  );
  return { name, whose: whose.join(", ").slice(0, LONGEST_NAME / 2) };
}

/** @returns {Askable[]} */
function metrics(isSeen = isOnScreen) {
  const nodes = all("[data-metric]").filter(isSeen);
  const asked = [currentStep()?.ask, ...covered()];
  const below = all("[data-metric]").filter(
    (node) => !nodes.includes(node) && asked.includes(node.getAttribute("data-metric") ?? ""),
  );
  const link = here().searchParams;
  return [...nodes, ...below].map((node, _, each) => {
    const metric = node.getAttribute("data-metric") ?? "";
    const copies = each.filter((one) => one.getAttribute("data-metric") === metric);
    const { name, whose } = titleOf(node, copies);
    const title = whose ? `${name}, ${whose}` : name;
    const request = {
      kind: "metric",
      metric,
      name,
      whose,
      value: node.textContent.trim(),
      // A table's row or a headline is of another matrix, which may agree with this one by chance.
      matrix: node.closest("td, .headline") ? null : matrixNear(node),
      ...(metric === "f_beta" && { beta: Number(link.get("beta")) || 1 }),
      ...(metric === "probability" && {
        event: link.get("event") ?? undefined,
        given: link.get("given") ?? undefined,
      }),
    };
    return { title, name: metric, covers: [metric], request };
  });
}

/** @returns {Askable[]} */
function points() {
  const matrices = all(".matrix:has([data-cell=tp])").map(matrixNear);
  const [matrix] = matrices;
  if (matrices.length !== 1 || !matrix || !("tn" in matrix)) return [];
  const [title, request] = ["The point in ROC space", { kind: "point", matrix }];
  return [{ title, name: "roc_point", covers: ["fpr", "recall"], request }];
}

/** Small enough for 300 phones, and without the items' texts. @param {import("../../widgets/strip/sweep.js").SweepTable} table */
function lightSweep(table) {
  const { sign, positives, negatives, ticks, items, histogram, stops: every } = table.data;
  const stops = every.filter(
    (stop, i) => i % EVERY_NTH_STOP === 0 || i === every.length - 1 || ticks.includes(stop),
  );
  const atStops = stops.map((stop) => table.row(stop));
  const [tp, fp] = [atStops.map((row) => row?.tp), atStops.map((row) => row?.fp)];
  return {
    ...{ sign, positives, negatives, ticks, stops, histogram },
    complete: Boolean(items),
    rows: items ? table.data.rows : { t: stops, tp, fp },
    items: items && { scores: items.scores, positive: items.positive },
  };
}

/** @returns {Askable[]} */
function thresholds(isSeen = isOnScreen) {
  const strips = all(".strip").filter((node) => isSeen(node) && !node.closest(".poll"));
  const contents = strips[0] && stripContents.get(strips[0]);
  if (!contents) return [];
  const { table, classes } = contents;
  const sweep = lightSweep(table);
  // In the middle, so that the lecturer's own line sways nobody.
  const start = table.shown(sweep.stops[(sweep.stops.length - 1) >> 1]);
  const request = { kind: "threshold", classes, start, sweep };
  return [{ title: "Where to put the threshold", name: "threshold", request }];
}

/** The question that has the focus, then those on the screen. @returns {Askable[]} */
function sheetQuestions() {
  /** @param {Element} node */
  const rank = (node) => (isOnScreen(node) ? Number(!node.matches(":focus-within")) : 2);
  return all("[data-askable]")
    .sort((a, b) => rank(a) - rank(b))
    .map((node) => {
      const { title, ...question } = JSON.parse(node.getAttribute("data-askable") ?? "");
      return { title, node, name: question.question, request: { kind: "sheet", ...question } };
    });
}

/** @type {Record<string, (isSeen: typeof isOnScreen) => Askable[]>} */
const FINDERS = { metric: metrics, point: points, threshold: thresholds, sheet: sheetQuestions };

/**
 * Whether the view, scrolled anywhere, still has the numbers that were asked about.
 * @param {Askable} asked
 * @param {boolean} byMatrix False where the matrix was not used, as for an AUC.
 */
export function isStillShown({ request }, byMatrix) {
  const ignored = ["whose", "notation", "caption", ...(byMatrix ? [] : ["matrix"])];
  /** @param {Askable["request"]} one */
  const numbers = (one) =>
    JSON.stringify(Object.entries(one).filter(([k, v]) => v !== undefined && !ignored.includes(k)));
  const now = FINDERS[request.kind]?.(isLaidOut);
  return !now || now.some((one) => numbers(one.request) === numbers(request));
}

/** @returns {Askable[]} */
export function askable() {
  const step = currentStep();
  const options = step?.options.length ? step.options : null;
  const request = { kind: "choice", options: options ?? LETTERS, right: step?.right };
  const choice = { title: options ? "The options of this step" : "A, B, C or D", request };
  const shown = metrics();
  const hidden = covered().flatMap((key) => shown.filter(({ name }) => name === key));
  const others = [...hidden, ...sheetQuestions(), ...thresholds(), choice, ...points(), ...shown];
  const own = others.filter((one) =>
    options ? one === choice : "name" in one && one.name === step?.ask,
  );
  const common = { notation: linkedNotation().key, caption: step?.caption };
  // Under a step that is text alone lies a view that nobody sees.
  const offered = step?.alone ? [choice] : [...own.slice(0, 1), ...others];
  return [...new Set(offered)].map((one) => ({
    ...one,
    request: { ...one.request, ...common },
  }));
}
