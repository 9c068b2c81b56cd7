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
            "With test A, drag the prevalence from 50% down to 1%. The test has not changed, so "
            "why are most positive results now wrong?",
            "base-rates?test=A&prevalence=0.5",
            f"Precision falls from {decimal(even.precision)} to {decimal(rare.precision)}. The "
            f"test still flags only {float(rare.fpr):.1%} of the people without antibodies, but "
            f"there are now {rare.negatives // rare.positives} of them for each person with, so "
            "their false alarms outnumber the hits.",
        ),
        Prompt(
            "At 1%, raise test A's recall (sensitivity) to 1. Then choose A again and raise its "
            "specificity to 0.995. Which helps precision more?",
            "base-rates?test=A&prevalence=0.01&at=working",
            f"Specificity. From {decimal(rare.precision)}, perfect sensitivity lifts precision "
            f"only to {decimal(sensitive.precision)}, and the better specificity lifts it to "
            f"{decimal(specific.precision)}. When the condition is rare there are few hits to "
            "gain, and many false alarms to lose.",
        ),
        Prompt(
            "A reviewer checks all that test B flags, and nothing else. Could the reviewer tell "
            f"that it misses {float(b.fnr):.0%} of the cases?",
            "base-rates?test=B&prevalence=0.2&reviewer=1",
            "No. Nearly all that the reviewer sees is right, and the misses are among the people "
            f"whom nobody checks. To find that recall is only {decimal(b.recall)}, someone must "
            "also check a random sample of those who were not flagged.",
        ),
    )
