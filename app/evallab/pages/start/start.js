// The way into the course, and a line to drag, in words that need no lesson.

import { nextLesson } from "../../course/progress.js";
import { href, pageAt } from "../../host/bridge/address.js";
import { rates } from "../../widgets/core/definitions.js";
import { box, el, fill } from "../../widgets/core/dom.js";
import { rateText } from "../../widgets/core/statistics.js";
import { strip } from "../../widgets/strip/strip.js";
import { SweepTable } from "../../widgets/strip/sweep.js";
import { messages } from "./messages.js";

/** @param {Course.Entry[]} lessons */
function courseButton(lessons) {
  const { label, link } = nextLesson(lessons);
  const about = `${lessons.length} short lessons. You only need to know fractions.`;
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
  const name = el("span", { class: "note" }, `${key} `, value);
  return el("p", {}, el("b", { "data-covers": key }, words), name);
}

/** @param {Counts} counts */
function inSpamFolder({ tp, fp }) {
  if (tp + fp === 0) return "The spam folder is empty.";
  return `In the spam folder, ${tp} of ${tp + fp} ${tp === 1 ? "is" : "are"} really spam.`;
}

/** @type {Build<{t: number, lessons: Course.Entry[]}, {sweep: SweepData}>} */
export default function build(root, { t: threshold, lessons }, { bulk, remember }) {
  const table = new SweepTable(bulk.sweep);
  const { positives, negatives } = bulk.sweep;
  const shares = box("shares");
  const onward = el("a", { class: "button" }, "Drag the threshold, and see more");
  const sheets = el("a", { class: "button", href: href("worksheets") }, "Practise with worksheets");
  const drawn = messages(/** @type {Items} */ (bulk.sweep.items));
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
    drawn.show(threshold);
    const found = `The filter finds ${counts.tp} of the ${positives} spam messages.`;
    fill(shares, share("recall", counts, found), share("precision", counts, inSpamFolder(counts)));
    onward.href = href("threshold", { data: "inbox", t: threshold });
  }
  items.element.querySelector(".line")?.before(drawn.axis);
  show(threshold);

  const story =
    `A filter gives ${positives + negatives} messages a score. A high score means “probably spam”. ` +
    "The line is the threshold. Every message to its right is marked as spam. ";
  const intro = el("p", {}, story, el("b", {}, "Drag the line."));
  root.append(
    ...unknownPage(),
    courseButton(lessons),
    box("try-it", intro, items.element, drawn.folders, shares),
    box("row", onward, sheets),
  );
  return {};
}
