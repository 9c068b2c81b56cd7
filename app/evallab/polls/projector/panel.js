// The poll on the projector: beside the view while the room answers, over it for the reveal.

import { isRefusal } from "../../api/client.js";
import { address, here, loadType, presenting, route } from "../../host/bridge/address.js";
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
  "Start a new room? This room will end. Students must then join again with a new code. " +
  "You can still download its results, under “Poll results” in the menu.";

const panel = el("aside", { class: "lab poll", "aria-label": "Poll", tabindex: -1, hidden: true });
const count = el("b", { "data-poll-count": true });
const problem = el("p", { class: "notice problem", role: "alert" });
const full = el("p", { class: "notice problem", role: "alert", "data-poll-full": true });
const changed = el(
  "p",
  { class: "notice", "data-poll-changed": true, hidden: true },
  "The view has changed. The poll is still about the earlier numbers. ",
  button("Ask about the new numbers", () => openAfresh(asked), "quiet"),
);

/** @type {Poll.Poll | null} */
let poll = null;
let version = "";
/** What the view could ask when the poll was opened, and which of it was. */
let [offered, asked] = [/** @type {Askable[]} */ ([]), 0];
/** @type {ReturnType<typeof joining> | undefined} */
let joinInfo;
let isBusy = false;
/** Counts what the presenter does, so that a reply from before it is not shown after it. */
let actionCount = 0;
let isAway = false;
/** The view on which the poll was asked, or "" once it is dismissed. */
let askedOn = "";

/** Names the page, sheet or tour's step, whatever its numbers. */
const view = () =>
  JSON.stringify([route(), ...["tour", "step", "sheet"].map((n) => here().searchParams.get(n))]);
const isOnAskedView = () => presenting() && view() === askedOn;

function compareWithView() {
  if (!poll || !offered[asked] || !isBuilt()) return;
  changed.hidden = isStillShown(offered[asked], poll.question.tables.length > 0);
}

/** @param {string} state "" hides the panel. */
function showAs(state) {
  panel.hidden = !state;
  if (state) document.documentElement.dataset.poll = state;
  else delete document.documentElement.dataset.poll;
}

/** @param {unknown} error */
function showError(error) {
  isAway = !isRefusal(error) || error.status >= 500;
  write(problem, isRefusal(error) ? error.message : rooms.AWAY);
}

/** Runs one at a time, or a bouncing clicker would reveal what it had just asked. @param {() => Promise<import("./room.js").Reply | void>} action */
async function runAction(action) {
  if (isBusy) return;
  isBusy = true;
  panel.ariaBusy = "true";
  actionCount++;
  try {
    const reply = await action();
    write(problem, "");
    if (reply) await receive(reply);
  } catch (error) {
    showError(error);
    draw();
  }
  isBusy = false;
  panel.ariaBusy = "false";
}

/** @param {import("./room.js").Reply} reply */
async function receive(reply) {
  // The question has not reached the server, and this is the poll before it.
  if (!poll && (reply.poll?.id ?? 0) <= (room()?.showing?.after ?? 0)) return;
  write(count, reply.answered);
  write(full, reply.full);
  if (reply.poll === undefined) return;
  [poll, version] = [reply.poll, reply.version];
  keep({ lastPoll: poll?.id });
  const code = room()?.code ?? "";
  if (joinInfo?.code !== code || !(await joinInfo.loaded)) joinInfo = joining(code);
  await joinInfo.loaded;
  if (!poll || !isOnAskedView()) return dismiss();
  const keys = offered[asked]?.covers ?? [];
  const others = covered().filter((key) => !keys.includes(key));
  if (poll.state === "revealed") cover(others);
  else cover([...new Set([...covered(), ...keys])]);
  compareWithView();
  draw();
  // The view has shrunk to make room, which moves what was scrolled to.
  offered[asked]?.node?.scrollIntoView({ block: "center" });
}

/** @param {Askable} one */
const withoutNode = (one) => one && { ...one, node: undefined };

/** Opens a poll. If that fails, a poll that is showing stays. @param {Askable[]} choices @param {number} position */
const open = (choices, position, inNewRoom = false) =>
  runAction(async () => {
    askedOn = view();
    if (!poll) [offered, asked] = [choices, position];
    const reply = await rooms.open(askedOn, withoutNode(choices[position]), inNewRoom);
    [offered, asked] = [choices, position];
    return reply;
  });

