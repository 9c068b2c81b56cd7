// A control for each kind of question.

import { editControl, thresholdControl } from "./goals.js";
import { choiceControl, gridControl, numberControl, textControl } from "./plain-controls.js";
import { pointsControl } from "./points.js";

/** @param {Sheet.Question} question @param {Sheet.Paper} paper @param {AbortSignal} signal @returns {Sheet.Control} */
export function controlFor({ id, input }, paper, signal) {
  switch (input.kind) {
    case "number":
      return numberControl(id, input.label);
    case "text":
      return textControl(id);
    case "grid":
      return gridControl(id, input.table);
    case "choice":
      return choiceControl(id, input);
    case "points":
      return pointsControl(id, input, paper.rocSpace, signal);
    case "threshold":
      return thresholdControl(id, input);
    case "edit":
      return editControl(id, input);
  }
}
