"""The score axis: its ends, its ticks and the stops of the slider, all exact decimals."""

import math
import sys
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from evalcore import Sweep

_STOPS_A_TICK = 100
# The axis ends here at the latest, so that its length is still a float.
_FARTHEST = 1e300


@dataclass(frozen=True)
class Scale:
    """Ascending, on the sweep's scale. The last stop flags nothing; it may lie past the axis."""

    ticks: NDArray[np.float64]
    stops: NDArray[np.float64]


def _tick_size(span: Decimal) -> Decimal:
    unit = Decimal(10) ** (span.adjusted() - 1)
    return next(unit * times for times in (1, 2, 5, 10) if span <= 10 * unit * times)


@lru_cache(maxsize=8)
def _stops(first: int, last: int, tick: Decimal) -> tuple[float, ...]:
    """In decimal arithmetic, because 3 * 0.1 would overshoot a score of 0.3."""
    steps = range(first * _STOPS_A_TICK, last * _STOPS_A_TICK + 2)
    return tuple(float(step * tick / _STOPS_A_TICK) for step in steps)


def scale_of(sweep: Sweep) -> Scale:
    lowest, highest = sweep.thresholds[[-1, 1]].tolist()
    low, high = (Decimal(repr(min(max(end, -_FARTHEST), _FARTHEST))) for end in (lowest, highest))
    if (low >= 0 and high <= 1) or (low >= -1 and high <= 0):
        # Probabilities get their whole range; negated, where lower means positive.
        low, high = (Decimal(0), Decimal(1)) if low >= 0 else (Decimal(-1), Decimal(0))
    # Wide enough for the stops to be different floats, even if all scores are alike.
    tick = _tick_size(max(high - low, max(abs(low), abs(high)) / 10**9, 1 / Decimal(_FARTHEST)))
    first = math.floor(low / tick)
    last = max(math.ceil(high / tick), first + 1)
    *stops, beyond = _stops(first, last, tick)
    ticks = stops[::_STOPS_A_TICK]
    if highest >= stops[-1]:
        stops.append(max(beyond, math.nextafter(highest, sys.float_info.max)))
    return Scale(np.array(ticks), np.union1d(stops, min(lowest, stops[0])))
