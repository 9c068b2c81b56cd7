"""Whether a system's lead over the best guesser is more than luck.

A lead has to pass two tests. It must hold up on other test sets like this one. And the system must
do better than its own answers, shuffled among the items: resamples cannot tell that when a
class has only a few items.
"""

from enum import Enum
from typing import NamedTuple

import numpy as np

from evalcore import Bootstrap, ConfusionMatrix, Pairing, Ratio
from evalcore.metrics import matrix_steps
from evalcore.records import Totals
from evallab.core.cache import ARRAYS
from evallab.core.display.notation import decimal
from evallab.core.display.significance import LEVEL, written_p
from evallab.pages.baselines.comparison import Comparison
from evallab.widgets.core.payload import cache_per_object

_TRIES = 2000
# One side of the usual two-sided significance level.
_RARE = LEVEL / 2
_ROUNDING_ERROR = 1e-12
# Always positive is the best guesser by these, and its value moves with the resample.
_OF_THE_POSITIVE_CLASS = ("precision", "recall", "f1")


class Outcome(Enum):
    BEATS = "beats guessing"
    LUCK = "ahead, but it could be luck"
    UNTESTED = "ahead, but not tested"
    NO_LEAD = "does not beat guessing"
    UNDEFINED = "cannot be compared"


class Verdict(NamedTuple):
    outcome: Outcome
    # What the tests found, or why there are none.
    evidence: str


@ARRAYS.each
def _shuffled(comparison: Comparison, system: int) -> Totals:
    """The totals when the same answers go to the items in random order, many times over."""
    matrix, generator = comparison.systems[system].matrix, np.random.default_rng(0)
    gold, said = (
        np.tile(np.array(each, np.int64), (_TRIES, 1))
        for each in (matrix.gold_totals, matrix.predicted_totals)
    )
    left, right = said.copy(), np.zeros_like(gold)
    for i in np.flatnonzero(matrix.gold_totals):
        unanswered, others = gold[:, i].copy(), left.sum(axis=1)
        for j in np.flatnonzero(matrix.predicted_totals):
            others -= left[:, j]
            drawn = generator.hypergeometric(left[:, j], others, unanswered)
            left[:, j] -= drawn
            unanswered -= drawn
            if i == j:
                right[:, i] = drawn
    return Totals(*(each.astype(float) for each in (right, gold, said)))


def _paired_with_constant(matrix: ConfusionMatrix, answer: str, positive: str | None) -> Pairing:
    """Pairs the system with a guesser that always gives this answer."""
    cells = {
        (gold, said, answer): items
        for gold, row in zip(matrix.classes, matrix.rows, strict=True)
        for said, items in zip(matrix.classes, row, strict=True)
    }
    return Pairing(cells, positive)


@ARRAYS.each
def _resampled(comparison: Comparison, system: int) -> Bootstrap:
    matrix, positive = comparison.systems[system].matrix, comparison.positive
    paired = matrix if positive is None else _paired_with_constant(matrix, positive, positive)
    return Bootstrap(paired, _TRIES)


def _leads_lost(comparison: Comparison, system: int, key: str, best: Ratio) -> float:
    """Returns the share of the resamples in which the system is not ahead."""
    own, *always_positive = _resampled(comparison, system).values_of_each(key)
    leads = own - (always_positive[0] if key in _OF_THE_POSITIVE_CLASS else float(best))
    defined = leads[~np.isnan(leads)]
    return float(np.mean(defined < _ROUNDING_ERROR)) if len(defined) else 1


def _matched_by_shuffling(comparison: Comparison, system: int, key: str) -> float:
    # With two classes and the totals fixed, all the metrics rise and fall together.
    key = key if comparison.positive is None else "accuracy"
    own = float(getattr(comparison.systems[system].matrix, key))
    shuffled = matrix_steps(key).values(_shuffled(comparison, system))
    return float(np.mean(shuffled > own - _ROUNDING_ERROR))


def _how_many(share: float) -> str:
    return f"{round(share * _TRIES):,} of {_TRIES:,}"


def _tested(comparison: Comparison, system: int, key: str, best: Ratio) -> Verdict:
    if key == "accuracy":
        matrix = comparison.systems[system].matrix
        pairing = _paired_with_constant(matrix, comparison.majority, comparison.positive)
        p = f"p {written_p(pairing.p_value)[0]}".replace(" ", "\N{NO-BREAK SPACE}")
        evidence = (
            f"It alone is right on {pairing.only_first:,}, and the majority class alone on "
            f"{pairing.only_second:,}. McNemar's exact test: {p}."
        )
        return Verdict(Outcome.BEATS if pairing.p_value < LEVEL else Outcome.LUCK, evidence)
    lost = _leads_lost(comparison, system, key, best)
    matched = _matched_by_shuffling(comparison, system, key)
    evidence = (
        f"Its lead is gone in {_how_many(lost)} resamples of the test set. Its own answers, dealt "
        f"out to the items at random, do as well in {_how_many(matched)} tries. To beat guessing, "
        f"both must be below {round(_RARE * _TRIES)}, or {_RARE:.1%}: the usual bar of {LEVEL:.0%} "
        "is shared between a lucky lead and an unlucky loss."
    )
    return Verdict(Outcome.BEATS if max(lost, matched) < _RARE else Outcome.LUCK, evidence)


@cache_per_object
def verdict(comparison: Comparison, system: int, key: str) -> Verdict:
    """Says whether the system at this position beats the best guesser on this metric."""
    best, value = comparison.best_guess(key), comparison.system_scores(key)[system]
    if best is None or not isinstance(value, Ratio):
        return Verdict(Outcome.UNDEFINED, "An undefined value is neither ahead nor behind.")
    if value > best and comparison.no_test:
        return Verdict(Outcome.UNTESTED, f"There is no test, as {comparison.no_test.reason}.")
    if value > best:
        return _tested(comparison, system, key, best)
    place = "level with" if value == best else "behind"
    found = f"It is {place} the best guesser's {decimal(best)}, so there is no lead to test."
    return Verdict(Outcome.NO_LEAD, found)
