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
            "Where does the ROC point end up, and why?",
            "threshold?data=handout&t=0.5",
            f"At the far left all {everything.tp} positives and all {everything.fp} negatives are "
            "flagged, so recall and FPR are both 1: the point is (1, 1). At the far right nothing "
            "is flagged, and it is (0, 0). Every ROC curve joins these two corners.",
        ),
        Prompt(
            "Move the line from 0.7 to 0.75. Does the stricter threshold raise precision?",
            "threshold?data=handout&t=0.7",
            f"No, it falls from {before.precision} = {decimal(before.precision)} to "
            f"{after.precision} = {decimal(after.precision)}. Precision falls whenever the line "
            "passes a true positive while a false alarm is still flagged.",
        ),
        Prompt(
            "Drag the dot along the ROC curve. Why does AUC stay still when recall moves?",
            "threshold?data=handout&t=0.2",
            f"AUC is {decimal(sweep.roc_auc)} wherever the line is. It is the area under the whole "
            "curve, which holds every threshold, so it depends only on the order of the scores. "
            "The line just picks one point on that curve.",
        ),
    )
