"""Cells into numbers, however their writer's locale or library spells them."""

import re
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from evallab.importing.grid import Positions, as_mask, matching
from evallab.importing.limits import ReadingError, quoted

MISSING = frozenset(("", "na", "n/a", "nan", "none", "null", "<na>", "#n/a", "#nv", "?", "-", "."))

# What printing a tensor, a numpy scalar or an array of one number leaves around it.
_WRAPPED = r"^(?:tensor|np\.[a-z]+\d+)?[(\[]+ *([^()\[\]]+?) *\]*(?:, [a-z_]+=.*)?[)\]]$"
_UNWRAPPABLE = r"^(?:tensor|np\.|\[)"
_SPACES = "[ \u00a0\u202f'’]"
_WITH_POINT = r"^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+|%)?$"
_WITH_COMMA = r"^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d*)?|,\d+)(?:[eE][+-]?\d+|%)?$"
_THOUSANDS_OR_DECIMALS = r"^[+-]?[1-9]\d{0,2}[.,]\d{3}%?$"
_PLAIN = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?:e-?[0-9]+)?")
_COULD_BE_NUMBER = re.compile(rf"[\W\d]|{_UNWRAPPABLE}")
_INFINITE = r"(?i)^[+-]?(?:inf|infinity|∞)$"


def as_number(cell: str) -> float | None:
    """One cell's value, good enough to tell a column's kind or that `1.0` is the class `1`."""
    if _PLAIN.fullmatch(cell):
        return float(cell)
    if not _COULD_BE_NUMBER.match(cell):
        return None
    if re.match(_UNWRAPPABLE, cell):
        cell = re.sub(_WRAPPED, r"\1", cell)
    text = re.sub(rf"{_SPACES}(\d{{3}}|%)", r"\1", cell).replace("−", "-")
    if re.match(_WITH_POINT, text):
        text = text.replace(",", "")
    elif re.match(_WITH_COMMA, text):
        text = text.replace(".", "").replace(",", ".")
    else:
        return None
    return float(text.replace("%", "e-2"))


def are_missing(cells: pa.Array) -> NDArray[np.bool_]:
    return as_mask(pc.is_in(pc.ascii_lower(cells), pa.array(sorted(MISSING))))


class ScoreColumn:
    """A column's scores, NaN where one is missing, and notices of what was ambiguous."""

    def __init__(self, name: str, cells: pa.Array, lines: Positions) -> None:
        self._name, self._cells, self._lines = name, cells, lines
        self.notices: list[str] = []
        self.values = self._read()
        if (infinite := np.isinf(self.values)).any():
            raise ReadingError(f"{self._first(infinite)} is infinite. Scores must be finite.")
        if np.isnan(self.values).all():
            raise ReadingError(f"The column {quoted(name)} holds no scores: all are missing.")

    def _first(self, flagged: NDArray[np.bool_]) -> str:
        row = int(np.argmax(flagged))
        cell = self._cells[row].as_py()
        return f"Line {self._lines[row]}, column {quoted(self._name)}: {quoted(cell)}"

    def _read(self) -> NDArray[np.float64]:
        with suppress(pa.ArrowInvalid):
            values = np.asarray(self._cells.cast(pa.float64()))
            # A value between 0 and 1 shows that the points are not between thousands.
            if ((values != 0) & (np.abs(values) < 1)).any():
                return values
            if matching(self._cells, r"^-?\d+$").all():
                return values
        return self._read_any_spelling()

    def _read_any_spelling(self) -> NDArray[np.float64]:
        text = self._cells
        if (wrapped := matching(text, _UNWRAPPABLE)).any():
            text = pc.if_else(wrapped, pc.replace_substring_regex(text, _WRAPPED, r"\1"), text)
        text = pc.replace_substring_regex(text, rf"{_SPACES}(\d{{3}}|%)", r"\1")
        text = pc.replace_substring(text, "−", "-")
        missing = are_missing(text)
        point, comma = matching(text, _WITH_POINT), matching(text, _WITH_COMMA)
        if (unreadable := ~(point | comma | missing)).any():
            infinite = matching(text, _INFINITE)[np.argmax(unreadable)]
            cause = "is infinite. Scores must be finite." if infinite else "is not a number."
            raise ReadingError(f"{self._first(unreadable)} {cause}")
        percent = matching(text, "%")
        if percent.any() and (plain := ~percent & ~missing).any():
            self.notices.append(
                f"{self._first(plain)} has no % sign, but other cells have one. 50% is read as 0.5."
            )
        text = pc.if_else(
            self._has_decimal_comma(text, point, comma),
            pc.replace_substring(pc.replace_substring(text, ".", ""), ",", "."),
            pc.replace_substring(text, ",", ""),
        )
        # As an exponent, 7% becomes exactly the number that 0.07 does; dividing would not.
        text = pc.replace_substring(text, "%", "e-2")
        return np.asarray(pc.if_else(missing, "nan", text).cast(pa.float64()))

    def _has_decimal_comma(
        self, text: pa.Array, point: NDArray[np.bool_], comma: NDArray[np.bool_]
    ) -> NDArray[np.bool_]:
        """Cells such as 1,234 and 1.234 follow the cells that can be read only one way."""
        only_point, only_comma = point & ~comma, comma & ~point
        either = matching(text, _THOUSANDS_OR_DECIMALS)
        if only_point.any() != only_comma.any() or not either.any():
            return only_comma | (either & only_comma.any())
        with_comma = either & matching(text, ",")
        # Beside other numbers, the choice changes the order of the scores.
        changes_order = ((point | comma) & ~either).any()
        if with_comma.any() and changes_order:
            raise ReadingError(
                f"{self._first(with_comma)} may have a decimal comma or a thousands separator. "
                "Save the numbers without thousands separators, and with a decimal point."
            )
        if with_comma.any() or changes_order:
            self.notices.append(
                f"{self._first(either)} was read as a decimal number, not as thousands."
            )
        return only_comma | with_comma
