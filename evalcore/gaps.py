"""Two-sided tests of a gap between two systems, where the usual ones name false winners."""

import math
from statistics import NormalDist

import numpy as np

from evalcore.inputs import Floats

# DeLong's test holds from this many items of the smaller class times the distance of the AUCs
# from 0 and 1. This and the next are chosen by the simulations in benchmarks/coverage.py.
ENOUGH_MISRANKED = 15
# How much of the ranking an item that the test set lacks may be worse in for the leading system.
_UNSEEN_LOSS = 0.3


def widened_variance(gap: float, variance: float, smaller_class: float) -> float:
    """The variance of a gap in AUC, if items that the test set lacks would cancel that gap.

    A few badly ranked items decide a high AUC. DeLong's variance misses them when the gap does.
    """
    return variance + _UNSEEN_LOSS * abs(gap) / smaller_class


def normal_p(gap: float, variance: float) -> float:
    """The chance of a gap this wide either way. The variance may be 0 only if the gap is."""
    return math.erfc(abs(gap) / math.sqrt(2 * variance)) if gap else 1.0


def student_p(t: float, freedom: int) -> float:
    """The chance that Student's t lies this far from 0 (Abramowitz and Stegun, 26.7.3 and 4)."""
    angle, odd = math.atan2(abs(t), math.sqrt(freedom)), freedom % 2
    steps = np.arange(1 + odd, freedom - 1, 2)
    series = 1 + float(np.cumprod(steps / (steps + 1) * math.cos(angle) ** 2).sum())
    if not odd:
        return max(0.0, 1 - math.sin(angle) * series)
    return max(0.0, 1 - (angle + (freedom > 1) * math.sin(2 * angle) / 2 * series) * 2 / math.pi)


def corrected_t_test(gaps: Floats, test_over_training: float) -> float:
    """Nadeau and Bengio's p-value, from the gap on each test set of a cross-validation."""
    gap = float(gaps.mean())
    variance = float(gaps.var(ddof=1)) * (1 / len(gaps) + test_over_training)
    return student_p(gap / math.sqrt(variance), len(gaps) - 1) if variance else float(not gap)


def runs_test(gaps: Floats, variance_of_items: float) -> float:
    """Banerjee's p-value, from the gap in each of several runs on one test set.

    It allows for the luck of the runs and that of the items together: p is the level at which
    Student's margin for the one and the normal margin for the other, added in squares, reach the
    mean gap.
    """
    gap, variance_of_runs = float(gaps.mean()), float(gaps.var(ddof=1)) / len(gaps)
    low, high = 0.0, math.pi / 2
    for _ in range(60):
        t = math.tan(angle := (low + high) / 2)
        p = student_p(t, len(gaps) - 1)
        z = NormalDist().inv_cdf(max(p / 2, 1e-300))
        is_short = t * t * variance_of_runs + z * z * variance_of_items < gap * gap
        low, high = (angle, high) if is_short else (low, angle)
    return p
