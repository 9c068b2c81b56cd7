"""The frame in which a frequency is drawn as the draws come in."""

from evallab.api.encoding import Payload
from evallab.widgets.chart.frame import figure, log_axis, rate_axis


def frequency_frame(most_draws: int) -> Payload:
    ticks: dict[float, str] = {10**power: f"{10**power:,}" for power in range(len(str(most_draws)))}
    across = log_axis("Draws so far (logarithmic scale)", ticks)
    return figure([], across, rate_axis("Frequency"), right_margin=16)
