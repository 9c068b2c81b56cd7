"""A metric's working as HTML, in the look of widgets/worked."""

from markupsafe import Markup

from evallab.core.display.working import Working
from evallab.core.markup import tag
from evallab.widgets.core.covers import metrics_in_working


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
            class_="fixed-size",
        ),
        tag("span", working.reason, class_="reason"),
        class_="metric in-python undefined" if working.reason else "metric in-python",
        data_covers=working.key,
        data_part=working.key,
    )


def worked_metrics(*workings: Working) -> Markup:
    """One row a metric: its formula, the numbers put in, and the result."""
    return tag("div", *map(_worked_row, workings), class_="metrics")
