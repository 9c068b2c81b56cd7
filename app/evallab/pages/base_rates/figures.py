"""Precision against prevalence."""

from collections.abc import Sequence

import numpy as np

from evallab.api.encoding import Payload
from evallab.widgets.chart.frame import figure, line_trace, log_axis, rate_axis


def precision_frame(prevalences: Sequence[float]) -> Payload:
    """The browser gives the heights: of the two curves around precision, and of precision."""
    x = np.log10(prevalences)
    bound = line_trace(x, [], 1, width=1.25)
    ticks = {share: f"{share * 100:g}%" for share in (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1)}
    traces = [bound, bound, line_trace(x, [], 0, "Precision", width=2.5)]
    across = log_axis("Prevalence (logarithmic scale)", ticks)
    return figure(traces, across, rate_axis("Precision"), right_margin=14)
