"""Builds the figures that chart.js draws. See `Figure` in core/types.d.ts.

Margins and ranges are fixed, so that overlays can be placed on them.
"""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from evallab.api.encoding import Payload


def axis(title: str, low: float, high: float, ticks: Mapping[float, str] | None = None) -> Payload:
    """`ticks` maps places to labels. Without it, the browser picks round ones that fit."""
    margin = (high - low) * 0.025
    labelled = ticks and [{"value": value, "label": label} for value, label in ticks.items()]
    return {"title": title, "range": [low - margin, high + margin], "ticks": labelled}


def even_ticks(steps: int, label: str = "{:g}") -> dict[float, str]:
    """Ticks from 0 to 1."""
    return {step / steps: label.format(step / steps) for step in range(steps + 1)}


def rate_axis(title: str) -> Payload:
    return axis(title, 0, 1, even_ticks(5))


def log_axis(title: str, ticks: Mapping[float, str]) -> Payload:
    """An axis from the first tick to the last. Plot log10 of a value on it."""
    places = {math.log10(value): label for value, label in ticks.items()}
    return axis(title, min(places), max(places), places)


def line_trace(
    x: ArrayLike, y: ArrayLike, series: int | None, name: str = "", **more: Any
) -> Payload:
    """The line of the n-th series, or for None the line of chance. `more` is as in `Trace`."""
    return {"x": _rounded(x), "y": _rounded(y), "series": series, "name": name, **more}


def _rounded(values: ArrayLike) -> Any:
    numbers = np.asarray(values, dtype=np.float64)
    # Four digits of the line's extent are finer than any screen, and halve the payload.
    extent = np.ptp(numbers[np.isfinite(numbers)] / 2) if np.isfinite(numbers).any() else 0
    return numbers.round(4 - int(np.ceil(np.log10(extent)))) if 1e-9 < extent < 1e9 else numbers


def figure(traces: Iterable[Payload], x: Payload, y: Payload, right_margin: int = 8) -> Payload:
    margin = {"top": 6, "right": right_margin, "bottom": 40, "left": 46}
    return {"traces": list(traces), "x": x, "y": y, "margin": margin}
