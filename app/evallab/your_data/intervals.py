"""The figure of the systems side by side: one metric, as a dot with its 95% interval.

It has the colours of paper, for the saved picture. On screen, intervals.css gives it the page's.
"""

from collections.abc import Sequence
from html import escape

from evalcore import Interval, Undefined
from evallab.api.encoding import Payload
from evallab.core.display.notation import short_name
from evallab.core.display.palette import PALETTE
from evallab.core.display.result_table import Estimate, in_one_line
from evallab.report import SystemReport
from evallab.report.latex_text import width, wrapped

MOST_DRAWN = 12

_INK, _MUTED, _RULE = (PALETTE[name][0] for name in ("ink", "muted", "rule"))
# In pixels, which are also the units of the y axis.
_LINE, _ABOVE_LABEL, _BELOW_LABEL, _LAST_GAP = 18, 21, 7, 14
_MARGIN = {"l": 8, "r": 8, "t": 30, "b": 44, "autoexpand": False}
# Plotly wraps no text. A line of so many em fits on a phone.
_LINE_WIDTH = 21


def drawable(systems: Sequence[SystemReport], key: str) -> list[SystemReport]:
    return [s for s in systems if key in s.values and not isinstance(s.values[key], Undefined)]


def _label(name: str, numbers: str) -> list[str]:
    """Returns the label's lines. Plotly reads tags in any text, so the name is escaped."""
    lines = list(wrapped(name, _LINE_WIDTH))
    *earlier, last = (f"<b>{escape(line, quote=False)}</b>" for line in lines)
    fits = width(f"{lines[-1]} {numbers}") <= _LINE_WIDTH
    return [*earlier, f"{last} {numbers}"] if fits else [*earlier, last, numbers]


def intervals_figure(systems: Sequence[SystemReport], key: str, title: str) -> Payload:
    traces, labels, reach, y = [], [], [], 0
    for system in drawable(systems, key):
        value, interval = float(system.values[key]), system.intervals.get(key)
        ends = list(interval) if isinstance(interval, Interval) else []
        lines = _label(system.name, in_one_line(Estimate(key, system.values[key], interval)))
        y -= _ABOVE_LABEL + _LINE * len(lines) + _BELOW_LABEL
        traces += [
            {"mode": "lines", "x": ends, "y": [y] * len(ends), "line": {"color": _INK, "width": 2}},
            {"mode": "markers", "x": [value], "y": [y], "marker": {"color": _INK, "size": 9}},
        ]
        place = {"xref": "paper", "x": 0, "xanchor": "left", "y": y + _BELOW_LABEL}
        look = {"yanchor": "bottom", "align": "left", "showarrow": False, "bgcolor": "#fff"}
        labels.append({"text": "<br>".join(lines), "borderpad": 0, **place, **look})
        reach += [value, *ends]
    low, high = min(reach), max(reach)
    room = (high - low) / 10 or 0.1
    layout = {
        "template": {},
        "title": {"text": f"<b>{title}</b>", "font": {"size": 15}, "xref": "paper", "x": 0},
        "font": {"color": _INK, "size": 14, "family": "Source Sans, Arial, sans-serif"},
        "paper_bgcolor": "#fff",
        "plot_bgcolor": "#fff",
        "height": _MARGIN["t"] + _LAST_GAP - y + _MARGIN["b"],
        "margin": _MARGIN,
        "showlegend": False,
        "annotations": labels,
        "xaxis": {
            "title": {"text": short_name(key), "standoff": 6, "font": {"size": 13}},
            "range": [low - 1.3 * room, min(1, high + room) + 0.3 * room],
            "zeroline": False,
            "color": _MUTED,
            "gridcolor": _RULE,
            "tickfont": {"size": 13},
        },
        "yaxis": {"range": [y - _LAST_GAP, 0], "visible": False},
    }
    return {"data": traces, "layout": layout}
