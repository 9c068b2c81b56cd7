"""A metric's working as HTML, in the look of widgets/worked."""

import re

from markupsafe import Markup

from evallab.display.working import Working
from evallab.ui.elements.markup import tag
from evallab.widgets.core.covers import metrics_in_working


def _aloud(sign: str) -> Markup:
    """A sign that is read and copied, but takes no room."""
    return tag("span", sign, class_="aloud")


def _side(content: object, signs: str) -> Markup:
    """With the brackets that it would need on one line."""
    side = tag("span", content)
    if re.search(signs, re.sub(r"\([^()]*\)", "", side.striptags())):
        return tag("span", _aloud("("), content, _aloud(")"))
    return side


def fraction(top: object, bottom: object) -> Markup:
    """Stacked, but read and copied as top/bottom."""
    return tag("span", _side(top, "[+−]"), _aloud("/"), _side(bottom, "[+−·×/]"), class_="fraction")


def _worked_row(working: Working) -> Markup:
    numbers = bool(working.numbers) and tag(
        "span",
        " = ",
        working.numbers,
        class_="numbers",
        data_covers=metrics_in_working(working.key),
    )
    return tag(
        "div",
        tag("span", working.name, " ", class_="name"),
        tag("span", tag("span", working.formula, class_="in-words"), numbers, class_="steps"),
        tag("span", " = ", class_="equals"),
        tag(
            "span",
            tag("span", working.result, class_="value", data_metric=working.key),
            class_="steady",
        ),
        tag("span", working.reason, class_="reason"),
        class_="metric in-python undefined" if working.reason else "metric in-python",
        data_covers=working.key,
    )


def worked_metrics(*workings: Working) -> Markup:
    """One row a metric: its formula, the numbers put in, and the result."""
    return tag("div", *map(_worked_row, workings), class_="metrics")
