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

_TOO_FEW = Undefined("there are fewer than two positive or two negative items")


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


def widened_wilson_interval(
    successes: int, trials: int, confidence: float = 0.95
) -> Interval | Undefined:
    """Wilson's, modified as by Brown, Cai and DasGupta (2001) for one or two of either outcome.

    There the end nearer to 0 or 1 is a Poisson bound. Without it, as few as 84% of 95% hold.
    """
    interval = wilson_interval(successes, trials, confidence)
    if isinstance(interval, Undefined):
        return interval
    low, high = interval
    if successes in (1, 2):
        low = min(low, _least_mean(successes, confidence) / trials)
    if trials - successes in (1, 2):
        high = max(high, 1 - _least_mean(trials - successes, confidence) / trials)
    return Interval(low, high)


def _least_mean(count: int, confidence: float) -> float:
    """The Poisson mean at which fewer than `count`, 1 or 2, have the chance `confidence`."""
    mean = 0.0
    for _ in range(100):
        mean = math.log((1 + mean * (count - 1)) / confidence)
    return mean


def _halves_above(column: NDArray[np.int64]) -> NDArray[np.int64]:
    """For each score, twice the items of this class above it plus those tied with it."""
    return column[1:] + column[:-1]


def _auc_variance(sweep: Sweep) -> float:
    auc, positives, negatives = float(sweep.roc_auc), sweep.positives, sweep.negatives
    beaten = 1 - _halves_above(sweep.fp) / (2 * negatives)
    beaten_by = _halves_above(sweep.tp) / (2 * positives)
    sides = ((sweep.tp, beaten, positives), (sweep.fp, beaten_by, negatives))
    return sum(
        float(np.sum(np.diff(column) * (shares - auc) ** 2)) / (size * (size - 1))
        for column, shares, size in sides
    )


def auc_interval(sweep: Sweep, confidence: float = 0.95) -> Interval | Undefined:
    """DeLong's interval for the area under the ROC curve, kept within 0 to 1."""
    if not isinstance(sweep, Sweep):
        raise ValueError("auc_interval takes a sweep: give it Sweep.from_scores(gold, scores).")
    z = _z(confidence)
    if min(sweep.positives, sweep.negatives) < 2:
        return _TOO_FEW
    auc, margin = float(sweep.roc_auc), z * math.sqrt(_auc_variance(sweep))
    return Interval(max(0.0, auc - margin), min(1.0, auc + margin))


def widened_auc_interval(sweep: Sweep, confidence: float = 0.95) -> Interval | Undefined:
    """A score interval from DeLong's variance, which holds for few items and near 0 and 1 too.

    A lower AUC t is tested with the variance that there would be if the smaller class had just
    enough items at the wrong end of the ranking to give t: variance * t / auc + t * (auc - t) / n.
    The upper end mirrors this. With many items it is DeLong's interval, and where each item of
    the smaller class is ranked wholly rightly or wholly wrongly, it is close to Wilson's.
    """
    z, n = _z(confidence), min(sweep.positives, sweep.negatives)
    if n < 2:
        return _TOO_FEW
    auc, spread, k = float(sweep.roc_auc), z * z * _auc_variance(sweep), z * z / n

    def lower_end(area: float) -> float:
        b = (2 + k) * area + spread / area if area else 0
        return 2 * area**2 / (b + math.sqrt(b * b - 4 * (1 + k) * area**2)) if b else 0.0

    return Interval(lower_end(auc), 1 - lower_end(1 - auc))


def halves_ranked_rightly(is_positive: NDArray[np.bool_], scores: Floats) -> NDArray[np.int64]:
    """For each item, twice the number of its pairs in the correct order. Positives come first."""
    order = np.argsort(scores)
    ascending = scores[order]
    # Each item's rank among the distinct scores.
    rank = np.empty_like(order)
    rank[order] = np.cumsum(np.append(False, ascending[1:] != ascending[:-1]))
    of_positives, of_negatives = rank.compress(is_positive), rank.compress(~is_positive)

    def halves_below(ranks: NDArray[np.intp]) -> NDArray[np.int64]:
        tied = np.bincount(ranks, minlength=len(rank))
        return np.asarray(2 * tied.cumsum(dtype=np.int64) - tied)

    above = 2 * len(of_positives) - halves_below(of_positives)[of_negatives]
    return np.append(halves_below(of_negatives)[of_positives], above)


def auc_gap(lead: NDArray[np.integer], positives: int) -> tuple[float, float] | Undefined:
    """The difference of two AUCs and its variance, from that of their `halves_ranked_rightly`."""
    of_positives, of_negatives = lead[:positives], lead[positives:]
    negatives = len(of_negatives)
    if min(positives, negatives) < 2:
        return _TOO_FEW
    return int(of_positives.sum(dtype=np.int64)) / (2 * positives * negatives), float(
        of_positives.var(ddof=1) / (positives * (2 * negatives) ** 2)
        + of_negatives.var(ddof=1) / (negatives * (2 * positives) ** 2)
    )


def compare_aucs(
    gold: Labels, first: Scores, second: Scores, positive: Hashable = 1
) -> AucComparison | Undefined:
    """DeLong's paired test of two systems that scored the same items, in n log n time."""
    is_positive, first_scores = scored_items(gold, first, positive)
    _, second_scores = scored_items(is_positive, second, True)
    lead = halves_ranked_rightly(is_positive, first_scores)
    lead -= halves_ranked_rightly(is_positive, second_scores)
    if isinstance(gap := auc_gap(lead, int(is_positive.sum())), Undefined):
        return gap
    difference, error = gap[0], math.sqrt(gap[1])
    if error:
        return AucComparison(difference, error, math.erfc(abs(difference) / error / math.sqrt(2)))
    if difference:
        return Undefined("every item gives the same difference, so its spread is not known")
    return AucComparison(0.0, 0.0, 1.0)
