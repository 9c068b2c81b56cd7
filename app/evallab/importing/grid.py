"""A file's rows of text cells, before anything is known about what they mean."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike, NDArray

# Called with the share of the work that is done, from 0 to 1.
Progress = Callable[[float], object]
Positions = NDArray[np.int32]


def as_mask(flags: pa.Array) -> NDArray[np.bool_]:
    return np.asarray(flags.to_numpy(zero_copy_only=False), dtype=np.bool_)


def matching(cells: pa.Array, pattern: str) -> NDArray[np.bool_]:
    return as_mask(pc.match_substring_regex(cells, pattern))


def trimmed(rows: pa.ListArray) -> pa.ListArray:
    return pa.ListArray.from_arrays(rows.offsets, pc.utf8_trim_whitespace(rows.values))


def pack(rows: Sequence[Sequence[str]]) -> pa.ListArray:
    """Rows as Arrow strings, a tenth of their size as Python objects, without stray spaces."""
    return trimmed(pa.array(rows, pa.list_(pa.string())))


@dataclass(frozen=True, eq=False)
class Grid:
    """Rows of any length, each with the line of the file on which it starts."""

    rows: pa.ListArray
    lines: Positions
    notices: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()
    # The lines that a spreadsheet does not show: hidden by a filter, or by hand.
    hidden: ArrayLike = ()

    @cached_property
    def _offsets(self) -> Positions:
        return np.asarray(self.rows.offsets)

    @cached_property
    def widths(self) -> Positions:
        """For each row, the number of cells up to its last filled one."""
        cells = self.rows.values
        filled = as_mask(pc.not_equal(cells, ""))
        ends = np.zeros(len(cells) + 1, dtype=np.int32)
        ends[1:] = np.arange(1, len(cells) + 1, dtype=np.int32)
        ends[1:] *= filled
        np.maximum.accumulate(ends, out=ends)
        return np.asarray(np.maximum(ends[self._offsets[1:]] - self._offsets[:-1], 0))

    @property
    def has_separators(self) -> NDArray[np.bool_]:
        """For each row, whether it has several cells, filled or not."""
        return np.diff(self._offsets) > 1

    def row(self, position: int) -> list[str]:
        cells: list[str] = self.rows[position].as_py()
        return cells[: self.widths[position]]

    def column(self, index: int, positions: NDArray[np.intp]) -> pa.Array:
        """One cell of each of these rows, empty where the row is too short."""
        places = pa.array(self._offsets[positions] + index, mask=self.widths[positions] <= index)
        return self.rows.values.take(places).fill_null("")
