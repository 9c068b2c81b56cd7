"""evalcore's results as the browser shows them."""

from markupsafe import Markup

from evalcore import Rate, Undefined, Value
from evallab.api.encoding import Payload
from evallab.core.display.notation import decimal
from evallab.core.display.working import Working
from evallab.core.markup import tag
from evallab.widgets.core.covers import metrics_in_working


def shown(value: Value, places: int = 3) -> Payload:
    reason = value.reason if isinstance(value, Undefined) else ""
    result = decimal(value, places)
    # Rounding would pass it off as nothing, or as perfect.
    is_nearly = not reason and any(
        value != end and result == decimal(end, places) for end in (0, 1)
    )
    return {"result": result, "reason": reason, **({"nearly": True} if is_nearly else {})}


def _worked_row(working: Working) -> Markup:
    sign = " ≈ " if shown(working.value).get("nearly") else " = "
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
        tag("span", sign, class_="equals"),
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


def rate_definition(rate: Rate) -> Payload:
    """All that the browser needs to sum and write out a rate."""
    return {
        "key": rate.key,
        "name": rate.name,
        "meaning": rate.meaning,
        "numerator": rate.numerator,
        "denominator": rate.denominator,
        "undefinedWhen": rate.undefined_when,
    }
