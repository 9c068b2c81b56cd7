"""The cheapest threshold for any price of a miss and of a false alarm.

It is found from the counts. The textbook's alarm/(alarm + miss) holds only for calibrated scores.
"""

import numpy as np
from numpy.typing import NDArray

from evalcore import Sweep
from evallab.api.encoding import Payload
from evallab.core.cache import ARRAYS
from evallab.core.data.dataset import ScoredSystem
from evallab.widgets.chart.frame import axis, even_ticks, figure
from evallab.widgets.core.payload import Bulk, cache_per_object
from evallab.widgets.strip import sweep_table

PRICES = (*range(1, 11), 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500, 1000)


def _cost_frame(low: float, high: float) -> Payload:
    """Only the grid: the curve and its scale change with every move of a price."""
    costs = axis("", 0, 1, even_ticks(4, label=""))
    return figure([], axis("Threshold", low, high), costs)


@ARRAYS.each
def _corners(sweep: Sweep) -> NDArray[np.int64]:
    """Row, misses and false alarms wherever no neighbouring row is better at every price."""
    gained_a_hit = np.append(True, np.diff(sweep.tp) > 0)
    next_adds_an_alarm = np.append(np.diff(sweep.fp) > 0, True)
    rows = np.flatnonzero(gained_a_hit & next_adds_an_alarm)
    return np.stack([rows, sweep.positives - sweep.tp[rows], sweep.fp[rows]])


def cheapest_row(system: ScoredSystem, miss: int, alarm: int) -> Payload:
    """Of equally cheap thresholds, the one that flags least."""
    rows, misses, alarms = _corners(system.sweep)
    row = rows[np.argmin(miss * misses + alarm * alarms)]
    flags_nothing = sweep_table.scale(system).stops[-1]
    return sweep_table.rows_at(system.sweep, min(system.sweep.thresholds[row], flags_nothing))


@cache_per_object
def costs_bulk(system: ScoredSystem) -> Bulk:
    low, high = (system.sign * sweep_table.scale(system).ticks[[0, -1]]).tolist()
    return Bulk(
        {
            "sweep": sweep_table.sweep_table(system),
            "stops": PRICES,
            "cheapest": {
                f"{miss}:{alarm}": cheapest_row(system, miss, alarm)
                for miss in PRICES
                for alarm in PRICES
            },
            "figure": _cost_frame(low, high),
        }
    )
