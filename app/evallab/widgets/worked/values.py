"""evalcore's results as the browser shows them."""

from evalcore import Rate, Undefined, Value
from evallab.api.encoding import Payload
from evallab.core.display.notation import decimal
from evallab.core.display.working import Working
from evallab.widgets.core.covers import metrics_in_working


def shown(value: Value, places: int = 3) -> Payload:
    reason = value.reason if isinstance(value, Undefined) else ""
    result = decimal(value, places)
    # Rounding would pass it off as nothing, or as perfect.
    is_nearly = not reason and any(
        value != end and result == decimal(end, places) for end in (0, 1)
    )
    return {"result": result, "reason": reason, **({"nearly": True} if is_nearly else {})}


def worked(working: Working) -> Payload:
    key = working.key
    steps = {
        "formula": working.formula,
        "numbers": working.numbers,
        "uses": metrics_in_working(key),
    }
    return {"key": key, "name": working.name, **steps, **shown(working.value)}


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
