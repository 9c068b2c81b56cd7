"""Each group's counts and rates at every stop of the slider, so that a drag needs no server."""

from functools import cached_property

import numpy as np

from evalcore import Counts, Interval, Ratio, Sweep, Undefined
from evalcore.intervals import widened_wilson_interval
from evallab.api.encoding import Payload
from evallab.core.cache import ARRAYS
from evallab.core.data.dataset import MOST_GROUPS_DRAWN, Dataset, Grouping, ScoredSystem
from evallab.core.display.notation import decimal
from evallab.core.display.significance import LEVEL
from evallab.widgets.core.payload import Bulk
from evallab.widgets.strip.sweep_table import scale

RATES_SHOWN = ("fpr", "recall", "precision", "prevalence")


def groupings(dataset: Dataset) -> dict[str, Grouping]:
    return {each.name: each for each in dataset.groups if len(each.names) <= MOST_GROUPS_DRAWN}


class Split:
    """One system's sweep within each group."""

    def __init__(
        self, system: ScoredSystem, grouping: Grouping, has_intervals: bool = True
    ) -> None:
        self.has_intervals = has_intervals
        members = (grouping.codes == code for code in range(len(grouping.names)))
        self.sign, self.ranking_stops = system.sign, scale(system).stops[::10]
        self.sweeps = {
            name: Sweep.from_scores(system.is_positive[own], system.ranking[own], True)
            for name, own in zip(grouping.names, members, strict=True)
        }

    def at(self, threshold: float) -> dict[str, Counts]:
        return {name: sweep.at(self.sign * threshold) for name, sweep in self.sweeps.items()}

    def frame(self, threshold: float) -> Payload:
        counts = list(self.at(threshold).values())
        rates = {key: _compared(key, counts) for key in RATES_SHOWN if self.has_intervals}
        return {"t": threshold, "counts": [vars(each) for each in counts], "rates": rates}

    @cached_property
    def bulk(self) -> Bulk:
        # Adding 0 turns −0 into 0.
        stops = np.sort(self.sign * self.ranking_stops + 0.0).tolist()
        return Bulk({"names": list(self.sweeps), "frames": list(map(self.frame, stops))})


def _intervals(key: str, groups: list[Counts], confidence: float) -> list[Interval | Undefined]:
    return [
        widened_wilson_interval(share.numerator, share.denominator, confidence)
        if isinstance(share, Ratio)
        else share
        for share in (counts.rate(key) for counts in groups)
    ]


def _lie_apart(intervals: list[Interval | Undefined]) -> bool | None:
    known = [each for each in intervals if isinstance(each, Interval)]
    return max(e.low for e in known) > min(e.high for e in known) if len(known) > 1 else None


def _compared(key: str, groups: list[Counts]) -> Payload:
    """Among many groups, some 95% intervals lie apart by luck. So wider ones must, too."""
    intervals = _intervals(key, groups, 1 - LEVEL)
    apart = _lie_apart(intervals)
    wider = 1 - LEVEL / max(1, len(groups) - 1)
    return {
        "intervals": [
            list(map(decimal, each)) if isinstance(each, Interval) else None for each in intervals
        ],
        "apart": "luck" if apart and not _lie_apart(_intervals(key, groups, wider)) else apart,
    }


@ARRAYS.each
def split_of(system: ScoredSystem, grouping: Grouping, has_intervals: bool) -> Split:
    return Split(system, grouping, has_intervals)


def with_rates_of(whole: Counts, group: Counts) -> Counts:
    """The group's base rate with the recall and FPR of `whole`, scaled up to whole items."""
    positives, negatives = group.positives * whole.negatives, group.negatives * whole.positives
    return Counts(
        tp=positives * whole.tp,
        fn=positives * whole.fn,
        fp=negatives * whole.fp,
        tn=negatives * whole.tn,
    )
