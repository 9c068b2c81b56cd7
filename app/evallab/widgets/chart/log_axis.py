"""A logarithmic axis that overlays can be placed on: its values are powers of ten."""

import math
from collections.abc import Mapping

from evallab.api.encoding import Payload
from evallab.widgets.chart.frame import axis


def log_axis(title: str, ticks: Mapping[float, str]) -> Payload:
    """From the first tick to the last. Plot log10 of a value on it."""
    places = [math.log10(tick) for tick in ticks]
    return axis(title, places[0], places[-1], tickvals=places, ticktext=list(ticks.values()))
