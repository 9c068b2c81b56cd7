// The way into the course, and a line to drag, in words that need no lesson.

import { nextLesson } from "../../course/progress.js";
import { href, pageAt } from "../../host/bridge/address.js";
import { rates } from "../../widgets/core/definitions.js";
import { box, el, fill } from "../../widgets/core/dom.js";
import { rateText } from "../../widgets/core/statistics.js";
import { strip } from "../../widgets/strip/strip.js";
import { SweepTable } from "../../widgets/strip/sweep.js";

/** @param {Course.Entry[]} lessons */
function courseButton(lessons) {
  const { label, link } = nextLesson(lessons);
  const about = `${lessons.length} short lessons that assume nothing but fractions.`;
  return box(
    "row way-in",
    el("a", { class: "button primary", href: href(link) }, label),
    el("span", { class: "lead" }, about),
  );
}

/** Only the browser can tell, since a proxy may hide a part of the path from the server. */
function unknownPage() {
  const asked = location.pathname.replace(/.*\//, "");
  const message = `There is no page called “${asked.slice(0, 40)}”, so this is the start page.`;
  return asked && asked !== pageAt().address ? [el("p", { class: "notice" }, message)] : [];
}

/** A rate in plain words, and then its name. @param {string} key @param {Counts} counts @param {string} words */
function share(key, counts, words) {
  const value = el("span", { "data-metric": key }, rateText(rates[key], counts));
  const name = el("span", { class: "note" }, `That share is called ${key}: `, value);
  return el("p", {}, el("b", { "data-covers": key }, words), name);
}

/** @param {Counts} counts */
function amongFlagged({ tp, fp }) {
  if (tp + fp === 0) return "It flags nothing, so the share of spam in what it flags is 0/0.";
  return `Of the ${tp + fp} that it flags, ${tp} really ${tp === 1 ? "is" : "are"} spam.`;
}

/** @type {Build<{t: number, lessons: Course.Entry[]}, {sweep: SweepData}>} */
export default function build(root, { t: threshold, lessons }, { bulk, remember }) {
  const table = new SweepTable(bulk.sweep);
  const { positives, negatives } = bulk.sweep;
  const shares = box("columns shares");
  const onward = el("a", { class: "button" }, "Drag the threshold, with curves");
  const handout = { class: "button", href: href("worksheets", { sheet: "handout" }) };
  const items = strip(table, {
    classes: { positive: "spam", negative: "genuine" },
    onGrab: () => show.bind(null, threshold),
    onMove: show,
    onRelease: () => remember({ t: threshold }),
  });

  /** @param {number} now */
  function show(now) {
    threshold = now;
    const counts = table.counts(/** @type {SweepRow} */ (table.row(threshold)));
    items.show(threshold, counts);
    const caught = `It catches ${counts.tp} of the ${positives} spam messages.`;
    fill(shares, share("recall", counts, caught), share("precision", counts, amongFlagged(counts)));
    onward.href = href("threshold", { t: threshold });
  }
  show(threshold);

  const story =
    `Each mark is one of ${positives + negatives} messages, placed by how suspicious a filter finds it. ` +
    "The filter flags as spam all that lies right of the line, its threshold. Drag the line.";
  root.append(
    ...unknownPage(),
    courseButton(lessons),
    el("p", { class: "section" }, story),
    items.element,
    shares,
    box("row", onward, el("a", handout, "Work the handout")),
  );
  return {};
}
