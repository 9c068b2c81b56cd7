"""Each system's curves, and its counts at every stop of the recall slider."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evalcore import Interval, Sweep, Undefined, Value
from evalcore.intervals import widened_auc_interval
from evallab.api.encoding import Payload
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.display.notation import decimal
from evallab.widgets.chart.curves import pr_figure, roc_figure
from evallab.widgets.core.payload import Bulk, Widget, cache_per_object
from evallab.widgets.worked.values import shown

RECALL_STOPS = 100
_DRAWN_AT_FIRST = 6


class Areas(NamedTuple):
    roc_auc: Value
    interval: Interval | Undefined
    average_precision: Value


@cache_per_object
def areas_of(system: ScoredSystem) -> Areas:
    """The system's areas. They have their own cache entry, since its sweep may be evicted."""
    sweep = system.sweep
    return Areas(sweep.roc_auc, widened_auc_interval(sweep), sweep.average_precision)


def interval_of(dataset: Dataset, system: ScoredSystem) -> Interval | Undefined:
    return dataset.why_not_independent or areas_of(system).interval


def rows_reaching_each_recall(sweep: Sweep) -> NDArray[np.intp]:
    """The strictest row with recall of at least 1%, 2%, … 100%, found in whole numbers."""
    wanted = -(-np.arange(1, RECALL_STOPS + 1) * sweep.positives // RECALL_STOPS)
    return np.searchsorted(sweep.tp, wanted)


def _system(name: str, sweep: Sweep, chance_line: int) -> Payload:
    rows = rows_reaching_each_recall(sweep)
    return {
        "name": name,
        "positives": sweep.positives,
        "negatives": sweep.negatives,
        "chanceLine": chance_line,
        "tp": sweep.tp[rows],
        "fp": sweep.fp[rows],
    }


def _with_areas(figure: Payload, sweeps: dict[str, Sweep], key: str, symbol: str) -> Payload:
    """Adds each area to its system's trace, for the legend of a saved picture."""
    for trace, sweep in zip(figure["traces"][-len(sweeps) :], sweeps.values(), strict=True):
        trace["area"] = {"metric": key, "text": f"({symbol} {decimal(getattr(sweep, key))})"}
    return figure


@cache_per_object
def _bulk(dataset: Dataset, among: range) -> Bulk:
    sweeps = {dataset.scored[at].name: dataset.scored[at].sweep for at in among}
    # The precision-recall figure starts with one chance line for each of these, in this order.
    sizes = sorted({sweep.positives for sweep in sweeps.values()})
    return Bulk(
        {
            "systems": [
                _system(name, sweep, sizes.index(sweep.positives)) for name, sweep in sweeps.items()
            ],
            "rocFigure": _with_areas(roc_figure(sweeps), sweeps, "roc_auc", "AUC"),
            "prFigure": _with_areas(pr_figure(sweeps), sweeps, "average_precision", "AP"),
        }
    )


def _shown_areas(system: ScoredSystem) -> Payload:
    return {key: shown(getattr(system.sweep, key)) for key in ("roc_auc", "average_precision")}


def comparison(
    dataset: Dataset,
    *,
    among: range | None = None,
    drawn: list[int] | None = None,
    stop: int = RECALL_STOPS // 2,
    areas: bool = False,
) -> Widget:
    """Compares the systems at the positions `among`, or all.

    `drawn` says which of those are on the plots, by position. `areas` adds a table of them.
    """
    among = among or range(len(dataset.scored))
    first = list(range(min(len(among), _DRAWN_AT_FIRST)))
    data = {
        "drawn": first if drawn is None else drawn,
        "recall": stop / RECALL_STOPS,
        "areas": [_shown_areas(dataset.scored[at]) for at in among] if areas else None,
    }
    return Widget("widgets/compare/compare", data, _bulk(dataset, among))
