"""How things are written: symbols, the matrix's orientation, and numbers."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from evalcore import METRICS, Ratio, Undefined, Value
from evalcore.formulas import Cell
from evallab.core.display.formula_text import FormulaText

CELL_NAMES = {
    "tp": "true positive",
    "fp": "false positive",
    "fn": "false negative",
    "tn": "true negative",
}
CELL_NICKNAMES = {"tp": "hit", "fp": "false alarm", "fn": "miss", "tn": "correct rejection"}

# Keyed by the attribute of Counts that holds each sum.
TOTAL_CELLS = {
    "positives": ("tp", "fn"),
    "negatives": ("fp", "tn"),
    "predicted_positives": ("tp", "fp"),
    "predicted_negatives": ("fn", "tn"),
    "n": ("tp", "fp", "fn", "tn"),
}


@dataclass(frozen=True)
class Notation:
    """One course's way to lay out and label a confusion matrix."""

    key: str
    title: str
    rows_are_truth: bool
    row_axis: str
    column_axis: str
    positive_first: bool
    grid: tuple[tuple[str, str], tuple[str, str]]
    row_totals: tuple[str, str]
    column_totals: tuple[str, str]
    # For cells and totals; a total that the course gives no symbol has the empty string.
    symbols: Mapping[str, str] = field(hash=False)
    # For the metrics that the course writes as one letter, by name.
    letters: Mapping[str, str] = field(hash=False)


TRUTH_ROWS = Notation(
    key="truth-rows",
    title="True class in rows",
    rows_are_truth=True,
    row_axis="True class",
    column_axis="Predicted",
    positive_first=False,
    grid=(("tn", "fp"), ("fn", "tp")),
    row_totals=("negatives", "positives"),
    column_totals=("predicted_negatives", "predicted_positives"),
    symbols={
        **{cell: FormulaText(Cell(cell, cell.upper())) for cell in CELL_NAMES},
        **dict(zip(TOTAL_CELLS, ("P", "N", "P*", "N*", ""), strict=True)),
    },
    letters={},
)
SYSTEM_ROWS = Notation(
    key="system-rows",
    title="System output in rows",
    rows_are_truth=False,
    row_axis="System output",
    column_axis="Gold standard",
    positive_first=True,
    grid=(("tp", "fp"), ("fn", "tn")),
    row_totals=("predicted_positives", "predicted_negatives"),
    column_totals=("positives", "negatives"),
    # Here P and R mean precision and recall, so the totals go without letters.
    symbols={
        **{cell: FormulaText(Cell(cell, cell)) for cell in CELL_NAMES},
        **dict.fromkeys(TOTAL_CELLS, ""),
    },
    letters={"precision": "P", "recall": "R"},
)
NOTATIONS = {notation.key: notation for notation in (TRUTH_ROWS, SYSTEM_ROWS)}


def short_name(key: str) -> str:
    """A metric's name where space is tight."""
    return METRICS[key].short_name


def decimal(value: Value | Fraction, places: int = 3) -> str:
    """Rounded as by hand, an exact half away from zero: 3/80 is 0.038."""
    # NaN is how arrays say undefined, and +inf is the threshold that flags nothing.
    if isinstance(value, Undefined) or math.isnan(value):
        return "undefined"
    if math.isinf(value):
        return "∞" if value > 0 else "-∞"
    # A float goes by its shortest digits, so that 0.0375 is a half and not just below one.
    exact = value if isinstance(value, Ratio | Fraction) else Fraction(str(value))
    top, bottom = exact.numerator, exact.denominator
    units = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    digits = str(units).rjust(places + 1, "0")
    sign = "-" if top < 0 and units else ""
    return sign + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)


def trimmed(value: Value | Fraction, places: int = 3) -> str:
    """Like `decimal`, without trailing zeros: 0.6, 0.667, 10."""
    written = decimal(value, places)
    return written.rstrip("0").rstrip(".") if "." in written else written
