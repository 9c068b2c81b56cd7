// The systems' matrices: as Python counted them, or one that the visitor edits.

import { el, fill } from "../../widgets/core/dom.js";
import { classNames, matrixLink } from "./names.js";
import { results } from "./results.js";

/** @typedef {ManyClasses.Data} Data */

/** @param {HTMLElement} root @param {Data} data @param {ManyClasses.Focus} focus @param {Host} host @returns {View<Data>} */
function counted(root, data, focus, { remember }) {
  const content = (/** @type {Data} */ of) => JSON.stringify([of.classes, of.systems]);
  results(root, data, focus);
  return {
    update(reply) {
      if (content(reply) === content(data)) return;
      // The picked class may have moved, or have been typed away.
      const picked = reply.classes.indexOf(data.classes[focus.picked]);
      remember({ class: picked > 0 ? reply.classes[picked] : null });
      [data, focus.picked] = [reply, Math.max(0, picked)];
      results(root, data, focus);
    },
  };
}

/** @param {HTMLElement} root @param {Data} data @param {ManyClasses.Focus} focus @param {Host} host @returns {View<Data>} */
function edited(root, data, focus, { remember }) {
  // The visitor edits a copy, because the same message may build this view again.
  const own = structuredClone(data);
  const system = /** @type {ManyClasses.System} */ (own.systems[0]);
  const stage = el("div");
  const record = () =>
    remember({ ...matrixLink(own.classes, system.rows), class: own.classes[focus.picked] });
  /** @type {ManyClasses.Editor} */
  const editor = {
    most: data.limits.mostItems,
    onChange(gold, said, count) {
      system.rows[gold][said] = count;
      show();
      record();
    },
  };
  const names = classNames(own.classes, system.rows, data.limits, () => {
    show = results(stage, own, focus, editor);
    record();
  });
  fill(root, names, stage);
  let show = results(stage, own, focus, editor);
  return {
    update(reply) {
      // What is typed may be ahead of the reply.
      Object.assign(system, reply.systems[0], { rows: system.rows });
      show();
    },
  };
}

/** @type {Build<Data>} */
export default function build(root, data, host) {
  const focus = { picked: data.classes.indexOf(data.picked), shares: data.shares };
  root.dataset.at = "class";
  return (data.edited ? edited : counted)(root, data, focus, host);
}
