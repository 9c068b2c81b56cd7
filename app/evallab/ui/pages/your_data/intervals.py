"""The figure of the systems side by side: one metric, as a dot with its 95% interval."""

from collections.abc import Sequence

from evalcore import Interval, Undefined
from evallab.display.notation import short_name
from evallab.display.result_table import Estimate, in_one_line
from evallab.findings import SystemFindings
from evallab.widgets.chart.frame import axis, colour, figure
from evallab.widgets.core.payload import Widget

MOST_DRAWN = 12
# Below the last system, in rows.
_LAST_GAP = 0.3


def drawable(systems: Sequence[SystemFindings], key: str) -> list[SystemFindings]:
    return [s for s in systems if key in s.values and not isinstance(s.values[key], Undefined)]


def intervals_figure(systems: Sequence[SystemFindings], key: str) -> Widget:
    systems = drawable(systems, key)
    traces, labels, reach = [], [], []
    # Each system stands on the lower edge of the row that holds its label.
    for row, system in enumerate(systems, 1):
        value, interval = float(system.values[key]), system.intervals.get(key)
        ends = list(interval) if isinstance(interval, Interval) else []
        ink = colour("series-0")
        traces += [
            {
                "mode": "lines",
                "x": ends,
                "y": [-row] * len(ends),
                "line": {"color": ink, "width": 2},
            },
            {"mode": "markers", "x": [value], "y": [-row], "marker": {"color": ink, "size": 9}},
        ]
        labels.append([system.name, in_one_line(Estimate(key, system.values[key], interval))])
        reach += [value, *ends]
    low, high = min(reach), max(reach)
    room = (high - low) / 10 or 0.1
    x = axis(short_name(key), low - room, min(1, high + room))
    y_axis = axis("", range=[-len(systems) - _LAST_GAP, 0], tickvals=[])
    margin = {"l": 8, "r": 8, "t": 6, "b": 44, "autoexpand": False}
    data = {
        "figure": figure(traces, x, y_axis, margin=margin),
        "title": f"{short_name(key)} with 95% confidence intervals",
        "metric": key,
        "labels": labels,
    }
    return Widget("ui/pages/your_data/intervals", data)
