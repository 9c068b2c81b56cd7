"""The keys that a sheet can ask for, and how their names and values read in a sentence."""

from collections.abc import Sequence
from fractions import Fraction

from evalcore import (
    CELLS,
    COUNTS_METRICS,
    MATRIX_METRICS,
    METRICS,
    SWEEP_METRICS,
    Rate,
    Ratio,
    Undefined,
    Value,
)
from evalcore.formulas import Brackets
from evallab.core.display.formula_text import FormulaText, equation
from evallab.core.display.notation import CELL_NAMES, TOTAL_CELLS, decimal

COUNT_KEYS = (*CELLS, *TOTAL_CELLS)
TWO_CLASS_KEYS = tuple(COUNTS_METRICS)
RANKING_KEYS = tuple(SWEEP_METRICS)
# Those that need no positive class.
WHOLE_MATRIX_KEYS = tuple(MATRIX_METRICS)

COUNTED = {cell: f"{name}s" for cell, name in CELL_NAMES.items()} | {
    "positives": "truly positive items",
    "negatives": "truly negative items",
    "predicted_positives": "positive predictions",
    "predicted_negatives": "negative predictions",
    "n": "items",
}
_MOST_PLACES = 7


def in_words(metric: str | Rate) -> str:
    """A name for the middle of a sentence."""
    if isinstance(metric, str) and metric in COUNTED:
        return f"number of {COUNTED[metric]}"
    return (METRICS[metric] if isinstance(metric, str) else metric).name_in_sentence


def with_article(metric: str | Rate) -> str:
    """F1 and Cohen's kappa go without one."""
    record = METRICS.get(metric) if isinstance(metric, str) else metric
    return in_words(metric) if record and not record.takes_article else f"the {in_words(metric)}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def exact(value: Value | Fraction | int) -> Fraction | None:
    if type(value) is Fraction:
        return value
    if isinstance(value, Undefined):
        return None
    if isinstance(value, Ratio):
        return value.fraction
    return Fraction(str(value)) if isinstance(value, float) else Fraction(value)


def plain(value: Fraction) -> str:
    """Exactly, and as briefly as can be: 80, 0.35 or 7/15."""
    for places in range(_MOST_PLACES + 1):
        if 10**places % value.denominator == 0:
            return decimal(value, places)
    return FormulaText(value)


def point_text(point: tuple[Fraction, Fraction]) -> str:
    return FormulaText(Brackets(FormulaText(plain(point[0]), ", ", plain(point[1]))))


def rounded(value: Fraction, digits: int = 2) -> str:
    """To three places, or to more where that would leave fewer significant digits than these."""
    top, bottom = value.as_integer_ratio()
    places = 3
    while top and abs(top) * 10**places < 10 ** (digits - 1) * bottom:
        places += 1
    return decimal(value, places)


def shown(value: Value | Fraction | int, digits: int = 2) -> str:
    """With its working where that is short: "7/10 = 0.700"."""
    number = exact(value)
    if number is None or isinstance(value, int):
        return "undefined" if number is None else str(value)
    if isinstance(value, Ratio | Fraction) and 1 < value.denominator < 10**4:
        return equation(value, rounded(number, digits))
    return rounded(number, digits)


def listing(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))
