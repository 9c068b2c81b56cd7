"""The frame in which a frequency is drawn as the draws come in."""

from evallab.api.encoding import Payload
from evallab.widgets.chart.frame import figure, rate_axis
from evallab.widgets.chart.log_axis import log_axis


def frequency_frame(most_draws: int) -> Payload:
    ticks: dict[float, str] = {10**power: f"{10**power:,}" for power in range(len(str(most_draws)))}
    return figure(
        [],
        log_axis("Draws so far (logarithmic scale)", ticks),
        rate_axis("Frequency"),
        margin={"l": 46, "r": 16, "t": 6, "b": 40},
    )
