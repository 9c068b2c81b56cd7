// The phones' page: joins a room by its code, and follows it from question to question.

import { request } from "../../api/client.js";
import { read, save } from "../../host/shell/storage.js";
import { el, fill, write } from "../../widgets/core/dom.js";
import { ballot } from "./ballot.js";

const KEY = "evallab:voter:1";
const PAUSE_MS = 2000;
const ENDED = "This room has ended. To continue, type the new code from the screen.";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** Returns this browser's random token, and how many answers it has sent once `turns` are added. */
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
  const stage = el("div", { class: "stack" }, el("p", { class: "note" }, "Joining…"));
  const connection = el("span", { class: "problem", role: "status" });
  fill(main, el("header", { class: "row note" }, `Room ${code} · anonymous`, connection), stage);
  let seen = "";
  /** @type {ReturnType<typeof ballot> | undefined} */
  let current;
  let wake = () => {};

  /** @param {number} poll @param {Sheet.Answer} answer */
  function send(poll, answer) {
    const { token, turn } = voter(1);
    return request("polls/answer", { room: code, voter: token, poll, turn, answer });
  }

  /** @param {{version: string, poll: Poll.OwnPoll | null}} reply */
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

  async function keepRefreshing() {
    for (;;) {
      try {
        const body = { room: code, voter: voter().token, seen };
        const reply = await request("polls/phone", body);
        if (reply.version) show(reply);
        write(connection, "");
      } catch (error) {
        const { status, message } = /** @type {import("../../api/client.js").RequestError} */ (
          error
        );
        if (status === 404) {
          current?.leave();
          return seen ? askForCode("", ENDED) : askForCode(code, message);
        }
        write(connection, status ? message : "No connection. Trying again…");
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
  keepRefreshing();
}

const typed = new URLSearchParams(location.search).get("room") ?? "";
const code = typed.replace(/[\s-]/g, "").toUpperCase();
if (/^[A-Z]{1,20}$/.test(code)) follow(code);
else askForCode(typed, typed && "A code has only letters. Check the code on the screen.");
