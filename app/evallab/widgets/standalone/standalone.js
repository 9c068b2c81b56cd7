// Hosts one widget by itself: in a shadow root of someone's page, or in a document of its own.

import { useNotation } from "../core/definitions.js";
import { box, el, fill, keepingFocus } from "../core/dom.js";

/**
 * @typedef {object} Message From data.py.
 * @property {string} name
 * @property {string} notation
 * @property {unknown} data
 * @property {{content: unknown} | null} bulk
 * @property {string} [edition] Another one means other data, and a fresh start.
 * @property {LinkChanges} [changes] Those that `data` answers.
 * @property {boolean} [isFirstRun] To a view that stands already, this says that Python forgot it.
 */

const PAUSE_MS = 150;

/** Light text means a dark page. @param {string} colour As computed, in any colour space. */
export function isLight(colour) {
  const pixel = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128;
}

export class Standalone {
  #stage = box("lab");
  element = box("standalone", this.#stage);
  /** Passes the changes on, where Python is behind the view. @type {((edition: string | undefined, changes: LinkChanges) => void) | undefined} */
  report;
  #life = new AbortController();
  /** @type {View<unknown, unknown> | undefined} */
  #view;
  /** @type {Message | undefined} */
  #message;
  /** @type {LinkChanges} */
  #changes = {};
  #reported = this.#changes;
  #pause = 0;

  /** @param {ParentNode} parent */
  constructor(parent) {
    parent.append(this.element);
    // From outside a shadow root, the page cannot tell typing from its own shortcuts.
    this.#stage.addEventListener("keydown", (event) => {
      const isTaken = event.defaultPrevented || event.target instanceof HTMLInputElement;
      if (isTaken && event.key !== "Escape") event.stopPropagation();
    });
  }

  /** @param {boolean} dark */
  setDark(dark) {
    this.element.toggleAttribute("data-dark", dark);
  }

  /** @param {Build<unknown, unknown>} build @param {Message} message */
  show(build, message) {
    const before = this.#message;
    this.#message = message;
    useNotation(message.notation);
    if (before && before.edition === message.edition && before.notation === message.notation) {
      this.#view?.update?.(message.data, message.bulk?.content);
      if (message.isFirstRun && Object.keys(this.#changes).length) {
        this.report?.(message.edition, this.#changes);
      }
    } else this.#rebuild(build, message);
    this.#greyOutUnanswered();
  }

  /** @param {Build<unknown, unknown>} build @param {Message} message */
  #rebuild(build, { name, data, bulk, changes = {} }) {
    this.stop();
    this.#life = new AbortController();
    this.#changes = this.#reported = changes;
    const root = el("div", { class: `view view-${name}` });
    keepingFocus(this.#stage, () => {
      fill(this.#stage, root);
      this.#view = build(root, data, {
        bulk: bulk?.content,
        signal: this.#life.signal,
        remember: (next) => this.#remember(next),
        withoutPython: !this.report,
      });
    });
  }

  /** @param {LinkChanges} next */
  #remember(next) {
    const isNew = Object.keys(next).some((name) => next[name] !== (this.#changes[name] ?? null));
    if (!this.report || !isNew) return;
    this.#changes = { ...this.#changes, ...next };
    this.#greyOutUnanswered();
    if (!this.#pause) this.#reportAndPause();
  }

  /** Each report runs the whole script, so a held key must not send one for every step. */
  #reportAndPause() {
    this.#pause = 0;
    if (this.#reported === this.#changes) return;
    this.#reported = this.#changes;
    this.report?.(this.#message?.edition, this.#changes);
    this.#pause = setTimeout(() => this.#reportAndPause(), PAUSE_MS);
  }

  #greyOutUnanswered() {
    const answered = this.#message?.changes ?? {};
    /** @param {string} name */
    const isUnanswered = (name) => (answered[name] ?? null) !== (this.#changes[name] ?? null);
    for (const node of this.#stage.querySelectorAll("[data-waits]")) {
      const names = node.getAttribute("data-waits")?.split(" ") ?? [];
      node.toggleAttribute("data-pending", names.some(isUnanswered));
    }
  }

  stop() {
    this.#life.abort();
    clearTimeout(this.#pause);
    this.#pause = 0;
  }
}
