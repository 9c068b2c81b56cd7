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
            "Look up “sensitivity”, and then “purity”. Do you know them by other names?",
            "glossary?q=sensitivity",
            "Sensitivity is the medical word for recall: the share of the positives that were "
            "found. Purity is another word for precision: the share of the positive predictions "
            "that are correct.",
        ),
        Prompt(
            "A system predicts positive for every item. Find two metrics that are then perfect. "
            "Which metrics show that the system is bad?",
            f"matrix?{cells}&more=1",
            f"There are no misses. So recall is {decimal(everything.recall)}, and the false "
            f"negative rate is {decimal(everything.fnr)}. But the false positive rate is "
            f"{decimal(everything.fpr)}, the worst possible value. And precision is only the base "
            f"rate, {decimal(everything.precision)}.",
        ),
        Prompt(
            "Compare the examples of micro precision, micro recall and micro F1. Why are all "
            "three the same?",
            "glossary?q=micro",
            "Each error is a false alarm for one class and a miss for another class. So there are "
            "as many false alarms as misses. Then all three metrics equal the accuracy: "
            f"{matrix.correct} correct of {matrix.n}, or {decimal(matrix.accuracy)}.",
        ),
    )
