"""How far a measured value can be trusted: Wilson's interval, and DeLong's interval and test."""

import math
from collections.abc import Hashable
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evalcore.inputs import Floats, Labels, Scores, as_count, check_confidence, scored_items
from evalcore.metrics import NO_ITEMS
from evalcore.sweep import Sweep
from evalcore.values import Undefined

_TOO_FEW = Undefined("it takes at least two positive and two negative items")


class Interval(NamedTuple):
    low: float
    high: float


class AucComparison(NamedTuple):
    """The first system's AUC minus the second's, and the two-sided test that they are equal."""

    difference: float
    standard_error: float
    p_value: float


def _z(confidence: float) -> float:
    check_confidence(confidence)
    return NormalDist().inv_cdf((1 + confidence) / 2)


def wilson_interval(successes: int, trials: int, confidence: float = 0.95) -> Interval | Undefined:
    """The score interval for a share, without continuity correction."""
    hits, n, z = as_count("successes", successes), as_count("trials", trials), _z(confidence)
    if hits > n:
        raise ValueError(f"There cannot be {hits} successes in {n} trials.")
    if not n:
        return Undefined(NO_ITEMS)
    centre = (hits + z * z / 2) / (n + z * z)
    margin = z * math.sqrt(hits * (n - hits) / n + z * z / 4) / (n + z * z)
    return Interval(centre - margin if hits else 0.0, centre + margin if hits < n else 1.0)


def _halves_above(column: NDArray[np.int64]) -> NDArray[np.int64]:
    """For each score, twice the items of this class above it plus those tied with it."""
    return column[1:] + column[:-1]


def auc_interval(sweep: Sweep, confidence: float = 0.95) -> Interval | Undefined:
    """DeLong's interval for the area under the ROC curve, kept within 0 to 1."""
    if not isinstance(sweep, Sweep):
        raise ValueError("auc_interval takes a sweep: give it Sweep.from_scores(gold, scores).")
    z, positives, negatives = _z(confidence), sweep.positives, sweep.negatives
    if min(positives, negatives) < 2:
        return _TOO_FEW
    auc = float(sweep.roc_auc)
    beaten = 1 - _halves_above(sweep.fp) / (2 * negatives)
    beaten_by = _halves_above(sweep.tp) / (2 * positives)
    sides = ((sweep.tp, beaten, positives), (sweep.fp, beaten_by, negatives))
    variance = sum(
        float(np.sum(np.diff(column) * (shares - auc) ** 2)) / (size * (size - 1))
        for column, shares, size in sides
    )
    margin = z * math.sqrt(variance)
    return Interval(max(0.0, auc - margin), min(1.0, auc + margin))


def _halves_ranked_rightly(is_positive: NDArray[np.bool_], scores: Floats) -> NDArray[np.int64]:
    """For each item, twice the number of its pairs that are in the right order."""
    sweep = Sweep.from_scores(is_positive, scores, True)
    order = np.argsort(scores)
    tie = np.empty_like(order)
    tie[order] = sweep.rows_at(scores[order]) - 1  # look-ups in order stay in the CPU's cache
    as_positive = 2 * sweep.negatives - _halves_above(sweep.fp)
    return np.where(is_positive, as_positive[tie], _halves_above(sweep.tp)[tie])


def compare_aucs(
    gold: Labels, first: Scores, second: Scores, positive: Hashable = 1
) -> AucComparison | Undefined:
    """DeLong's paired test of two systems that scored the same items, in n log n time."""
    is_positive, first_scores = scored_items(gold, first, positive)
    _, second_scores = scored_items(is_positive, second, True)
    positives = int(is_positive.sum())
    negatives = len(is_positive) - positives
    if min(positives, negatives) < 2:
        return _TOO_FEW
    lead = _halves_ranked_rightly(is_positive, first_scores)
    lead -= _halves_ranked_rightly(is_positive, second_scores)
    difference = int(lead[is_positive].sum()) / (2 * positives * negatives)
    error = math.sqrt(
        lead[is_positive].var(ddof=1) / (positives * (2 * negatives) ** 2)
        + lead[~is_positive].var(ddof=1) / (negatives * (2 * positives) ** 2)
    )
    if error:
        return AucComparison(difference, error, math.erfc(abs(difference) / error / math.sqrt(2)))
    if difference:
        return Undefined("the gap is the same for every item, so its spread cannot be estimated")
    return AucComparison(0.0, 0.0, 1.0)
