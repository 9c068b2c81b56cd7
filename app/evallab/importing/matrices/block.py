"""Numbers that may be a matrix, as one of the layouts found them."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum, auto

from evallab.importing.matrices.sides import Side

_LARGEST_CLASS_NUMBER = 10
_CLEAR_DIAGONAL = 5
_ROUNDING = Decimal("0.02")


class Evidence(IntEnum):
    # It is square.
    SHAPE = auto()
    # It is an array, or has the same classes on both sides.
    LAYOUT = auto()
    # It names both sides, or is what one tool prints.
    STATED = auto()


@dataclass(frozen=True)
class Block:
    values: list[list[Decimal]]
    # The lines that it takes up.
    lines: range
    evidence: Evidence
    # Empty where a side has no labels.
    rows: Sequence[str] = ()
    columns: Sequence[str] = ()
    truth: Side | None = None
    notes: tuple[str, ...] = ()
    # The heading of its row labels. The true classes of items would have one too.
    corner: str = ""

    @property
    def is_whole(self) -> bool:
        return all(value == int(value) for row in self.values for value in row)

    @property
    def is_shares(self) -> bool:
        """Whether its rows, its columns or all of it add up to 1 or to 100."""
        rows = [sum(row) for row in self.values]
        columns = [sum(column) for column in zip(*self.values, strict=True)]
        return not self.is_whole and any(
            all(abs(each - whole) <= whole * _ROUNDING for each in sums if each)
            for sums in (rows, columns, [sum(rows)])
            for whole in (1, 100)
        )

    @property
    def could_be_items(self) -> bool:
        if self.evidence is Evidence.STATED:
            return False
        if not self.is_whole:
            return self.evidence is Evidence.SHAPE or bool(self.corner) or not self.is_shares
        if self.evidence is Evidence.LAYOUT:
            # Two items of two classes, or three of three, are square too.
            return max(map(max, self.values)) < min(len(self.values), 3)
        if all(
            at < len(row) and row[at] == max(row) >= _CLEAR_DIAGONAL and row.count(row[at]) == 1
            for at, row in enumerate(self.values)
        ):
            return False
        columns = zip(*self.values, strict=True)
        return any(min(column) < max(column) <= _LARGEST_CLASS_NUMBER for column in columns) or (
            max(map(max, self.values)) <= _LARGEST_CLASS_NUMBER
        )
