"""Things to try, with their answers worked out."""

from fractions import Fraction
from functools import cache

from evalcore import Counts
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.base_rates.populations import population, tests_by_letter

_RARE = Fraction(1, 100)


def _test_a(
    prevalence: Fraction, recall: Fraction | None = None, specificity: Fraction | None = None
) -> Counts:
    a = tests_by_letter()["A"].counts
    measured = Fraction(a.tp, a.positives), Fraction(a.tn, a.negatives)
    return population(recall or measured[0], specificity or measured[1], prevalence)


@cache
def prompts() -> tuple[Prompt, ...]:
    even, rare = _test_a(Fraction(1, 2)), _test_a(_RARE)
    sensitive = _test_a(_RARE, recall=Fraction(1))
    specific = _test_a(_RARE, specificity=Fraction("0.995"))
    b = tests_by_letter()["B"].counts
    return (
        Prompt(
            "Drag the prevalence from 50% down to 1%. Test A does not change. Why are most "
            "positive results now wrong?",
            "base-rates?test=A&prevalence=0.5",
            f"Precision falls from {decimal(even.precision)} to {decimal(rare.precision)}. The "
            f"test is still positive for only {float(rare.fpr):.1%} of the people without "
            f"antibodies. But there are now {rare.negatives // rare.positives} of them for each "
            "person with antibodies. So there are more false alarms than hits.",
        ),
        Prompt(
            "Raise the recall to 1. Then press A again, and raise the specificity to 0.995. "
            "Which change helps precision more?",
            "base-rates?test=A&prevalence=0.01",
            f"The higher specificity helps more. Precision starts at {decimal(rare.precision)}. "
            f"A recall of 1 raises it only to {decimal(sensitive.precision)}. The higher "
            f"specificity raises it to {decimal(specific.precision)}. Few people have antibodies, "
            "so you can add only a few hits. But you can remove many false alarms.",
        ),
        Prompt(
            f"Test B misses {float(b.fnr):.0%} of the people with antibodies. A reviewer checks "
            "only the positive results. Can the reviewer see this problem?",
            "base-rates?test=B&prevalence=0.2&reviewer=1",
            "No. Nearly all the results that the reviewer sees are correct. The misses are among "
            f"the negative results, and nobody checks those. Recall is only {decimal(b.recall)}. "
            "To learn this, someone must also check a random sample of the negative results.",
        ),
    )
