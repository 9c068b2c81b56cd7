// The phones' page: joins a room by its code, and follows it from question to question.

import { el, fill, write } from "../../widgets/core/dom.js";
import { Refusal, request } from "../../widgets/poll/request.js";
import { read, save } from "../shell/storage.js";
import { ballot } from "./ballot.js";

const KEY = "evallab:voter:1";
const PAUSE_MS = 2000;
const ENDED = "This room has ended. To go on, type the new code from the screen.";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** A random number, by which this browser's answer can be changed, and how many it has sent. */
function voter(turns = 0) {
  const [kept, sent] = (read(KEY) ?? "").split(" ");
  const token = kept || crypto.getRandomValues(new Uint32Array(4)).join("-");
  const turn = (Number(sent) || 0) + turns;
  if (turns || !kept) save([[KEY, `${token} ${turn}`]]);
  return { token, turn };
}

/** @param {string} code @param {string} [problem] */
function askForCode(code, problem) {
  const field = el("input", {
    type: "text",
    name: "room",
    value: code,
    required: true,
    maxlength: 20,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const form = el(
    "form",
    { class: "stack joining" },
    el("h1", {}, "Join the room"),
    el("label", { class: "stack" }, "The code on the screen", field),
    problem && el("p", { class: "problem", role: "alert" }, problem),
    el("button", { class: "button primary" }, "Join"),
  );
  fill(main, form);
}

/** @param {string} code */
function follow(code) {
  const room = `/${code}`;
  const stage = el("div", { class: "stack" }, el("p", { class: "note" }, "Joining…"));
  const line = el("span", { class: "problem", role: "status" });
  fill(main, el("header", { class: "row note" }, `Room ${code} · anonymous`, line), stage);
  let seen = "";
  /** @type {ReturnType<typeof ballot> | undefined} */
  let current;
  let wake = () => {};

  /** @param {number} poll @param {Sheet.Answer} answer */
  function send(poll, answer) {
    const { token, turn } = voter(1);
    return request(`${room}/answer`, token, { poll, turn, answer });
  }

  /** @param {{version: string, poll: Poll.OwnPoll | null}} news */
  function show({ version, poll }) {
    seen = version;
    if (!poll) return void fill(stage, el("h1", {}, "The question will appear here."));
    if (current?.id !== poll.id) {
      current?.leave();
      current = ballot(poll, (answer) => send(poll.id, answer));
      fill(stage, current.element);
      scrollTo(0, 0);
    }
    current.show(poll);
  }

  async function keepUp() {
    for (;;) {
      try {
        const reply = await request(`${room}?seen=${seen}`, voter().token);
        if (reply.status !== 204) show(await reply.json());
        write(line, "");
      } catch (error) {
        if (error instanceof Refusal && error.status === 404) {
          current?.leave();
          return seen ? askForCode("", ENDED) : askForCode(code, error.message);
        }
        write(line, error instanceof Refusal ? error.message : "No connection. Trying again…");
      }
      await new Promise((resolve) => {
        wake = () => resolve(null);
        // Unevenly, or a hall that scanned at once would go on asking at once.
        setTimeout(() => document.hidden || resolve(null), PAUSE_MS * (0.75 + Math.random() / 2));
      });
    }
  }
  addEventListener("online", () => wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  keepUp();
}

const typed = new URLSearchParams(location.search).get("room") ?? "";
const code = typed.replace(/[\s-]/g, "").toUpperCase();
if (/^[A-Z]{1,20}$/.test(code)) follow(code);
else askForCode(typed, typed && "A code has only letters. Check it against the screen.");
