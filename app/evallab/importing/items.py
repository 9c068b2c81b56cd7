"""Tables in which a row is not one item: counted rows, stacked systems, and repeats."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import prod

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from evallab.core.data.dataset import Repeats
from evallab.importing.agreement import ENOUGH_ROWS, share_known
from evallab.importing.choices import Choices
from evallab.importing.limits import MAX_GROUPS, MAX_ROWS, ReadingError, quoted
from evallab.importing.names import (
    COUNT,
    FOLD,
    ITEM,
    OUTPUT_ROLES,
    REPEAT,
    SAME_ITEMS,
    SYSTEM,
    TEXT,
    Role,
    says,
    says_id,
    says_only,
    says_part,
)
from evallab.importing.numbers import ScoreColumn
from evallab.importing.profile import Profile
from evallab.importing.rows import RowProposal
from evallab.importing.table import Table

Numbers = NDArray[np.integer]

_MOST_TRIED = 20
# Smaller blocks are alike by chance.
_SMALLEST_BLOCK = 4


def _combined(*columns: Numbers) -> Numbers:
    """Numbers the different combinations from 0, in the order in which they first appear."""
    codes = columns[0]
    for column in columns[1:]:
        pairs = codes.astype(np.int64) * (int(column.max()) + 1) + column
        codes = np.asarray(pa.array(pairs).dictionary_encode().indices)
    return codes


def _size(codes: Numbers) -> int:
    return int(codes.max()) + 1


def _occurrence(codes: Numbers) -> Numbers:
    """For each row, how many rows before it have the same code."""
    order = np.argsort(codes, kind="stable")
    places = np.empty(len(codes), dtype=np.intp)
    places[order] = np.arange(len(codes)) - np.searchsorted(codes[order], codes[order])
    return places


class Items:
    """Which rows are about the same item."""

    def __init__(self, truth: Profile, others: Sequence[Profile]) -> None:
        self._truth, self._others = truth, others
        ids = [c for c in others if says_id(c.name) or c.stated_role is Role.ROW_NAMES]
        texts = [c for c in others if says_only(c.name, ITEM | TEXT) and c not in ids]
        self._ids = list(filter(self._names_items, (ids + texts)[:_MOST_TRIED]))
        self._id = next((c for c in self._ids if 1.5 * _size(c.codes) <= len(c.whole)), None)

    def _names_items(self, column: Profile) -> bool:
        """Rows of one item have one true class."""
        size = _size(column.codes)
        if size <= len(self._truth.classes):
            return False
        return size == len(column.codes) or size == _size(
            _combined(column.codes, self._truth.codes)
        )

    def _says(self, column: Profile, words: frozenset[str]) -> bool:
        """tidymodels and caret say it in the cells: Repeat1, Fold1.Rep1."""
        is_in_cells = column.is_bookkeeping and says(column.cells[0], words)
        return says_only(column.name, words) or is_in_cells

    def _are_alike(self, blocks: Numbers) -> bool:
        """Whether every block has as many rows of each class."""
        sizes = np.bincount(blocks.astype(np.int64) * _size(self._truth.codes) + self._truth.codes)
        sizes.resize(_size(blocks) * _size(self._truth.codes), refcheck=False)
        return not np.ptp(sizes.reshape(_size(blocks), -1), axis=0).any()

    def _numbered(self, blocks: Numbers, *within: Numbers) -> Numbers | None:
        """Each row's item, by its id or else its place in its block. None if they do not match."""
        key = _combined(self._id.codes if self._id else np.zeros_like(blocks), *within)
        items = _combined(key, _occurrence(_combined(key, blocks)))
        is_one_class = _size(_combined(items, self._truth.codes)) == _size(items)
        is_shared = 2 * (np.bincount(items) == _size(blocks)).sum() >= _size(items)
        return items if is_one_class and is_shared else None

    def _repeats_items(self, column: Profile, *within: Numbers) -> bool:
        """Whether the data alone show that each of its values stands for the same items."""
        if self._id:
            key = _combined(self._id.codes, *within)
            is_unique = _size(key) < len(key) == _size(_combined(key, column.codes))
            return is_unique and self._numbered(column.codes, *within) is not None
        is_large = len(column.codes) >= _SMALLEST_BLOCK * _size(column.codes)
        if says_part(column.name) or not is_large or not self._are_alike(column.codes):
            return False
        # One block after the other, or the rows of one item after those of the other.
        size, truth = _size(column.codes), self._truth.codes
        is_by_item = (
            not np.ptp(truth.reshape(-1, size), axis=1).any()
            and (column.codes.reshape(-1, size) == np.arange(size)).all()
        )
        return bool(is_by_item or (np.diff(column.codes) >= 0).all())

    def _names_systems(self, column: Profile) -> bool:
        """`model` may also hold a model's predictions, or the make of a car."""
        truth, rest = self._truth, [each for each in self._others if each is not column]
        has_output = any(
            c.role in OUTPUT_ROLES or c.is_probability or c.keys & truth.keys for c in rest
        )
        is_prediction = column.role in OUTPUT_ROLES and share_known(column, truth) > 0.5
        is_paired = bool(self._id) or not self._ids or self._are_alike(column.codes)
        return has_output and is_paired and not is_prediction

    def _counts(self) -> Profile | None:
        """Named so, or beside columns that list each of their combinations once."""
        if any(c.name == "proportion" and abs(sum(c.values) - 1) < 0.01 for c in self._others):
            raise ReadingError(
                'The column "proportion" gives each row\'s share of the items. evallab needs the '
                "number of items. In pandas, leave out normalize=True."
            )
        whole = [c for c in self._others if c.is_numeric and not c.has_fractions]
        whole = [c for c in whole if min(c.values) >= 0 and max(c.values) > 1 and not c.counts_rows]
        named = [
            column
            for column in whole
            if says_only(column.name, COUNT) and column.role not in OUTPUT_ROLES
        ]
        for column in named or [c for c in whole[-1:] if not c.role and len(self._others) > 1]:
            rest = [self._truth, *(c for c in self._others if c is not column)]
            rest = [c for c in rest if c.role is not Role.ROW_NAMES]
            is_small = len(rest) <= _MOST_TRIED and all(c.has_duplicates or c.role for c in rest)
            if not is_small or any(c.role is not Role.ROW_NAMES for c in self._ids):
                continue
            rows, combinations = len(column.whole), prod(_size(c.codes) for c in rest)
            is_crossed = _SMALLEST_BLOCK <= rows <= combinations <= 1.5 * rows
            if (named or is_crossed) and _size(_combined(*(c.codes for c in rest))) == rows:
                return column
        return None

    def proposals(self, choices: Choices) -> Iterator[RowProposal]:
        if not choices.count and (counts := self._counts()):
            seen = f"The column {quoted(counts.name)} may give the number of items in each row."
            yield RowProposal(
                counts.name, seen, "Should each row count that many times?", {"count": counts.name}
            )
            return
        few = [c for c in self._others if len(set(c.cells)) > 1 and c is not self._id]
        few = [c for c in few if (c.keys if self._id else c.classes) or c.is_bookkeeping]
        few = [c for c in few[-_MOST_TRIED:] if c.recurs]
        few = [c for c in few if c.stated_role not in OUTPUT_ROLES]
        repeats = next((c for c in self._others if c.name == choices.repeats), None)
        for column in () if choices.repeats else few:
            if self._says(column, REPEAT):
                are_alike = self._are_alike(column.codes)
                if self._id or are_alike or not self._ids:
                    repeats = column
                    # A run or a trial may also be a session with items of its own.
                    is_plain = are_alike and self._says(column, SAME_ITEMS)
                    yield self._as_repeats(column, bool(self._id) or is_plain)
                    break
        if repeats is None or repeats is not self._id:
            yield from self._other_blocks([c for c in few if c is not repeats], repeats, choices)

    def _other_blocks(
        self, few: Sequence[Profile], repeats: Profile | None, choices: Choices
    ) -> Iterator[RowProposal]:
        within = [c.codes for c in self._others if c is repeats or c.name == choices.stacked]
        few = [c for c in few if _size(c.codes) <= MAX_GROUPS and c.name != choices.stacked]
        named = [c for c in few if says_only(c.name, SYSTEM) and self._names_systems(c)]
        unnamed = [c for c in few if c.role not in OUTPUT_ROLES or says_only(c.name, SYSTEM)]
        if choices.stacked:
            named, unnamed = [], unnamed if self._id else []
        repeating = (c for c in unnamed if not choices.count and self._repeats_items(c, *within))
        found = next(chain(named, repeating), None)
        has_own_ids = any(says_id(c.name) and not c.recurs for c in self._ids if c is not self._id)
        if found and not (repeats or found in named) and self._says(found, FOLD):
            yield self._as_repeats(found, is_certain=False)
        elif found:
            yield self._as_stacked(found, within, choices)
        elif self._id and not (repeats or choices.stacked or has_own_ids):
            yield self._as_repeats(self._id, is_certain=False)

    def _as_repeats(self, column: Profile, is_certain: bool) -> RowProposal:
        seen = f"The column {quoted(column.name)} suggests that an item has several rows."
        return RowProposal(
            column.name,
            seen,
            "Are these rows repeats of the same item?",
            {"repeats": column.name},
            is_certain,
        )

    def _as_stacked(
        self, column: Profile, within: Sequence[Numbers], choices: Choices
    ) -> RowProposal:
        seen = f"The column {quoted(column.name)} may name {_size(column.codes)} systems."
        if not choices.stacked and self._numbered(column.codes, *within) is not None:
            return RowProposal(
                column.name,
                seen,
                "Is each value a different system?",
                {"stacked": column.name},
            )
        first = column.cells[0]
        advice = (
            "For this file, evallab can evaluate only one at a time. Should it count only "
            f"{quoted(first)}?"
        )
        return RowProposal(
            column.name, seen, advice, {"only": (*choices.only, (column.name, first))}
        )

    def of_systems(self, stacked: Profile, repeats: Profile | None) -> dict[str, Numbers]:
        """Each system's rows, for the items that all of them have, in the same order."""
        items = self._numbered(stacked.codes, *([repeats.codes] if repeats else []))
        if items is None or _size(stacked.codes) > MAX_GROUPS:
            raise ReadingError(
                f"The systems in {quoted(stacked.name)} cannot be matched item by item. Add a "
                "column of ids, or put the items in the same order for each system. The limit is "
                f"{MAX_GROUPS} systems."
            )
        rows = np.flatnonzero(np.bincount(items)[items] == _size(stacked.codes))
        rows = rows[np.lexsort((items[rows], stacked.codes[rows]))]
        names = [f"{stacked.name} " * stacked.is_numeric + each for each in stacked.spellings]
        return dict(zip(names, rows.reshape(len(names), -1), strict=True))

    def as_repeats(self, column: Profile, rows: Numbers) -> Repeats:
        repeat = _occurrence(column.codes[rows]) if column is self._id else column.codes[rows]
        plain = [c for c in self._others if self._says(c, FOLD)]
        # Such as `test_fold`.
        longer = [c for c in self._others if says(c.name, FOLD) and says_part(c.name)]
        folds = [c.codes[rows] for c in plain or longer][:1]
        start = np.zeros_like(repeat)
        numbered = self._id.codes if self._id else None if folds else self._numbered(column.codes)
        item = None if numbered is None else _combined(start, numbered[rows])
        items = len(rows) // _size(_combined(start, repeat)) if item is None else _size(item)
        return Repeats(items, round(len(rows) / items), item, _combined(start, repeat, *folds))

    def shared_ids(self, rows: Numbers) -> str | None:
        """The column of ids, if some of these rows have the same one."""
        named = (c for c in self._others if says_id(c.name) and c.stated_role is None)
        named = (c for c in named if c in self._ids or _size(c.codes) >= ENOUGH_ROWS)
        return next((c.name for c in named if np.bincount(c.codes[rows]).max() > 1), None)


def counts_of(table: Table, name: str) -> Numbers:
    counts = ScoreColumn(name, table.columns[name], table.lines).values
    if (odd := ~(counts >= 0) | (counts % 1 != 0)).any():
        line = table.lines[np.argmax(odd)]
        raise ReadingError(
            f"Line {line}, column {quoted(name)}: a count must be a whole number, 0 or more."
        )
    if counts.sum() > MAX_ROWS:
        raise ReadingError(
            f"The counts in {quoted(name)} add up to more than the limit of {MAX_ROWS:,} items."
        )
    return counts.astype(np.intp)
