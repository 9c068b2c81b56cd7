"""The value of any key for the matrix that a question is about."""

from collections.abc import Mapping

from evalcore import RATES, Counts, Rate, Value
from evallab.core.display.notation import TOTAL_CELLS
from evallab.worksheets.model.facts import View, two_by_two
from evallab.worksheets.model.metric_text import (
    COUNT_KEYS,
    RANKING_KEYS,
    TWO_CLASS_KEYS,
    WHOLE_MATRIX_KEYS,
)


def is_of_whole_matrix(metric: str | Rate, view: View) -> bool:
    """Accuracy, say, is of all classes together unless the question names one."""
    if metric == "n" or metric in WHOLE_MATRIX_KEYS:
        return not (view.is_two_by_two and metric in (*TWO_CLASS_KEYS, "n"))
    return False


def of_counts(metric: str | Rate, counts: Counts) -> Value | int:
    if isinstance(metric, Rate):
        return counts.rate(metric)
    is_own = metric in TWO_CLASS_KEYS or metric in COUNT_KEYS
    value: Value | int = getattr(counts if is_own else two_by_two(counts), metric)
    return value


def measure(metric: str | Rate, view: View) -> Value | int:
    value: Value | int
    if isinstance(metric, str) and metric in RANKING_KEYS:
        value = getattr(view.facts.scored(view.system).sweep, metric)
    elif isinstance(metric, str) and is_of_whole_matrix(metric, view):
        value = getattr(view.matrix, metric)
    else:
        value = of_counts(metric, view.counts)
    return value


def cells_of(metric: str | Rate) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The cells above and below the line. What is no rate draws on all four."""
    rate = RATES.get(metric) if isinstance(metric, str) else metric
    if rate:
        return tuple(rate.numerator), tuple(rate.denominator)
    if isinstance(metric, str) and metric in COUNT_KEYS:
        return TOTAL_CELLS.get(metric, (metric,)), ()
    return (), TOTAL_CELLS["n"]


def rate_with(numerator: Mapping[str, int], denominator: Mapping[str, int]) -> Rate | None:
    """The named rate that has these weights of cells above and below the line, if any."""
    sides = numerator, denominator
    return next((r for r in RATES.values() if (r.numerator, r.denominator) == sides), None)


def is_unknown_metric(metric: str | Rate, view: View) -> bool:
    """Whether it needs the true negatives, and the data does not give them."""
    if view.facts.tn_known:
        return False
    missing = "tn" if view.positive == view.facts.positive else "tp"
    return any(missing in side for side in cells_of(metric))
