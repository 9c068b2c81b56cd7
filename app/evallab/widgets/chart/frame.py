"""Builds figures for chart.js, as plain dicts in plotly's format. Only lines and markers are drawn.

Margins and ranges are fixed, so that overlays can be placed on them.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from evallab.api.encoding import Payload

# In step with the legend in chart.js.
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")


def colour(name: str) -> str:
    """A colour of the palette; the browser resolves it for light or dark."""
    return f"var(--{name})"


def axis(title: str, low: float = 0, high: float = 1, **more: Any) -> Payload:
    margin = (high - low) * 0.025
    return {
        "title": {"text": title},
        "range": [low - margin, high + margin],
        "gridcolor": colour("rule"),
        **more,
    }


def rate_axis(title: str) -> Payload:
    return axis(title, dtick=0.2)


def line_trace(
    x: ArrayLike, y: ArrayLike, series: int = 0, name: str = "", **style: Any
) -> Payload:
    """The line of the n-th system or series; `style` overrides properties of the line."""
    # Each time the colours come round again, they pair with other dashes.
    turn, n = divmod(series, len(_DASHES))
    dash = _DASHES[(n + turn) % len(_DASHES)]
    drawn = {"color": colour(f"series-{n}"), "dash": dash, "width": 2, **style}
    points = {"x": _rounded(x), "y": _rounded(y)}
    return {"type": "scatter", "mode": "lines", "line": drawn, "name": name, **points}


def covered_with(metric: str, trace: Payload) -> Payload:
    """The trace, hidden while this metric is covered."""
    return {**trace, "meta": {"covers": metric}}


def _rounded(values: ArrayLike) -> Any:
    numbers = np.asarray(values, dtype=np.float64)
    # Four digits of the line's extent are finer than any screen, and halve the payload.
    extent = np.ptp(numbers[np.isfinite(numbers)] / 2) if np.isfinite(numbers).any() else 0
    return numbers.round(4 - int(np.ceil(np.log10(extent)))) if 1e-9 < extent < 1e9 else numbers


def chance_line(x: ArrayLike, y: ArrayLike) -> Payload:
    return line_trace(x, y, name="Chance", color=colour("edge"), dash="dot", width=1.25)


def figure(traces: Iterable[Payload], x: Payload, y: Payload, **layout: Any) -> Payload:
    settings = {
        "margin": {"l": 46, "r": 8, "t": 6, "b": 40},
        "font": {"color": colour("muted"), "size": 13},
        "paper_bgcolor": colour("paper"),
        "xaxis": x,
        "yaxis": y,
        **layout,
    }
    return {"data": list(traces), "layout": settings}
