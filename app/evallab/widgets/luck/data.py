"""Every resample of a pair, already drawn and put into bins. The browser only uncovers them."""

import math

import numpy as np

from evalcore import Bootstrap, Pairing, Undefined
from evalcore.inputs import Floats
from evallab.api.encoding import Payload
from evallab.core.data.system_pair import SystemPair
from evallab.core.display.notation import short_name
from evallab.widgets.core.payload import Bulk, Widget, cache_per_object

RESAMPLES = 1000
_MOST_BINS = 48
# Resampling takes about a second for this many kinds of item, by true class and both labels.
_MOST_CELLS = 8000
_ROUNDING_ERROR = 1e-9
# With only one such item, the resamples spread too little.
_TOO_FEW = Undefined("there are fewer than two items on which only one system is correct")


def metrics_of(system_pair: SystemPair) -> list[str]:
    """Accuracy, and the F1 that suits the classes if both systems have one."""
    if len(system_pair.pairing.cells) > _MOST_CELLS:
        return ["accuracy"]
    key = "macro_f1" if system_pair.pairing.positive is None else "f1"
    scores = (
        getattr(system, key) for system in (system_pair.pairing.first, system_pair.pairing.second)
    )
    return ["accuracy"] if any(isinstance(s, Undefined) for s in scores) else ["accuracy", key]


def _rounded(values: Floats) -> Floats:
    """Rounds as by hand: a half goes away from zero."""
    return np.asarray(np.sign(values) * np.floor(np.abs(values) + 0.5 + _ROUNDING_ERROR))


def _units(values: Floats, places: int) -> Floats:
    """In units of the last place."""
    return _rounded(values * 10**places)


def _whole(values: Floats) -> list[int | None]:
    return [None if math.isnan(value) else int(value) for value in values.tolist()]


def _round_numbers(low: float, high: float) -> list[float]:
    """Three to six round numbers in a range, evenly spaced."""
    unit = 10 ** math.floor(math.log10((high - low) / 6))
    step = next(unit * times for times in (1, 2, 5, 10) if (high - low) / (unit * times) < 6)
    return [i * step for i in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _spread(system_pair: SystemPair, resampled: Bootstrap, key: str) -> Payload:
    """One metric's `Spread` for luck.js. Position 0 of a list is the test set itself."""
    systems = system_pair.pairing.first, system_pair.pairing.second
    first, second = (
        np.append(float(getattr(system, key)), values)
        for system, values in zip(systems, resampled.values_of_each(key), strict=True)
    )
    gaps = (first - second).round(12)
    low, high = min(float(np.nanmin(gaps)), 0), max(float(np.nanmax(gaps)), 0)
    width = (high - low) / _MOST_BINS or 1 / system_pair.n
    if key == "accuracy":
        # An odd number of items, so that all bins hold equally many possible gaps.
        width = (math.ceil(width * system_pair.n - _ROUNDING_ERROR) | 1) / system_pair.n
    bins = _rounded(gaps / width)
    lowest, highest = min(int(np.nanmin(bins)), 0) - 1, max(int(np.nanmax(bins)), 0) + 1
    places = max(3, -math.floor(math.log10(high - low or 1)) + 1)

    def along(gap: float) -> float:
        return round((gap / width - lowest + 0.5) / (highest - lowest + 1), 5)

    ticks = _round_numbers(lowest * width, highest * width)
    interval = resampled.interval(key) if sum(system_pair.only_right.values()) > 1 else _TOO_FEW
    return {
        "name": short_name(key),
        "places": places,
        "scores": [_whole(_units(values, places)) for values in (first, second)],
        "gaps": _whole(_units(gaps, places)),
        # 0: the second leads, 1: level, 2: the first leads, 3: undefined.
        "leaders": np.nan_to_num(np.sign(gaps) + 1, nan=3).astype(int),
        "bins": _whole(bins - lowest),
        "binCount": highest - lowest + 1,
        "zeroBin": -lowest,
        "ticks": [
            (np.format_float_positional(round(gap, 12), trim="-"), along(gap)) for gap in ticks
        ],
        "observed": along(gaps[0]),
        "interval": None
        if isinstance(interval, Undefined)
        else {
            "ends": _whole(_units(np.array(interval), places)),
            "along": [along(end) for end in interval],
            "holdsZero": bool(round(interval.low, 12) <= 0 <= round(interval.high, 12)),
        },
        "reason": interval.reason if isinstance(interval, Undefined) else "",
    }


def _by_who_is_right(system_pair: SystemPair) -> Pairing:
    """Four cells, which give the same accuracies."""
    pairing = system_pair.pairing
    return Pairing(
        {
            (1, 1, 1): pairing.both_right,
            (1, 1, 0): pairing.only_first,
            (1, 0, 1): pairing.only_second,
            (1, 0, 0): pairing.both_wrong,
        }
    )


@cache_per_object
def _bulk(system_pair: SystemPair) -> Bulk:
    keys = metrics_of(system_pair)
    resampled = Bootstrap(
        system_pair.pairing if len(keys) > 1 else _by_who_is_right(system_pair), RESAMPLES
    )
    spreads = {key: _spread(system_pair, resampled, key) for key in keys}
    return Bulk({"names": system_pair.names, "items": system_pair.n, "spreads": spreads})


def resampling(system_pair: SystemPair, metric: str, resamples: int) -> Widget:
    return Widget("widgets/luck/luck", {"gap": metric, "resamples": resamples}, _bulk(system_pair))
