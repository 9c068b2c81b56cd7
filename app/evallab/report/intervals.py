"""The 95% intervals that the tables show, and the caption that names their methods."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from evalcore import SWEEP_METRICS, metric_intervals
from evalcore.intervals import widened_auc_interval
from evallab.core.data.dataset import Dataset
from evallab.core.display.notation import short_name
from evallab.report.systems import SystemReport

MOST_WITH_INTERVALS = 100
# A resample costs one draw for each cell of a matrix that is not empty.
MOST_CELLS = 20_000
_FEW_CELLS = 1_000
_SHARES = ("accuracy", "precision", "recall")


def resamples_for(systems: Sequence[SystemReport]) -> int:
    """As many as stay quick, or 0 where there are too many systems or cells for intervals."""
    cells = sum(np.count_nonzero(each.matrix.rows) if each.matrix else 4 for each in systems)
    if len(systems) > MOST_WITH_INTERVALS or cells > MOST_CELLS:
        return 0
    return 10_000 if cells <= _FEW_CELLS else 1_000


def with_intervals(dataset: Dataset, result: SystemReport, resamples: int) -> SystemReport:
    if not resamples or dataset.why_not_independent:
        return result
    of_source = {
        source: metric_intervals(source, resamples=resamples, widened=True)
        for source in set(result.sources.values())
    }
    intervals = {key: of_source[source][key] for key, source in result.sources.items()}
    if result.scored:
        intervals["roc_auc"] = widened_auc_interval(result.scored.sweep)
    return replace(result, intervals=intervals)


def about_intervals(dataset: Dataset, keys: Sequence[str], resamples: int) -> Iterator[str]:
    if why := dataset.why_not_independent:
        yield f"There are no confidence intervals, because {why.reason}."
    if why or not resamples:
        return
    methods = {
        "Wilson's": [key for key in keys if key in _SHARES],
        f"the percentile bootstrap's ({resamples:,} resamples)": [
            key for key in keys if key not in (*_SHARES, *SWEEP_METRICS)
        ],
        "a Wilson-type interval with DeLong's variance": [key for key in keys if key == "roc_auc"],
    }
    named = (f"{way} for {', '.join(map(short_name, of))}" for way, of in methods.items() if of)
    yield (
        f"The brackets show 95% confidence intervals: {'; '.join(named)}. With few errors or a "
        "small class, they are widened so that they stay reliable."
    )
