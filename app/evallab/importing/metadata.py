"""The columns that describe items without judging them: folds and groups, and the text."""

from collections.abc import Sequence
from itertools import islice
from statistics import fmean
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from evallab.core.data.dataset import Grouping
from evallab.importing.labels import key_of, natural_order
from evallab.importing.limits import MAX_GROUPS, ReadingError, clipped, quoted
from evallab.importing.names import FOLD, SUBSET, TEXT, says, says_only, says_part
from evallab.importing.profile import Profile
from evallab.importing.table import Table

_MOST_OFFERED = 10
_LONGEST_TEXT = 1_000
_WORDS_IN_A_TEXT = 3
_NO_GROUP = "(empty)"


def _could_split(column: Profile) -> bool:
    is_named = says_part(column.name) or says_only(column.name, SUBSET)
    if column.has_fractions or (column.is_bookkeeping and not is_named):
        return False
    most = min(MAX_GROUPS, len(column.whole) // (1 if is_named else 2))
    return len(set(column.cells)) <= most and 2 <= len(column.whole.unique()) <= most


def groups_among(unused: Sequence[Profile]) -> list[str]:
    """The first few columns that could split the items. Those named so come first."""
    ranked = sorted(unused, key=lambda column: not says_part(column.name))
    return [column.name for column in islice(filter(_could_split, ranked), _MOST_OFFERED)]


def text_among(unused: Sequence[Profile]) -> str:
    def words(column: Profile) -> float:
        return fmean(len(cell.split()) for cell in column.cells)

    worded = [column for column in unused if not (column.is_bookkeeping or column.is_numeric)]
    named = [column for column in worded if column.role is None and says(column.name, TEXT)]
    varied = (column for column in worded if 2 * len(set(column.cells)) > len(column.cells))
    texts = named or [column for column in varied if words(column) >= _WORDS_IN_A_TEXT]
    return max(texts, key=words).name if texts else ""


def parts_of(table: Table, name: str, repeats: str) -> pa.Array:
    """Fold 1 of one repeat has other items than fold 1 of the next."""
    cells = table.columns[name]
    if repeats in ("", name) or not says(f"{name} {cells[0]}", FOLD):
        return cells
    return pc.binary_join_element_wise(
        f"{repeats} ", table.columns[repeats], f", {name} ", cells, ""
    )


def grouping(name: str, cells: pa.Array, rows: NDArray[np.integer]) -> Grouping:
    """Spellings merge as those of classes do. Empty cells make a part of their own, the last."""
    encoded = cells.take(rows).dictionary_encode()
    if len(encoded.dictionary) > MAX_GROUPS:
        raise ReadingError(
            f"The column {quoted(name)} has {len(encoded.dictionary):,} different values. The "
            f"limit for splitting is {MAX_GROUPS} parts. Put the values into fewer groups first."
        )
    spellings: list[str] = encoded.dictionary.to_pylist()
    keys = list(map(key_of, spellings))
    order = sorted(set(keys), key=lambda key: (not key, natural_order(key)))
    names = tuple(spellings[keys.index(key)] if key else _NO_GROUP for key in order)
    codes = np.array(list(map(order.index, keys)), dtype=np.int8)[np.asarray(encoded.indices)]
    return Grouping(name, names, codes)


class Texts(Sequence[str]):
    """The items' texts, left in Arrow: as Python's strings they take up to ten times as much."""

    def __init__(self, cells: pa.Array, rows: NDArray[np.integer]) -> None:
        self._cells = cells if np.array_equal(rows, np.arange(len(cells))) else cells.take(rows)

    def __len__(self) -> int:
        return len(self._cells)

    def __getitem__(self, item: Any) -> Any:
        return clipped(self._cells[int(item)].as_py(), _LONGEST_TEXT)