/** Opens this poll again with the numbers that the view has now. @param {number} position */
function openAfresh(position) {
  const now = askable();
  /** Two values may have one title, and then their order tells them apart. @param {Askable[]} list */
  const withSameTitle = (list) => list.filter(({ title }) => title === offered[position].title);
  const same = withSameTitle(now)[withSameTitle(offered).indexOf(offered[position])];
  open(now, Math.max(0, now.indexOf(same)));
}

/** Shows the room's last poll as it stands. @param {Askable} [question] */
async function resume(question) {
  await runAction(() => {
    [offered, asked, askedOn] = [question ? [question] : [], 0, view()];
    return rooms.status("");
  });
  await whenBuilt();
  if (!poll || !question || offered.length > 1) return;
  offered.push(...askable().filter(({ title }) => title !== question.title));
  draw();
}

/** @param {"close" | "reveal" | "again"} to */
const move = (to) => runAction(async () => (poll ? rooms.move(poll.id, to) : undefined));

function dismiss() {
  // The next question closes it too, so a server that is away need not hold the lecture up.
  if (poll?.state === "open") rooms.move(poll.id, "close").catch(() => {});
  const node = offered[asked]?.node;
  [poll, version, offered, askedOn] = [null, "", [], ""];
  actionCount++;
  if (room()) keep({ showing: null });
  changed.hidden = true;
  write(problem, "");
  showAs("");
  noteShown();
  node?.scrollIntoView({ block: "center" });
}

const newRoom = () => !isBusy && confirm(NEW_ROOM) && open(offered, asked, true);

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
    joinInfo?.element,
    el("p", { class: "count", role: "status" }, count, isOpen ? " answered" : " answered. Closed."),
    full,
    problem,
    el(
      "div",
      { class: "row" },
      button("Reveal", () => move("reveal"), "primary"),
      button("Discuss and vote again", () => move("again")),
      close,
      !isOpen && button("Done", dismiss),
    ),
    el("div", { class: "row small" }, menu(), extras()),
  ];
}

const extras = () =>
  room()
    ? [
        button("Download results (CSV)", () => rooms.download().catch(showError), "quiet"),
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
    button("Done", dismiss, "primary"),
    button("Discuss and vote again", () => move("again")),
    extras()[0],
  ),
];

const failed = () => [
  el("h2", {}, "The poll could not be opened"),
  problem,
  el("div", { class: "row" }, button("Done", dismiss, "primary"), menu(), extras()),
];

function draw() {
  const parts = poll?.state === "revealed" ? revealed : voting;
  showAs(isOnAskedView() ? (poll?.state ?? "failed") : "");
  fill(panel, ...(poll ? parts(poll) : failed()));
  if (poll) {
    const showing = { view: askedOn, asked: withoutNode(offered[asked]), after: poll.id - 1 };
    keep({ showing: { ...showing, isRevealed: poll.state === "revealed" } });
  }
  noteShown();
  // Out of any field, in which the clicker's keys would type.
  panel.focus({ preventScroll: true });
}

async function refresh() {
  const before = actionCount;
  if ((poll || (askedOn && room()?.showing)) && !isBusy) {
    compareWithView();
    try {
      const reply = await rooms.status(version);
      if (before === actionCount) await receive(reply);
      if (poll && isAway && before === actionCount) {
        write(problem, "");
        isAway = false;
      }
    } catch (error) {
      if (poll && before === actionCount) showError(error);
    }
  }
  setTimeout(refresh, PAUSE_MS);
}

/** @param {Element} [question] A worksheet's; otherwise whatever the view asks first. */
export async function ask(question) {
  if (isBusy) return;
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
  dismiss();
  resume();
}

export const list = () => listResults(presenting() && panel.hidden && showLast);

onClicker((press) => {
  if (panel.hidden) return isBusy;
  const isRevealed = poll?.state === "revealed";
  if (!poll) dismiss();
  else if (press === "blank" || (press === "back" && isRevealed)) move("again");
  else if (press === "on" && !isRevealed) move("reveal");
  else dismiss();
  return true;
});

ignoreDoublePresses(panel);
document.body.append(panel);
address.addEventListener("change", () => isOnAskedView() || !askedOn || dismiss());
const left = room()?.showing;
// Another class may open the same view, and should not start with the answer.
const isWanted = !left?.isRevealed || loadType === "reload";
if (presenting() && left?.view === view() && rooms.inLecture() && isWanted) resume(left.asked);
refresh();
