"""A scored system as the browser needs it to follow a drag without the server."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from evalcore import Sweep
from evallab.api.encoding import Payload
from evallab.core.data.dataset import ScoredSystem
from evallab.widgets.chart.curves import outline_rows
from evallab.widgets.core.payload import cache_per_object
from evallab.widgets.strip.scale import Scale, scale_of

MOST_DOTS = 600
MOST_ROWS = 1500
_BINS = 100


@cache_per_object
def scale(system: ScoredSystem) -> Scale:
    return scale_of(system.sweep)


def rows_at(sweep: Sweep, thresholds: ArrayLike) -> Payload:
    rows = sweep.rows_at(thresholds)
    return {"t": thresholds, "tp": sweep.tp[rows], "fp": sweep.fp[rows]}


def table_thresholds(system: ScoredSystem) -> NDArray[np.float64]:
    """Ascending: every score if there are few, otherwise every stop and the curves' outline."""
    sweep, stops = system.sweep, scale(system).stops
    if len(sweep.thresholds) <= MOST_ROWS:
        return np.union1d(sweep.thresholds[1:], stops[-1:])
    return np.union1d(sweep.thresholds[outline_rows(sweep)[1:]], stops)


def items(system: ScoredSystem, texts: Sequence[str] | None, chosen: NDArray[np.intp]) -> Payload:
    """These items, from the lowest score to the highest."""
    scores = system.ranking[chosen]
    order = np.argsort(scores, kind="stable")
    return {
        "scores": scores[order],
        "positive": system.is_positive[chosen][order].astype(np.int8),
        "texts": [texts[i] for i in chosen[order]] if texts else None,
    }


def _histogram(system: ScoredSystem) -> Payload:
    ticks, sweep = scale(system).ticks, system.sweep
    shares = np.linspace(0, 1, _BINS + 1)[:-1]
    rows = sweep.rows_at(ticks[0] * (1 - shares) + ticks[-1] * shares)
    return {
        "positive": -np.diff(sweep.tp[rows], append=0),
        "negative": -np.diff(sweep.fp[rows], append=0),
    }


def sweep_table(system: ScoredSystem, texts: Sequence[str] | None = None) -> Payload:
    """For `sweep.js` and `strip.js`. All thresholds are on the sweep's scale."""
    sweep, size = system.sweep, len(system.scores)
    return {
        "sign": system.sign,
        "positives": sweep.positives,
        "negatives": sweep.negatives,
        "ticks": scale(system).ticks,
        "stops": scale(system).stops,
        "complete": len(sweep.thresholds) <= MOST_ROWS,
        "rows": rows_at(sweep, table_thresholds(system)),
        "items": items(system, texts, np.arange(size)) if size <= MOST_DOTS else None,
        "histogram": _histogram(system) if size > MOST_DOTS else None,
    }
