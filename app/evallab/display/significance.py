"""A p-value in plain words, the same for every test."""

from fractions import Fraction
from itertools import count
from typing import NamedTuple

from evallab.display.notation import decimal

LEVEL = 0.05
_SMALLEST_P_WRITTEN = 0.001


class Verdict(NamedTuple):
    headline: str
    # With its sign, as "= 0.031"; empty if there is no test.
    p: str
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


def verdict_on(p: float, finding: str) -> Verdict:
    """`finding` says what the gap is, and how often luck alone would give it."""
    if p < LEVEL:
        headline, meaning = (
            "Hard to put down to luck.",
            (
                f"That is below the usual bar of {LEVEL:.0%}, so it is evidence of a real lead on "
                "items like these. Whether the lead is large enough to matter is another question."
            ),
        )
    else:
        headline, meaning = (
            "It could be luck.",
            (
                f"That is not below the usual bar of {LEVEL:.0%}. It does not show that they are "
                "equally good, only that these items cannot settle it."
            ),
        )
    return Verdict(headline, written_p(p)[0], f"{finding} {meaning}")


def mcnemar_in_words(only_right: dict[str, int], p: float) -> Verdict:
    """`only_right` has, for each of the two systems, the items that it alone gets right."""
    (behind, fewer), (ahead, more) = sorted(only_right.items(), key=lambda entry: entry[1])
    if fewer == more:
        found = f"Each alone is right on {more:,}" if more else "They are right on the same items"
        words = f"{found}, so here their accuracy is the same. On other items it may not be."
        return Verdict("There is no gap to explain.", written_p(p)[0], words)
    tosses = f"{fewer + more:,} toss{'es' * (fewer + more > 1)}"
    how_often = (
        f"The most even split possible of {tosses} is {more:,} to {fewer:,}, so p is 1."
        if more - fewer == 1
        else f"A fair coin splits {tosses} at least this unevenly in {written_p(p)[1]} of tries."
    )
    return verdict_on(
        p,
        f"“{ahead}” alone is right on {more:,}, and “{behind}” alone on "
        f"{f'{fewer:,}' if fewer else 'none'}. If the two were equally accurate, each such item "
        f"would go to one of them as by the toss of a coin. {how_often}",
    )
