// A student's work on one paper. It is always read afresh, as another tab may have changed it.

import {
  discard,
  fits,
  keep,
  keyOf,
  keysOf,
  load,
  records,
  sameAnswer,
  untouched,
} from "./records.js";

export class Work {
  /** @param {Sheet.Paper} paper @param {string} sheet @param {number} seed Where it is kept. */
  constructor(paper, sheet = paper.sheet, seed = paper.seed) {
    this.paper = paper;
    this.sheet = sheet;
    this.seed = seed;
    this.questions = paper.exercises.flatMap((exercise) => exercise.questions);
  }

  /** @param {Sheet.Question} question */
  #address({ id, fingerprint }) {
    return { sheet: this.sheet, seed: this.seed, id, fingerprint };
  }

  /** @param {Sheet.Question} question @returns {Sheet.Saved} */
  of(question) {
    const address = this.#address(question);
    const { skill, substance, number } = question;
    return { ...(load(keyOf(address)) ?? untouched(address)), skill, substance, number };
  }

  /** A record for each question, in order. */
  all() {
    return this.questions.map((question) => this.of(question));
  }

  /** Keeps what the student just did. @param {Sheet.Question} question @param {Partial<Sheet.Saved>} changes */
  change(question, changes) {
    keep([{ ...this.of(question), ...changes, aside: false, at: Date.now() }]);
  }

  /** What is kept for questions that the paper no longer has. */
  unmatched() {
    const current = new Set(this.questions.map((question) => keyOf(this.#address(question))));
    return records(this.sheet, this.seed).filter((record) => !current.has(keyOf(record)));
  }

  /** The keys of what cannot be read. */
  damaged() {
    return keysOf(this.sheet, this.seed).filter((key) => !load(key));
  }

  /** @param {Sheet.Question} question */
  #stored(question) {
    return load(keyOf(this.#address(question)));
  }

  /** Its own question if that still fits, or else one that has no answer. @param {Sheet.Saved} record */
  #questionFor(record) {
    const fitting = this.questions.filter((question) => fits(record, question));
    const own = fitting.filter(({ id }) => id === record.id);
    return [...own, ...fitting].find((question) => {
      const stored = this.#stored(question);
      // A file from before a rewording may bring an answer that is here already.
      return !stored || (own.includes(question) && sameAnswer(stored.answer, record.answer));
    });
  }

  /** After an edit to the sheet: an answer follows its question to new words or a new id, or is set aside. */
  rematch() {
    const ids = new Set(this.questions.map(({ id }) => id));
    // Those whose id is still there choose first.
    for (const record of this.unmatched().sort((a, b) => +ids.has(b.id) - +ids.has(a.id))) {
      const match = this.#questionFor(record);
      if (match) {
        keep([this.#stored(match) ?? { ...record, ...this.#address(match) }]);
        discard([keyOf(record)]);
      } else if (!record.aside) keep([{ ...record, aside: true }]);
    }
    const outdated = this.questions.filter((question) => {
      const stored = this.#stored(question);
      const { substance, number } = question;
      return stored && (stored.aside || stored.substance !== substance || stored.number !== number);
    });
    keep(outdated.map((question) => ({ ...this.of(question), aside: false })));
  }

  reset() {
    discard(keysOf(this.sheet, this.seed));
  }
}
