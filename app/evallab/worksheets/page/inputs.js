// A control for each kind of question.

import { editControl, thresholdControl } from "./goals.js";
import { choiceControl, gridControl, numberControl, textControl } from "./plain-controls.js";

/**
 * @param {string} id @param {Sheet.Input} input
 * @param {(input: Sheet.PointsInput) => Sheet.Control} pointsControl The phones' page has a lighter one.
 * @returns {Sheet.Control}
 */
export function controlFor(id, input, pointsControl) {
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
      return pointsControl(input);
    case "threshold":
      return thresholdControl(id, input);
    case "edit":
      return editControl(id, input);
  }
}
