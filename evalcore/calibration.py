"""Whether scores can be taken as probabilities: the Brier score, log loss and reliability bins."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evalcore.inputs import Floats, as_count
from evalcore.metrics import NO_ITEMS
from evalcore.values import Ratio, Undefined, Value, reduced

# A few short decimals, as in an exercise, give an exact Brier score.
_MOST_EXACT_SCORES = 40
_LONGEST_DENOMINATOR = 10**4
_MOST_BINS = 10_000


class Ties(NamedTuple):
    """Each distinct score, with the numbers of positive and negative items that have it."""

    scores: Floats
    positives: NDArray[np.int64]
    negatives: NDArray[np.int64]

    @property
    def n(self) -> int:
        return int(self.positives.sum() + self.negatives.sum())

    def problem(self) -> Undefined | None:
        if not self.n:
            return Undefined(NO_ITEMS)
        if self.scores.min() < 0 or self.scores.max() > 1:
            return Undefined("some scores lie outside 0 to 1, so they are not probabilities")
        return None


class ReliabilityBin(NamedTuple):
    """The items whose score is at least `low` and below `high`. The last bin takes in 1."""

    low: float
    high: float
    n: int
    positives: int
    mean_score: float

    @property
    def share_positive(self) -> Ratio:
        return Ratio(self.positives, self.n)


def brier(ties: Ties) -> Value:
    if problem := ties.problem():
        return problem
    if len(ties.scores) <= _MOST_EXACT_SCORES:
        exact = np.array([Fraction(str(score)) for score in ties.scores])
        if all(score.denominator <= _LONGEST_DENOMINATOR for score in exact):
            return reduced(_squared_errors(ties, exact) / ties.n)
    return float(_squared_errors(ties, ties.scores.astype(float))) / ties.n


def _squared_errors(ties: Ties, scores: np.ndarray) -> Fraction:
    # Not `@`, whose threads then keep the processor busy for far longer than the sum takes.
    total: Fraction = (ties.positives * (1 - scores) ** 2 + ties.negatives * scores**2).sum()
    return total


def log_loss(ties: Ties) -> float | Undefined:
    if problem := ties.problem():
        return problem
    scores = ties.scores.astype(float)
    items = np.concatenate([ties.positives, ties.negatives])
    given_to_truth = np.concatenate([scores, 1 - scores])[items > 0]
    if not given_to_truth.all():
        return Undefined("a score of exactly 0 or 1 was wrong, which makes the loss infinite")
    return abs(float((items[items > 0] * np.log(given_to_truth)).sum())) / ties.n


def reliability(ties: Ties, bins: int) -> list[ReliabilityBin] | Undefined:
    bins = as_count("bins", bins)
    if not 1 <= bins <= _MOST_BINS:
        raise ValueError(f"bins must lie between 1 and {_MOST_BINS:,}, not {bins}.")
    if problem := ties.problem():
        return problem
    # Edges are i/bins in the scores' own precision, so that a score of 0.3 is not below 0.3.
    edges = (np.arange(1, bins) / bins).astype(ties.scores.dtype)
    place = np.searchsorted(edges, ties.scores, side="right")
    items = ties.positives + ties.negatives
    sums = (np.bincount(place, each, bins) for each in (items, ties.positives, items * ties.scores))
    return [
        ReliabilityBin(i / bins, (i + 1) / bins, int(n), int(positives), float(total / n))
        for i, (n, positives, total) in enumerate(zip(*sums, strict=True))
        if n
    ]
