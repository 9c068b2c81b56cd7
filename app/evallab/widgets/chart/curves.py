"""ROC space, precision-recall space, and the curves of sweeps in them."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from evalcore import Sweep
from evallab.api.encoding import Payload
from evallab.widgets.chart.frame import figure, line_trace, rate_axis
from evallab.widgets.core.payload import cache_per_object

_POINTS_A_CURVE = 400


@cache_per_object
def outline_rows(sweep: Sweep) -> NDArray[np.intp]:
    """Rows enough to draw both curves: evenly spaced along the ROC curve, and the first few."""
    if len(sweep.tp) <= _POINTS_A_CURVE:
        return np.arange(len(sweep.tp))
    travelled = sweep.tp / max(sweep.positives, 1) + sweep.fp / max(sweep.negatives, 1)
    even = np.searchsorted(travelled, np.linspace(0, travelled[-1], _POINTS_A_CURVE))
    # Precision swings most while few items are flagged.
    early = np.geomspace(1, len(travelled) - 1, _POINTS_A_CURVE // 4).astype(np.intp)
    # With the row before each, a long tie keeps its true corner.
    before_ties = even[np.diff(even, append=-1) == 0] - 1
    return np.unique(np.concatenate([even, early, before_ties.clip(0)]))


def only_rows(sweep: Sweep, rows: NDArray[np.intp]) -> Sweep:
    """A small sweep of these rows and the last one, whose rates are quick to compute."""
    kept = np.append(rows, -1)
    return Sweep(sweep.thresholds[kept], sweep.tp[kept], sweep.fp[kept])


def roc_space(traces: Iterable[Payload] = ()) -> Payload:
    x, y = rate_axis("False positive rate"), rate_axis("True positive rate (recall)")
    return figure([line_trace([0, 1], [0, 1], None, "Chance"), *traces], x, y)


def roc_figure(sweeps: Mapping[str, Sweep]) -> Payload:
    """One ROC curve for each named system."""
    traces = []
    for series, (name, sweep) in enumerate(sweeps.items()):
        curve = only_rows(sweep, outline_rows(sweep)).roc_curve
        traces.append(line_trace(curve.x[:-1], curve.y[:-1], series, name))
    return roc_space(traces)


def pr_figure(sweeps: Mapping[str, Sweep]) -> Payload:
    """One precision-recall curve for each system, in steps: its area is the average precision."""
    shares = {float(sweep.at(-np.inf).prevalence) for sweep in sweeps.values()}
    traces = [line_trace([0, 1], [share, share], None, "Chance") for share in sorted(shares)]
    for series, (name, sweep) in enumerate(sweeps.items()):
        rows, curve = outline_rows(sweep)[1:] - 1, sweep.pr_curve
        x, y = np.append(0, curve.x[rows]), np.append(curve.y[:1], curve.y[rows])
        traces.append(line_trace(x, y, series, name, steps=True))
    return figure(traces, rate_axis("Recall"), rate_axis("Precision"))
