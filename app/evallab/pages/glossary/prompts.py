"""The glossary's Try this."""

from functools import cache

from evalcore import ConfusionMatrix, Counts
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.glossary.entries import COUNTS, LABELS


@cache
def prompts() -> tuple[Prompt, ...]:
    everything = Counts(tp=COUNTS.positives, fp=COUNTS.negatives, fn=0, tn=0)
    cells = "&".join(f"{cell}={count}" for cell, count in vars(everything).items())
    matrix = ConfusionMatrix.from_labels(*LABELS)
    return (
        Prompt(
            "Look up “sensitivity”, then “purity”. Under which names do you already know them?",
            "glossary?q=sensitivity",
            "Sensitivity is medicine's word for recall: the share of the positives that were "
            "found. Purity is precision: the share of the flagged items that are positive.",
        ),
        Prompt(
            "Find two metrics that a system makes perfect by flagging everything. Which would "
            "give it away?",
            f"matrix?{cells}&more=1",
            f"With no misses, recall is {decimal(everything.recall)} and the false negative rate "
            f"{decimal(everything.fnr)}. But the false positive rate is {decimal(everything.fpr)}, "
            f"the worst there is, and precision is only the base rate, "
            f"{decimal(everything.precision)}.",
        ),
        Prompt(
            "Compare the examples of micro precision, micro recall and micro F1. Why are all "
            "three the same?",
            "glossary?q=micro",
            "Each error is a false alarm for one class and a miss for another, so the two sums "
            f"are equal. All three are then the accuracy: {matrix.correct} right of {matrix.n}, "
            f"or {decimal(matrix.accuracy)}.",
        ),
    )
