"""The threshold widgets' data: what holds for a system, and what holds at one threshold."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evalcore import METRICS, Undefined
from evallab.api.encoding import Payload
from evallab.core.cache import ARRAYS
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.display.notation import short_name
from evallab.widgets.chart.curves import only_rows, pr_figure, roc_figure
from evallab.widgets.chart.frame import axis, figure, line_trace, rate_axis
from evallab.widgets.core.payload import Bulk, Widget, cache_per_object
from evallab.widgets.strip import sweep_table
from evallab.widgets.worked.values import shown

RATES_SHOWN = ("precision", "recall", "fpr", "accuracy", "f1")
_NEIGHBOURS = 4


def _rates_figure(system: ScoredSystem) -> Payload:
    scale, sweep = sweep_table.scale(system), system.sweep
    stops = scale.stops[::4]
    at_stops = only_rows(sweep, sweep.rows_at(stops))
    x = system.sign * stops
    lines = [
        line_trace(x, at_stops.rate(key)[:-1], series, short_name(key), covers=key)
        for series, key in enumerate(RATES_SHOWN)
    ]
    low, high = (system.sign * scale.ticks[[0, -1]]).tolist()
    return figure(lines, axis("Threshold", low, high), rate_axis("Value"))


def _best_rows(system: ScoredSystem) -> list[Payload]:
    last = sweep_table.scale(system).stops[-1]
    return [
        {
            "label": f"Best {METRICS[key].name_in_sentence}",
            "row": sweep_table.rows_at(system.sweep, min(best, last)),
        }
        for key in ("f1", "accuracy")
        if not isinstance(best := system.sweep.best_threshold(key), Undefined)
    ]


@cache_per_object
def system_bulk(dataset: Dataset, system: ScoredSystem) -> Bulk:
    sweep = system.sweep
    return Bulk(
        {
            "sweep": sweep_table.sweep_table(system, dataset.texts),
            "classes": {
                "positive": system.positive,
                "negative": dataset.negative_name(system.positive),
            },
            "rates": RATES_SHOWN,
            "auc": shown(sweep.roc_auc),
            "backwards": float(sweep.roc_auc) < 0.5,
            "averagePrecision": shown(sweep.average_precision),
            "best": _best_rows(system),
            "rocFigure": roc_figure({system.name: sweep}),
            "prFigure": pr_figure({system.name: sweep}),
            "ratesFigure": _rates_figure(system),
        }
    )


@ARRAYS.each
def _order(system: ScoredSystem) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """All items by rising score, and the lowest positives with the highest negatives."""
    order = np.argsort(system.ranking).astype(np.int32)
    is_positive = system.is_positive[order]
    return order, np.append(order[is_positive][:_NEIGHBOURS], order[~is_positive][-_NEIGHBOURS:])


def _at_threshold(dataset: Dataset, system: ScoredSystem, threshold: float) -> Payload:
    """The exact row, and for a set too large to send whole, the items worth listing."""
    on_sweep_scale, listed = system.sign * threshold, None
    if dataset.n > sweep_table.MOST_DOTS:
        order, extremes = _order(system)
        cut = system.sweep.at(on_sweep_scale).predicted_negatives
        near = order[max(cut - _NEIGHBOURS, 0) : cut + _NEIGHBOURS]
        listed = sweep_table.items(system, dataset.texts, np.union1d(near, extremes))
    return {"row": sweep_table.rows_at(system.sweep, on_sweep_scale), "items": listed}


class ThresholdWidgets(NamedTuple):
    """They share one threshold. The other two need the explorer on their page."""

    explorer: Widget
    every_threshold: Widget
    items: Widget


def threshold_widgets(
    dataset: Dataset, system: ScoredSystem, threshold: float, *, magnified: bool = False
) -> ThresholdWidgets:
    data = {**_at_threshold(dataset, system, threshold), "magnified": magnified}
    bulk = system_bulk(dataset, system)
    modules = ("threshold", "every-threshold", "items")
    return ThresholdWidgets(*(Widget(f"widgets/threshold/{name}", data, bulk) for name in modules))
