"""The diagram and its metrics at every stop of the slider, so that a drag needs no server."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from evalcore import Interval, ReliabilityBin, Value
from evalcore.calibration import Ties, brier, log_loss, reliability
from evalcore.inputs import Floats
from evalcore.intervals import widened_wilson_interval
from evallab.api.encoding import Payload
from evallab.core.data.dataset import ScoredSystem
from evallab.core.display.notation import decimal
from evallab.pages.calibration.distortions import DISTORTIONS, Distortion
from evallab.widgets.chart.frame import figure, line_trace, rate_axis
from evallab.widgets.core.payload import Bulk, cache_per_object
from evallab.widgets.worked.values import shown

BINS = 10
# Rounding to this many places keeps a score that lands on a bin's edge from falling just short.
_PLACES = 12
_MOST_SCORES = 50_000
# Scores this close have a mean whose losses differ from theirs far below the last place shown.
_LOG_ODDS_STEP = 2**-11

Rows = NDArray[np.int64]


class Distorted(NamedTuple):
    bins: list[ReliabilityBin]
    brier: Value
    log_loss: Value

    @property
    def mean_score(self) -> float:
        total = sum(each.n * each.mean_score for each in self.bins)
        return total / sum(each.n for each in self.bins)


def are_probabilities(system: ScoredSystem) -> bool:
    return bool(system.scores.min() >= 0 and system.scores.max() <= 1)


def _ties(system: ScoredSystem) -> Ties:
    """From the highest probability of the positive class to the lowest."""
    sweep = system.sweep
    scores = sweep.thresholds[1:].astype(float)
    return Ties(
        1 + scores if system.lower_is_positive else scores, np.diff(sweep.tp), np.diff(sweep.fp)
    )


def _rows_at_bin_edges(scores: Floats, distortion: Distortion, amounts: Sequence[float]) -> Rows:
    """How many scores reach each bin's lower edge at each amount, by bisecting for all at once."""
    edges = np.arange(1, BINS) / BINS
    rows = np.zeros((len(amounts), len(edges)), np.int64)
    for bit in reversed(range(len(scores).bit_length())):
        tried = np.minimum(rows + 2**bit, len(scores))
        moved, _ = distortion.probabilities(scores[tried - 1], np.array(amounts)[:, None])
        rows = np.where(moved.round(_PLACES) >= edges, tried, rows)
    return rows.ravel()


def _merged(ties: Ties, distortion: Distortion, amounts: Sequence[float]) -> Ties:
    """Replaces each class's nearly equal scores by their mean, if there are very many.

    No run of scores crosses a bin's edge at any of the amounts, so the counts stay exact.
    """
    scores = ties.scores
    if len(scores) <= _MOST_SCORES:
        return ties
    with np.errstate(divide="ignore"):
        steps = np.floor(np.log(scores / (1 - scores)) / _LOG_ODDS_STEP)
    changes = np.flatnonzero(steps[1:] != steps[:-1]) + 1
    bounds = np.union1d(changes, [0, len(scores), *_rows_at_bin_edges(scores, distortion, amounts)])
    starts, by_class = bounds[:-1], (ties.positives, ties.negatives)
    counts = np.array([np.add.reduceat(each, starts) for each in by_class])
    sums = np.array([np.add.reduceat(each * scores, starts) for each in by_class])
    means = np.clip(sums / np.maximum(counts, 1), scores[bounds[1:] - 1], scores[starts])
    positives, negatives = counts * [[1], [0]], counts * [[0], [1]]
    return Ties(*(each[counts > 0] for each in (means, positives, negatives)))


def distort(system: ScoredSystem, way: str, *amounts: float) -> list[Distorted]:
    distortion = DISTORTIONS[way]
    ties = _merged(_ties(system), distortion, amounts)
    items = np.append(ties.positives, ties.negatives)
    results = []
    for amount in amounts:
        positive, negative = distortion.probabilities(ties.scores, amount)
        moved = ties._replace(scores=positive.round(_PLACES))
        # As if every item were positive, and had the probability that its true class was given.
        loss = log_loss(Ties(np.append(positive, negative), items, np.zeros_like(items)))
        bins = cast(list[ReliabilityBin], reliability(moved, BINS))
        results.append(Distorted(bins, brier(moved), loss))
    return results


@cache_per_object
def first_bin(system: ScoredSystem) -> int:
    """The number, from 1, of the bin that the page opens on: the nearest to 0.55 that has items."""
    lows = (each.low for each in distort(system, "power", 1)[0].bins)
    return 1 + round(BINS * min(lows, key=lambda low: abs(low - 0.5)))


def _bin(each: ReliabilityBin) -> Payload:
    interval = cast(Interval, widened_wilson_interval(each.positives, each.n))
    return {
        "n": each.n,
        "positives": each.positives,
        "mean": round(each.mean_score, 4),
        "meanText": decimal(each.mean_score, 2),
        "interval": [round(end, 4) for end in interval],
    }


def _frame(system: ScoredSystem, amount: float, result: Distorted) -> Payload:
    filled = {round(each.low * BINS): _bin(each) for each in result.bins}
    scores = {"brier": result.brier, "log_loss": result.log_loss, "roc_auc": system.sweep.roc_auc}
    return {
        "amount": amount,
        "bins": [filled.get(position) for position in range(BINS)],
        "scores": {key: shown(value) for key, value in scores.items()},
        "meanScore": decimal(result.mean_score),
    }


def frames(system: ScoredSystem, way: str, *amounts: float) -> list[Payload]:
    results = zip(amounts, distort(system, way, *amounts), strict=True)
    return [_frame(system, amount, result) for amount, result in results]


def _diagram() -> Payload:
    diagonal = line_trace([0, 1], [0, 1], None, "Calibrated")
    return figure([diagonal], rate_axis("Mean score in the bin"), rate_axis("Share truly positive"))


@cache_per_object
def frames_bulk(system: ScoredSystem, way: str) -> Bulk:
    distortion = DISTORTIONS[way]
    return Bulk(
        {
            "figure": _diagram(),
            "slider": distortion.slider,
            "explanation": distortion.explanation,
            "frames": frames(system, way, *distortion.stops),
            "prevalence": decimal(system.sweep.at(np.inf).prevalence),
            "positive": system.positive,
        }
    )
