// The poll on the projector: beside the view while the room answers, over it for the reveal.

import { isRefusal } from "../../api/client.js";
import { address, here, presenting, route } from "../../host/bridge/address.js";
import { onClicker } from "../../host/shell/clicker.js";
import { cover, covered } from "../../host/shell/cover.js";
import { isBuilt, whenBuilt } from "../../host/shell/screen.js";
import { button, select } from "../../widgets/controls/controls.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { groupsView } from "../pictures/groups.js";
import { pictureOf } from "../pictures/pictures.js";
import { askable, isStillShown } from "./askable.js";
import { ignoreDoublePresses, noteShown } from "./double-press.js";
import { givensView } from "./givens.js";
import { joining } from "./joining.js";
import { keep, room } from "./kept-rooms.js";
import { listResults } from "./results.js";
import * as rooms from "./room.js";

/** @typedef {import("./askable.js").Askable} Askable */

const PAUSE_MS = 500;
const NEW_ROOM =
  "Start a new room? This room ends, and students must join again with a new code. " +
  "You can still download its results, under “Poll results” in the menu.";

const panel = el("aside", { class: "lab poll", "aria-label": "Poll", tabindex: -1, hidden: true });
const count = el("b", { "data-poll-count": true });
const problem = el("p", { class: "notice problem", role: "alert" });
const full = el("p", { class: "notice problem", role: "alert", "data-poll-full": true });
const changed = el(
  "p",
  { class: "notice", "data-poll-changed": true, hidden: true },
  "The view has changed. The poll is still about the earlier numbers. ",
  button("Ask about the new ones", () => openAfresh(asked), "quiet"),
);

/** @type {Poll.Poll | null} */
let poll = null;
let version = "";
/** What the view could ask when the poll was opened, and which of it was. */
let [offered, asked] = [/** @type {Askable[]} */ ([]), 0];
/** @type {ReturnType<typeof joining> | undefined} */
let way;
let acting = false;
/** Counts what the presenter does, so that a reply from before it is not shown after it. */
let acts = 0;
let isAway = false;
/** The view on which the poll was asked, or "" once it is put away. */
let home = "";

/** A page, a sheet or a tour's step, whatever its numbers. */
const view = () =>
  JSON.stringify([route(), ...["tour", "step", "sheet"].map((n) => here().searchParams.get(n))]);
const isAtHome = () => presenting() && view() === home;

function compareWithView() {
  if (!poll || !offered[asked] || !isBuilt()) return;
  changed.hidden = isStillShown(offered[asked], poll.question.tables.length > 0);
}

/** @param {string} state "" puts the panel away. */
function showAs(state) {
  panel.hidden = !state;
  if (state) document.documentElement.dataset.poll = state;
  else delete document.documentElement.dataset.poll;
}

/** @param {unknown} error */
function complain(error) {
  isAway = !isRefusal(error) || error.status >= 500;
  write(problem, isRefusal(error) ? error.message : rooms.AWAY);
}

/** One at a time, or a bouncing clicker would reveal what it had just asked. @param {() => Promise<import("./room.js").News | void>} action */
async function act(action) {
  if (acting) return;
  acting = true;
  panel.ariaBusy = "true";
  acts++;
  try {
    const news = await action();
    write(problem, "");
    if (news) await receive(news);
  } catch (error) {
    complain(error);
    draw();
  }
  acting = false;
  panel.ariaBusy = "false";
}

/** @param {import("./room.js").News} news */
async function receive(news) {
  // The question has not reached the server, and this is the poll before it.
  if (!poll && (news.poll?.id ?? 0) <= (room()?.showing?.after ?? 0)) return;
  write(count, news.answered);
  write(full, news.full);
  if (news.poll === undefined) return;
  [poll, version] = [news.poll, news.version];
  keep({ lastPoll: poll?.id });
  const code = room()?.code ?? "";
  if (way?.code !== code || !(await way.loaded)) way = joining(code);
  await way.loaded;
  if (!poll || !isAtHome()) return putAway();
  const keys = offered[asked]?.covers ?? [];
  const others = covered().filter((key) => !keys.includes(key));
  if (poll?.state === "revealed") cover(others);
  else cover([...new Set([...covered(), ...keys])]);
  compareWithView();
  draw();
  // The view has shrunk to make room, which moves what was scrolled to.
  offered[asked]?.node?.scrollIntoView({ block: "center" });
}

/** @param {Askable} one */
const withoutNode = (one) => one && { ...one, node: undefined };

/** If it fails, a poll that is showing stays. @param {Askable[]} choices @param {number} position */
const open = (choices, position, inNewRoom = false) =>
  act(async () => {
    home = view();
    if (!poll) [offered, asked] = [choices, position];
    const news = await rooms.open(home, withoutNode(choices[position]), inNewRoom);
    [offered, asked] = [choices, position];
    return news;
  });

/** Asks it of the numbers that the view has now. @param {number} position */
function openAfresh(position) {
  const now = askable();
  /** Two values may have one title, and then their order tells them apart. @param {Askable[]} list */
  const namesakes = (list) => list.filter(({ title }) => title === offered[position].title);
  const same = namesakes(now)[namesakes(offered).indexOf(offered[position])];
  open(now, Math.max(0, now.indexOf(same)));
}

