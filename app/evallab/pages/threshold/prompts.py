"""Things to try, with their answers worked out."""

from functools import cache

from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt


@cache
def prompts() -> tuple[Prompt, ...]:
    sweep = bundled_datasets()["handout"].scored[0].sweep
    everything, before, after = (sweep.at(threshold) for threshold in (0, 0.7, 0.75))
    return (
        Prompt(
            "Drag the line to the far left, then to the far right. "
            "Where does the point on the ROC curve go? Why?",
            "threshold?data=handout&t=0.5",
            f"At the far left, all {everything.tp} positives and all {everything.fp} negatives are "
            "predicted positive. So recall and FPR are both 1, and the point is at (1, 1). At the "
            "far right, no item is predicted positive, and the point is at (0, 0). Every ROC curve "
            "connects these two corners.",
        ),
        Prompt(
            "Move the line from 0.7 to 0.75. Does the higher threshold give a higher precision?",
            "threshold?data=handout&t=0.7",
            f"No. Precision falls from {before.precision} = {decimal(before.precision)} to "
            f"{after.precision} = {decimal(after.precision)}. The line has passed one true "
            "positive, but the false alarm is still to the right of the line.",
        ),
        Prompt(
            "Drag the point along the ROC curve. Recall changes. Why does AUC stay the same?",
            "threshold?data=handout&t=0.2",
            f"AUC is {decimal(sweep.roc_auc)} at every threshold. It is the area under the whole "
            "curve, and the curve shows all thresholds. The line only chooses one point on the "
            "curve. AUC depends only on the order of the scores.",
        ),
    )
