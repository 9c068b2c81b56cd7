"""What a column's cells look like, judged from a sample spread over the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from evallab.importing.grid import as_mask
from evallab.importing.labels import MOST_SPELLINGS, class_keys, is_yes, is_yes_or_no, key_of
from evallab.importing.limits import MAX_CLASSES
from evallab.importing.names import Role, role_of
from evallab.importing.numbers import MISSING, are_missing, as_number
from evallab.importing.table import Table

_SAMPLE_ROWS = 300
# Columns are compared on more rows, so that a rare class is among them.
_COMPARED_ROWS = 5_000
# The sample starts with this many rows in a run, in which row numbers show.
_RUN = 50


def _number(cell: str) -> float | None:
    # A comma may be a decimal one here; ScoreColumn settles that from the whole column.
    return as_number(cell.replace(",", ".") if cell.count(",") == 1 and "." not in cell else cell)


def _numbers(cells: list[str]) -> list[float | None]:
    known = {cell: _number(cell) for cell in set(cells)}
    return [known[cell] for cell in cells]


@dataclass(frozen=True, eq=False)
class Profile:
    name: str
    position: int
    stated_role: Role | None
    whole: pa.Array

    def _sample(self, size: int) -> pa.Array:
        rows = len(self.whole)
        spread = np.linspace(0, rows - 1, size).astype(int)
        return self.whole.take(np.union1d(np.arange(min(_RUN, rows)), spread))

    @cached_property
    def cells(self) -> list[str]:
        return list(self._sample(_SAMPLE_ROWS).to_pylist())

    @cached_property
    def _encoded(self) -> pa.DictionaryArray:
        return self.whole.dictionary_encode()

    @property
    def codes(self) -> NDArray[np.integer]:
        """Each row's position in `spellings`."""
        return np.asarray(self._encoded.indices)

    @cached_property
    def spellings(self) -> list[str]:
        return list(self._encoded.dictionary.to_pylist())

    @cached_property
    def role(self) -> Role | None:
        return self.stated_role or role_of(self.name, over_classes=bool(self.classes))

    @cached_property
    def numbers(self) -> list[float | None]:
        return _numbers(self.cells)

    @cached_property
    def values(self) -> list[float]:
        return [number for number in self.numbers if number is not None]

    @cached_property
    def is_numeric(self) -> bool:
        """Mostly numbers. The other cells are then reported, not a reason to ignore the column."""
        present = sum(cell.casefold() not in MISSING for cell in self.cells)
        return bool(self.values) and 2 * len(self.values) >= present

    @cached_property
    def has_fractions(self) -> bool:
        return self.is_numeric and not all(value.is_integer() for value in self.values)

    @property
    def is_probability(self) -> bool:
        return self.has_fractions and min(self.values) >= 0 and max(self.values) <= 1

    @cached_property
    def keys(self) -> set[str]:
        """The whole column's values as classes, or none if they are too many."""
        if len(set(self.cells)) > 4 * MAX_CLASSES:
            return set()
        spellings = self._encoded.dictionary[:MOST_SPELLINGS].to_pylist()
        keys = class_keys(map(key_of, spellings))
        return keys if len(keys) <= MAX_CLASSES else set()

    def class_of(self, key: str) -> str:
        """Every yes is 1 and every no is 0, so that two columns can be compared."""
        return str(int(is_yes(key))) if key and is_yes_or_no(self.keys) else key

    @cached_property
    def classes(self) -> set[str]:
        """Empty unless the cells could be classes. 0.5 can be a draw."""
        is_score = self.has_fractions and not self.keys <= {"0", "0.5", "1"}
        return set() if is_score else set(map(self.class_of, self.keys))

    @property
    def is_generic(self) -> bool:
        return self.is_numeric or is_yes_or_no(self.keys)

    def _compared(self, written: Callable[[str], str]) -> NDArray[np.object_]:
        encoded = self._sample(_COMPARED_ROWS).dictionary_encode()
        keys = map(key_of, encoded.dictionary.to_pylist())
        labels = [written(key) if key in self.keys else "" for key in keys]
        return np.take(np.array(labels, dtype=object), np.asarray(encoded.indices, dtype=np.intp))

    @cached_property
    def sampled_keys(self) -> NDArray[np.object_]:
        """One of `keys` for each compared row, or the empty string."""
        return self._compared(str)

    @cached_property
    def sampled_classes(self) -> NDArray[np.object_]:
        return self._compared(self.class_of)

    def is_class(self, label: str) -> NDArray[np.bool_]:
        return np.asarray(self.sampled_classes == self.class_of(key_of(label)))

    def has_gaps_beside(self, truth: "Profile") -> bool:
        """Whether an item with a true class has no number here."""
        return bool(as_mask(pc.not_equal(truth.whole.filter(are_missing(self.whole)), "")).any())

    @cached_property
    def sampled_numbers(self) -> NDArray[np.float64]:
        cells = self._sample(_COMPARED_ROWS).to_pylist()
        return np.array(_numbers(cells), dtype=np.float64)

    @property
    def has_duplicates(self) -> bool:
        """Whether values recur, as classes do and the names of items do not."""
        return len(self.classes) < max(3, len(self.whole))

    @property
    def recurs(self) -> bool:
        """Whether a value has two rows or more on average."""
        return 2 * len(self._encoded.dictionary) <= len(self.whole)

    @property
    def is_rank(self) -> bool:
        return self.name.casefold() == "rank" and self.is_numeric

    @property
    def is_row_number(self) -> bool:
        return self.counts_rows and len(self.whole) >= _RUN // 2

    @property
    def counts_rows(self) -> bool:
        if self.has_fractions or len(self.values) < max(3, len(self.cells)):
            return False
        return all(after == before + 1 for before, after in pairwise(self.values[:_RUN]))

    @property
    def is_bookkeeping(self) -> bool:
        """An id, a row number, a fold: never a system's output."""
        if self.role is None:
            return self.counts_rows and not self.is_rank
        return self.role in (Role.BOOKKEEPING, Role.ROW_NAMES, Role.ONE_HOT)


def profiles(
    table: Table, roles: Mapping[str, Role] | None = None, gold: str | None = None
) -> dict[str, Profile]:
    """A column of a one-hot truth that is named as the `gold` stands for itself."""
    stated = {**table.stated_roles, **(roles or {})}
    if stated.get(gold or "") is Role.ONE_HOT:
        stated = {name: role for name, role in stated.items() if role is not Role.ONE_HOT}
    return {
        name: Profile(name, position, stated.get(name), cells)
        for position, (name, cells) in enumerate(table.columns.items())
    }
