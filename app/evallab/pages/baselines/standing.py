"""Whether a system's lead over the best guesser is more than luck.

A lead has to pass two tests. It must hold up on other test sets like this one. And the system must
do better than its own answers dealt out to the items at random: resamples cannot tell that when a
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
from evallab.pages.baselines.contest import Contest
from evallab.widgets.core.payload import cache_per_object

_TRIES = 2000
# One side of the usual two-sided bar.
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


class Standing(NamedTuple):
    outcome: Outcome
    # What the tests found, or why there are none.
    evidence: str


def _shuffled(matrix: ConfusionMatrix) -> Totals:
    """The totals when the same answers go to the items in random order, many times over."""
    generator = np.random.default_rng(0)
    gold, said = (
        np.tile(each, (_TRIES, 1)) for each in (matrix.gold_totals, matrix.predicted_totals)
    )
    left, right = said.copy(), np.zeros_like(gold)
    for i in np.flatnonzero(matrix.gold_totals):
        wanting, others = gold[:, i].copy(), left.sum(axis=1)
        for j in np.flatnonzero(matrix.predicted_totals):
            others -= left[:, j]
            dealt = generator.hypergeometric(left[:, j], others, wanting)
            left[:, j] -= dealt
            wanting -= dealt
            if i == j:
                right[:, i] = dealt
    return Totals(*(each.astype(float) for each in (right, gold, said)))


class _Trial:
    """One system's resamples and shuffles, which serve every metric."""

    def __init__(self, matrix: ConfusionMatrix, positive: str | None) -> None:
        self.matrix, self.positive = matrix, positive

    def beside_always(self, answer: object) -> Pairing:
        classes = self.matrix.classes
        cells = {
            (gold, said, answer): items
            for gold, row in zip(classes, self.matrix.rows, strict=True)
            for said, items in zip(classes, row, strict=True)
        }
        return Pairing(cells, self.positive)

    @ARRAYS.each
    def _resampled(self) -> Bootstrap:
        two = self.positive is not None
        return Bootstrap(self.beside_always(self.positive) if two else self.matrix, _TRIES)

    @ARRAYS.each
    def _shuffles(self) -> Totals:
        return _shuffled(self.matrix)

    def leads_lost(self, key: str, best: Ratio) -> float:
        """The share of the resamples in which the system is not ahead."""
        own, *always_positive = self._resampled().values_of_each(key)
        leads = own - (always_positive[0] if key in _OF_THE_POSITIVE_CLASS else float(best))
        defined = leads[~np.isnan(leads)]
        return float(np.mean(defined < _ROUNDING_ERROR)) if len(defined) else 1

    def matched_by_shuffling(self, key: str) -> float:
        # With two classes and the totals fixed, all the metrics rise and fall together.
        key = key if self.positive is None else "accuracy"
        own = float(getattr(self.matrix, key))
        return float(np.mean(matrix_steps(key).values(self._shuffles()) > own - _ROUNDING_ERROR))


def _how_many(share: float) -> str:
    return f"{round(share * _TRIES):,} of {_TRIES:,}"


def _tested(trial: _Trial, key: str, best: Ratio, majority: str) -> Standing:
    if key == "accuracy":
        pairing = trial.beside_always(majority)
        p = f"p {written_p(pairing.p_value)[0]}".replace(" ", "\N{NO-BREAK SPACE}")
        evidence = (
            f"It alone is right on {pairing.only_first:,}, and the majority class alone on "
            f"{pairing.only_second:,}. McNemar's exact test: {p}."
        )
        return Standing(Outcome.BEATS if pairing.p_value < LEVEL else Outcome.LUCK, evidence)
    lost, matched = trial.leads_lost(key, best), trial.matched_by_shuffling(key)
    evidence = (
        f"Its lead is gone in {_how_many(lost)} resamples of the test set. Its own answers, dealt "
        f"out to the items at random, do as well in {_how_many(matched)} tries. To beat guessing, "
        f"both must be below {round(_RARE * _TRIES)}, or {_RARE:.1%}: the usual bar of {LEVEL:.0%} "
        "is shared between a lucky lead and an unlucky loss."
    )
    return Standing(Outcome.BEATS if max(lost, matched) < _RARE else Outcome.LUCK, evidence)


@cache_per_object
def _trials(contest: Contest) -> list[_Trial]:
    return [_Trial(system.matrix, contest.positive) for system in contest.systems]


@cache_per_object
def standings(contest: Contest, key: str) -> list[Standing]:
    """One for each of the contest's systems."""
    best, majority = contest.best_guess(key), max(contest.sizes, key=contest.sizes.__getitem__)

    def standing(trial: _Trial, value: object) -> Standing:
        if best is None or not isinstance(value, Ratio):
            return Standing(Outcome.UNDEFINED, "An undefined value is neither ahead nor behind.")
        if value > best and contest.no_test:
            return Standing(Outcome.UNTESTED, f"There is no test, as {contest.no_test.reason}.")
        if value > best:
            return _tested(trial, key, best, majority)
        place = "level with" if value == best else "behind"
        found = f"It is {place} the best guesser's {decimal(best)}, so there is no lead to test."
        return Standing(Outcome.NO_LEAD, found)

    return list(map(standing, _trials(contest), contest.scores[key][len(contest.guessers) :]))
