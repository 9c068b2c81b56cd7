"""The diagram and its metrics at every stop of the slider, so that a drag needs no server."""

from typing import NamedTuple, cast

import numpy as np

from evalcore import Interval, ReliabilityBin, Sweep, Value
from evalcore.intervals import widened_wilson_interval
from evallab.api.encoding import Payload
from evallab.core.data.dataset import ScoredSystem
from evallab.core.display.notation import decimal
from evallab.pages.calibration.distortions import DISTORTIONS, Floats
from evallab.widgets.chart.frame import figure, line_trace, rate_axis
from evallab.widgets.core.payload import Bulk, cache_per_object
from evallab.widgets.worked.values import shown

BINS = 10
# Rounding to this many places keeps a score that lands on a bin's edge from falling just short.
_PLACES = 12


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


def _distinct_scores(system: ScoredSystem) -> Floats:
    """The probability of the positive class at each row of the sweep."""
    scores = system.sweep.thresholds[1:].astype(float)
    return 1 + scores if system.lower_is_positive else scores


def distort(system: ScoredSystem, way: str, amount: float) -> Distorted:
    sweep = system.sweep
    positive, negative = DISTORTIONS[way].probabilities(_distinct_scores(system), amount)
    # The order is kept, so the counts at each row are too.
    moved = Sweep(np.append(np.inf, positive.round(_PLACES)), sweep.tp, sweep.fp)
    given_to_truth = np.append(
        positive.repeat(np.diff(sweep.tp)), negative.repeat(np.diff(sweep.fp))
    )
    loss = Sweep.from_scores(np.ones(len(given_to_truth)), given_to_truth).log_loss
    return Distorted(cast(list[ReliabilityBin], moved.reliability(BINS)), moved.brier, loss)


@cache_per_object
def first_bin(system: ScoredSystem) -> int:
    """The number, from 1, of the bin that the page opens on: the nearest to 0.55 that has items."""
    lows = (each.low for each in distort(system, "power", 1).bins)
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


def frame(system: ScoredSystem, way: str, amount: float) -> Payload:
    result = distort(system, way, amount)
    filled = {round(each.low * BINS): _bin(each) for each in result.bins}
    scores = {"brier": result.brier, "log_loss": result.log_loss, "roc_auc": system.sweep.roc_auc}
    return {
        "amount": amount,
        "bins": [filled.get(position) for position in range(BINS)],
        "scores": {key: shown(value) for key, value in scores.items()},
        "meanScore": decimal(result.mean_score),
    }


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
            "frames": [frame(system, way, amount) for amount in distortion.stops],
            "prevalence": decimal(system.sweep.at(np.inf).prevalence),
            "positive": system.positive,
        }
    )
