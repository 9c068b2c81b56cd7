"""Whether a system's lead over the best guesser is more than luck.

A lead has to pass two tests. It must hold up on other test sets like this one. And the system must
do better than its own answers, shuffled among the items: resamples cannot tell that when a
class has only a few items.
"""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import NamedTuple

import numpy as np

from evalcore import Bootstrap, ConfusionMatrix, Pairing, Ratio
from evalcore.inputs import Floats
from evalcore.metrics import matrix_steps
from evalcore.records import Totals
from evallab.core.cache import ARRAYS
from evallab.core.display.notation import decimal
from evallab.core.display.significance import LEVEL, written_p
from evallab.pages.baselines.comparison import Comparison
from evallab.widgets.core.payload import cache_per_object

# A system that is ahead in all of the first tries is not tried further.
_FIRST_TRIES, _ALL_TRIES = 200, 2000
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


class _Losses(NamedTuple):
    """The share of the tries in which the system was not ahead."""

    share: float
    tries: int

    def __str__(self) -> str:
        return f"{round(self.share * self.tries):,} of {self.tries:,}"


def shuffled(matrix: ConfusionMatrix, tries: int) -> Totals:
    """The totals when the same answers go to the items in random order, many times over.

    The items of each class in turn draw from the answers that are left. Only the correct answers
    matter, so those that name a later class are counted together until that class has its turn.
    """
    gold, said = np.array([matrix.gold_totals, matrix.predicted_totals], np.int64)
    draw = np.random.default_rng(0).hypergeometric
    right = np.zeros((tries, len(gold)), np.int64)
    # The answers that are left, by whether they name this class, a later one or an earlier one.
    later = np.full(tries, matrix.n, np.int64)
    for i, items in enumerate(gold):
        own = draw(said[i], said[i + 1 :].sum(), later)
        later -= own
        earlier = gold[i:].sum() - own - later
        right[:, i] = draw(own, later + earlier, items)
        later -= draw(later, earlier, items - right[:, i])
    return Totals(*(each.astype(float) for each in np.broadcast_arrays(right, gold, said)))


def _paired_with_constant(matrix: ConfusionMatrix, answer: str, positive: str | None) -> Pairing:
    """Pairs the system with a guesser that always gives this answer."""
    cells = {
        (gold, said, answer): items
        for gold, row in zip(matrix.classes, matrix.rows, strict=True)
        for said, items in zip(matrix.classes, row, strict=True)
    }
    return Pairing(cells, positive)


@ARRAYS.each
def _resampled(comparison: Comparison, system: int, tries: int) -> Bootstrap:
    matrix, positive = comparison.systems[system].matrix, comparison.positive
    paired = matrix if positive is None else _paired_with_constant(matrix, positive, positive)
    return Bootstrap(paired, tries)


def _leads_over_guesser(
    comparison: Comparison, system: int, key: str, best: Ratio, tries: int
) -> Floats:
    own, *always_positive = _resampled(comparison, system, tries).values_of_each(key)
    return own - (always_positive[0] if key in _OF_THE_POSITIVE_CLASS else float(best))


def _leads_over_shuffles(comparison: Comparison, system: int, key: str, tries: int) -> Floats:
    # With two classes and the totals fixed, all the metrics rise and fall together.
    key = key if comparison.positive is None else "accuracy"
    matrix = comparison.systems[system].matrix
    values: Floats = matrix_steps(key).values(shuffled(matrix, tries))
    return float(getattr(matrix, key)) - values


def _losses(leads_in: Callable[[int], Floats]) -> _Losses:
    if np.all(leads_in(_FIRST_TRIES) >= _ROUNDING_ERROR):
        return _Losses(0, _FIRST_TRIES)
    leads = leads_in(_ALL_TRIES)
    defined = leads[~np.isnan(leads)]
    return _Losses(float(np.mean(defined < _ROUNDING_ERROR)) if len(defined) else 1, _ALL_TRIES)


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
    lost = _losses(partial(_leads_over_guesser, comparison, system, key, best))
    matched = _losses(partial(_leads_over_shuffles, comparison, system, key))
    evidence = (
        f"We resampled the test set. The system was not ahead in {lost} resamples. "
        "We also shuffled its predictions among the items. The result was at least as good in "
        f"{matched} tries. To beat guessing, both shares must be below {_RARE:.1%}. That is half "
        f"of the usual {LEVEL:.0%}, because chance can put a system ahead or behind."
    )
    is_rare = max(lost.share, matched.share) < _RARE
    return Verdict(Outcome.BEATS if is_rare else Outcome.LUCK, evidence)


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
