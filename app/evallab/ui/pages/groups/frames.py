"""Each group's counts and rates at every stop of the slider, so that a drag needs no server."""

from functools import cached_property

import numpy as np

from evalcore import Counts, Interval, Ratio, Sweep, wilson_interval
from evallab.data.dataset import MOST_GROUPS_DRAWN, Dataset, Grouping, ScoredSystem
from evallab.data.recent import ARRAYS
from evallab.display.notation import decimal
from evallab.widgets.core.payload import Bulk, Payload
from evallab.widgets.strip.sweep_table import scale

RATES_SHOWN = ("fpr", "recall", "precision", "prevalence")


def groupings(dataset: Dataset) -> dict[str, Grouping]:
    return {each.name: each for each in dataset.groups if len(each.names) <= MOST_GROUPS_DRAWN}


class Split:
    """One system's sweep within each group."""

    def __init__(self, system: ScoredSystem, grouping: Grouping) -> None:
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
        rates = {key: _compared(key, counts) for key in RATES_SHOWN}
        return {"t": threshold, "counts": [vars(each) for each in counts], "rates": rates}

    @cached_property
    def bulk(self) -> Bulk:
        # Adding 0 turns −0 into 0.
        stops = np.sort(self.sign * self.ranking_stops + 0.0).tolist()
        return Bulk({"names": list(self.sweeps), "frames": list(map(self.frame, stops))})


def _compared(key: str, groups: list[Counts]) -> Payload:
    shares = (counts.rate(key) for counts in groups)
    intervals = [
        wilson_interval(share.numerator, share.denominator) if isinstance(share, Ratio) else share
        for share in shares
    ]
    known = [each for each in intervals if isinstance(each, Interval)]
    apart = max(each.low for each in known) > min(each.high for each in known) if known else False
    return {
        "intervals": [
            list(map(decimal, each)) if isinstance(each, Interval) else None for each in intervals
        ],
        "apart": apart if len(known) > 1 else None,
    }


@ARRAYS.each
def split_of(system: ScoredSystem, grouping: Grouping) -> Split:
    return Split(system, grouping)


def with_rates_of(whole: Counts, group: Counts) -> Counts:
    """The group's base rate with the recall and FPR of `whole`, scaled up to whole items."""
    positives, negatives = group.positives * whole.negatives, group.negatives * whole.positives
    return Counts(
        tp=positives * whole.tp,
        fn=positives * whole.fn,
        fp=negatives * whole.fp,
        tn=negatives * whole.tn,
    )
