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
from evallab.pages.baselines.bounds import chance_of_matching, lowest_resampled
from evallab.pages.baselines.comparison import Comparison
from evallab.widgets.core.payload import cache_per_object

_TRIES = 2000
# One side of the usual two-sided significance level.
_RARE = LEVEL / 2
_ROUNDING_ERROR = 1e-12
# Shuffles or resamples are skipped if each has less than this chance of being counted.
_NEGLIGIBLE = 1e-12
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
    lowest = lowest_resampled(comparison.systems[system].matrix, key, _NEGLIGIBLE)
    if lowest - float(best) > _ROUNDING_ERROR:
        return 0
    own, *always_positive = _resampled(comparison, system).values_of_each(key)
    leads = own - (always_positive[0] if key in _OF_THE_POSITIVE_CLASS else float(best))
    defined = leads[~np.isnan(leads)]
    return float(np.mean(defined < _ROUNDING_ERROR)) if len(defined) else 1


def _matched_by_shuffling(comparison: Comparison, system: int, key: str) -> float:
    # With two classes and the totals fixed, all the metrics rise and fall together.
    key = key if comparison.positive is None else "accuracy"
    matrix = comparison.systems[system].matrix
    if chance_of_matching(matrix, key) < _NEGLIGIBLE:
        return 0
    own = float(getattr(matrix, key))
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
            f"Items where only this system is correct: {pairing.only_first:,}. Items where only "
            f"the majority class is correct: {pairing.only_second:,}. McNemar's exact test: {p}."
        )
        return Verdict(Outcome.BEATS if pairing.p_value < LEVEL else Outcome.LUCK, evidence)
    lost = _leads_lost(comparison, system, key, best)
    matched = _matched_by_shuffling(comparison, system, key)
    evidence = (
        f"We resampled the test set. The system was not ahead in {_how_many(lost)} resamples. "
        "We also shuffled its predictions among the items. The result was at least as good in "
        f"{_how_many(matched)} tries. To beat guessing, both counts must be below "
        f"{round(_RARE * _TRIES)}. That is {_RARE:.1%}, or half of the usual {LEVEL:.0%}, because "
        "chance can put a system ahead or behind."
    )
    return Verdict(Outcome.BEATS if max(lost, matched) < _RARE else Outcome.LUCK, evidence)


@cache_per_object
def verdict(comparison: Comparison, system: int, key: str) -> Verdict:
    """Says whether the system at this position beats the best guesser on this metric."""
    best, value = comparison.best_guess(key), comparison.system_scores(key)[system]
    if best is None or not isinstance(value, Ratio):
        return Verdict(Outcome.UNDEFINED, "An undefined value cannot be compared with a number.")
    if value > best and comparison.no_test:
        return Verdict(Outcome.UNTESTED, f"There is no test, because {comparison.no_test.reason}.")
    if value > best:
        return _tested(comparison, system, key, best)
    place = "equal to" if value == best else "below"
    found = f"It is {place} the best guesser's {decimal(best)}, so no test is needed."
    return Verdict(Outcome.NO_LEAD, found)
