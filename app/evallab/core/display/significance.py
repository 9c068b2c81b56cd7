"""A paired test's result, and its verdict in plain words."""

import math
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from evalcore import Undefined
from evallab.core.display.notation import decimal

LEVEL = 0.05
_SMALLEST_P_WRITTEN = 0.001


class Method(StrEnum):
    MCNEMAR = "McNemar's exact test"
    DELONG = "DeLong's paired test"
    WIDENED_DELONG = "DeLong's paired test, widened"
    FOLDS = "Corrected resampled t-test"
    RUNS = "Banerjee's test over runs and items"


_NO_NEW_ITEMS = (
    "Repeats add no new items. So p is never lower than for one repeat with average results."
)
ABOUT_METHODS = {
    Method.WIDENED_DELONG: "If the smaller class has few items for such AUCs, the test is "
    "widened. This makes p larger than in DeLong's plain test.",
    Method.FOLDS: f"The test compares the two systems in each fold. {_NO_NEW_ITEMS}",
    Method.RUNS: f"The test includes chance in both the runs and the items. {_NO_NEW_ITEMS}",
}


@dataclass(frozen=True)
class PairedTest:
    a: str
    b: str
    # In accuracy or in AUC: a's minus b's.
    difference: float
    p_value: float | Undefined
    method: Method
    # For McNemar's test, the items that a alone gets right, and b alone.
    only_right: tuple[int, int] | None = None
    # Holm's, where this is one of several tests of its kind, and how many of them have a p.
    adjusted: float | Undefined | None = None
    among: int = 1

    @property
    def deciding_p(self) -> float | Undefined:
        return self.p_value if self.adjusted is None else self.adjusted

    @property
    def order(self) -> tuple[str, str]:
        """The system that is ahead, then the other."""
        return (self.a, self.b) if self.difference > 0 else (self.b, self.a)

    @property
    def winner(self) -> str | None:
        return self.order[0] if self.difference and float(self.deciding_p) < LEVEL else None


class Verdict(NamedTuple):
    headline: str
    words: str


def written_p(p: float) -> tuple[str, str]:
    """As a decimal and as a percentage, with the digits to show which side of the bar it is on."""
    if p < _SMALLEST_P_WRITTEN:
        return f"< {_SMALLEST_P_WRITTEN}", f"fewer than {_SMALLEST_P_WRITTEN:.1%}"
    places = next(n for n in count(3) if p == LEVEL or decimal(p, n) != decimal(LEVEL, n))
    return f"= {decimal(p, places)}", f"about {decimal(Fraction(str(p)) * 100, places - 2)}%"


def p_alone(p: float) -> str:
    """For a table's cell or a bar: "0.031", or "< 0.001"."""
    return written_p(p)[0].removeprefix("= ")


def _coin_tosses(test: PairedTest, fewer: int, more: int, how_often: str) -> str:
    (ahead, behind), tosses = test.order, f"{fewer + more:,} toss{'es' * (fewer + more > 1)}"
    split = (
        f"With {tosses}, no result is more even than {more:,} to {fewer:,}. So p is 1."
        if more - fewer == 1
        else f"With {tosses}, a fair coin gives a result at least this uneven in {how_often} of "
        "all tries."
    )
    return (
        f"On {more:,} item{'s' * (more > 1)}, only “{ahead}” is correct. On {fewer:,}, only "
        f"“{behind}” is correct. If both systems were equally accurate, each of these items would "
        f"be like a coin toss. {split}"
    )


def _lead(test: PairedTest, metric: str, how_often: str) -> str:
    (ahead, behind), gap = test.order, abs(test.difference)
    # A million items can make a gap certain that three places would write as 0.000.
    places = max(3, -math.floor(math.log10(gap)))
    return (
        f"“{ahead}” is ahead of “{behind}” by {decimal(gap, places)} in {metric}, calculated "
        f"before rounding. Suppose that the true gap is 0. Then {how_often} of test sets of this "
        "size would show a gap at least this large, in either direction."
    )


def in_words(test: PairedTest, metric: str) -> Verdict:
    """`metric` is "accuracy" or "AUC"."""
    if isinstance(test.p_value, Undefined):
        return Verdict("No test is possible.", f"This is because {test.p_value.reason}.")
    if not test.difference:
        words = f"On these items, their {metric} is the same. On other items, it may differ."
        return Verdict("There is no gap to explain.", words)
    how_often, deciding = written_p(test.p_value)[1], "Here, p"
    if test.only_right:
        found = _coin_tosses(test, min(test.only_right), max(test.only_right), how_often)
    else:
        found = _lead(test, metric, how_often)
    if test.among > 1:
        deciding = "The adjusted p"
        found += (
            f" There are {test.among:,} pairs of systems, and one gap may look real by chance. "
            "So we use the adjusted p."
        )
    if test.winner:
        return Verdict(
            "It is unlikely to be luck.",
            f"{found} {deciding} is below the usual limit of {LEVEL:.0%}. This is evidence of a "
            "real gap on items like these. A real gap can still be too small to matter.",
        )
    return Verdict(
        "It could be luck.",
        f"{found} {deciding} is not below the usual limit of {LEVEL:.0%}. This does not show that "
        "the systems are equally good. These items are just not enough to decide.",
    )