/** Shows the room's last poll as it stands. @param {Askable} [question] */
async function resume(question) {
  await act(() => {
    [offered, asked, home] = [question ? [question] : [], 0, view()];
    return rooms.look("");
  });
  await whenBuilt();
  if (!poll || !question || offered.length > 1) return;
  offered.push(...askable().filter(({ title }) => title !== question.title));
  draw();
}

/** @param {"close" | "reveal" | "again"} to */
const move = (to) => act(async () => (poll ? rooms.move(poll.id, to) : undefined));

function putAway() {
  // The next question closes it too, so a server that is away need not hold the lecture up.
  if (poll?.state === "open") rooms.move(poll.id, "close").catch(() => {});
  const node = offered[asked]?.node;
  [poll, version, offered, home] = [null, "", [], ""];
  acts++;
  if (room()) keep({ showing: null });
  changed.hidden = true;
  write(problem, "");
  showAs("");
  noteShown();
  node?.scrollIntoView({ block: "center" });
}

const newRoom = () => !acting && confirm(NEW_ROOM) && open(offered, asked, true);

function menu() {
  /** @type {[string, string][]} */
  const titles = offered.map(({ title }, i) => [String(i), title]);
  return titles.length > 1 && select("Ask", titles, String(asked), (to) => openAfresh(Number(to)));
}

/** @param {Poll.Poll} now */
function voting({ question, state, round }) {
  const { prompt, input } = question;
  const isOpen = state === "open";
  // It keeps its place, or a second click on it would be one on Done.
  const close = button("Close voting", () => move("close"));
  close.disabled = !isOpen;
  return [
    round > 1 && el("p", { class: "again" }, "Discuss, and vote again"),
    el("h2", {}, prompt),
    givensView(question),
    changed,
    input.kind === "choice" &&
      el(
        "ul",
        { class: "options" },
        input.options.map((option) => el("li", {}, option)),
      ),
    way?.element,
    el("p", { class: "count", role: "status" }, count, isOpen ? " answered" : " answered. Closed."),
    full,
    problem,
    el(
      "div",
      { class: "row" },
      button("Reveal", () => move("reveal"), "primary"),
      button("Discuss and vote again", () => move("again")),
      close,
      !isOpen && button("Done", putAway),
    ),
    el("div", { class: "row small" }, menu(), extras()),
  ];
}

const extras = () =>
  room()
    ? [
        button("Download results (CSV)", () => rooms.download().catch(complain), "quiet"),
        offered.length > 0 && button("New room", newRoom, "quiet"),
      ]
    : [];

/** @param {Poll.Poll} now */
const revealed = (now) => [
  el("div", { class: "asked" }, el("h2", {}, now.question.prompt), givensView(now.question)),
  el("div", { class: "results", "data-poll-results": true }, pictureOf(now), groupsView(now)),
  problem,
  el(
    "div",
    { class: "row" },
    button("Done", putAway, "primary"),
    button("Discuss and vote again", () => move("again")),
    extras()[0],
  ),
];

const failed = () => [
  el("h2", {}, "The poll could not be opened"),
  problem,
  el("div", { class: "row" }, button("Done", putAway, "primary"), menu(), extras()),
];

function draw() {
  const parts = poll?.state === "revealed" ? revealed : voting;
  showAs(isAtHome() ? (poll?.state ?? "failed") : "");
  fill(panel, ...(poll ? parts(poll) : failed()));
  if (poll) {
    const showing = { view: home, asked: withoutNode(offered[asked]), after: poll.id - 1 };
    keep({ showing: { ...showing, isRevealed: poll.state === "revealed" } });
  }
  noteShown();
  // Out of any field, in which the clicker's keys would type.
  panel.focus({ preventScroll: true });
}

async function keepUp() {
  const before = acts;
  if ((poll || (home && room()?.showing)) && !acting) {
    compareWithView();
    try {
      const news = await rooms.look(version);
      if (before === acts) await receive(news);
      if (poll && isAway && before === acts) {
        write(problem, "");
        isAway = false;
      }
    } catch (error) {
      if (poll && before === acts) complain(error);
    }
  }
  setTimeout(keepUp, PAUSE_MS);
}

/** @param {Element} [question] A worksheet's; otherwise whatever the view asks first. */
export async function ask(question) {
  if (acting) return;
  await whenBuilt();
  const now = askable();
  const position = Math.max(
    0,
    now.findIndex(({ node }) => question && node === question),
  );
  // Asking it anew would leave its answers unrevealed.
  const isShowing =
    JSON.stringify(now[position].request) === JSON.stringify(offered[asked]?.request);
  if (!(poll && isShowing && rooms.inLecture())) open(now, position);
}

function showLast() {
  putAway();
  resume();
}

export const list = () => listResults(presenting() && panel.hidden && showLast);

onClicker((press) => {
  if (panel.hidden) return acting;
  const isRevealed = poll?.state === "revealed";
  if (!poll) putAway();
  else if (press === "blank" || (press === "back" && isRevealed)) move("again");
  else if (press === "on" && !isRevealed) move("reveal");
  else putAway();
  return true;
});

ignoreDoublePresses(panel);
document.body.append(panel);
address.addEventListener("change", () => isAtHome() || !home || putAway());
const left = room()?.showing;
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
// Another class may open the same view, and should not start with the answer.
const isWanted = !left?.isRevealed || arrival?.type === "reload";
if (presenting() && left?.view === view() && rooms.inLecture() && isWanted) resume(left.asked);
keepUp();
