"""A block of numbers made into a square of counts, with one class for each row and column."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, product
from string import ascii_uppercase

from evalcore import ConfusionMatrix
from evallab.importing.labels import key_of
from evallab.importing.limits import MAX_CLASSES, ReadingError, listed, quoted
from evallab.importing.matrices.block import Block
from evallab.importing.matrices.sides import Side, clear_positive

MOST_ITEMS_A_CELL = 10**9
WHERE_TO_PASTE = (
    "under “Paste a matrix”, on the page Confusion matrix (/matrix) or Many classes (/classes)"
)
_LONGEST_NAME = 100
# Of one value in a link, which is where a matrix is kept.
_MOST_CHARACTERS = 8000


@dataclass(frozen=True)
class PastedMatrix:
    """As it was pasted, but with the columns in the order of the rows."""

    cells: tuple[tuple[int, ...], ...]
    # They differ where the text has two names for a class, as R's FALSE beside 0.
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    # Otherwise the labels are letters of ours.
    is_named: bool
    # None unless the labels say.
    truth: Side | None
    # Its position, of two classes. None unless that is stated or conventional.
    positive: int | None
    # What was assumed.
    notes: tuple[str, ...]

    def matrix(self, truth: Side) -> ConfusionMatrix:
        if truth == "rows":
            return ConfusionMatrix(self.cells, self.rows)
        return ConfusionMatrix(list(zip(*self.cells, strict=True)), self.columns)


def default_names(size: int) -> list[str]:
    letters = ["", *ascii_uppercase]
    return [first + second for first in letters for second in ascii_uppercase][:size]


def _counts(block: Block) -> list[list[int]]:
    if block.is_shares:
        raise ReadingError(
            "This looks like a confusion matrix of shares, but evallab needs the counts. Print it "
            f"without normalising, and paste that {WHERE_TO_PASTE}."
        )
    for value in (value for row in block.values for value in row):
        if value != int(value):
            raise ReadingError(f"A matrix holds counts, and {value} is not a whole number.")
        if value > MOST_ITEMS_A_CELL:
            raise ReadingError(f"A cell of a matrix can hold up to {MOST_ITEMS_A_CELL:,} items.")
    return [list(map(int, row)) for row in block.values]


def _ends_in_totals(counts: Sequence[Sequence[int]]) -> bool:
    lines = (*counts, *zip(*counts, strict=True))
    return (
        len(counts) > 2 and counts[-1][-1] > 0 and all(sum(each) == 2 * each[-1] for each in lines)
    )


def _partners(rows: Sequence[str], columns: Sequence[str]) -> tuple[dict[str, str], bool]:
    """The column of each row that has one, and whether the labels left that open."""
    if rows == columns:
        return dict(zip(rows, columns, strict=True)), False
    by_key = {key_of(column): column for column in columns}
    same = {row: by_key[key_of(row)] for row in rows if key_of(row) in by_key}
    if len(rows) != len(columns) or len(same) == len(rows):
        return same, False
    yeses = clear_positive(rows), clear_positive(columns)
    if yeses[0] and yeses[1]:
        turned = rows.index(yeses[0]) != columns.index(yeses[1])
        return dict(zip(rows, columns[::-1] if turned else columns, strict=True)), False
    # One side may count its classes from 0, and the other from 1.
    if not same or (all(map(str.isdigit, [*rows, *columns])) and _are_shifted(rows, columns)):
        return dict(zip(rows, columns, strict=True)), True
    if len(rows) == 2:
        (row,), (column,) = set(rows) - set(same), set(columns) - set(same.values())
        return {**same, row: column}, True
    return same, False


def _are_shifted(rows: Sequence[str], columns: Sequence[str]) -> bool:
    pairs = zip(rows, columns, strict=True)
    return {int(row) - int(column) for row, column in pairs} in ({1}, {-1})


def _positive(rows: Sequence[str], columns: Sequence[str], stated: str) -> int | None:
    if len(rows) != 2:
        return None
    found = {at for side in (rows, columns) for at in (0, 1) if key_of(side[at]) == stated}
    clear = {side.index(name) for side in (rows, columns) if (name := clear_positive(side))}
    places = found or clear
    return places.pop() if len(places) == 1 else None


def _check_limits(cells: Sequence[Sequence[int]], *sides: Sequence[str]) -> None:
    if len(cells) > MAX_CLASSES:
        raise ReadingError(f"A matrix can have up to {MAX_CLASSES} classes.")
    if sum(len(f"{count},") for row in cells for count in row) > _MOST_CHARACTERS:
        raise ReadingError(
            f"All counts of a matrix together can have at most {_MOST_CHARACTERS:,} characters."
        )
    for names in sides:
        for name in names:
            if len(name) > _LONGEST_NAME:
                raise ReadingError(f"{quoted(name)} is too long for the name of a class.")
            if names.count(name) > 1:
                raise ReadingError(f"Two classes of the matrix are called {quoted(name)}.")


def as_matrix(block: Block, stated_positive: str) -> PastedMatrix:
    counts, notes = _counts(block), list(block.notes)
    rows = list(block.rows or block.columns or default_names(len(counts)))
    columns = list(block.columns or rows)
    if _ends_in_totals(counts) and len(rows) == len(columns):
        counts, rows, columns = [row[:-1] for row in counts[:-1]], rows[:-1], columns[:-1]
        notes.append("The last row and column are the sums of the others, so they were left out.")
    at = dict(zip(product(rows, columns), chain(*counts), strict=True))
    partners, is_guess = _partners(rows, columns)
    if is_guess:
        pairs = (f"{quoted(row)} with {quoted(partners[row])}" for row in rows)
        notes.append(
            f"The rows and the columns have different labels. evallab matched {', '.join(pairs)}."
        )
    no_row = [column for column in columns if column not in partners.values()]
    no_column = [row for row in rows if row not in partners]
    for side, missing in (("row", no_row), ("column", no_column)):
        if missing:
            notes.append(
                f"There was no {side} for {listed(missing)}, so evallab added one with zeros."
            )
    if not no_column and no_row:
        # The side that has every class gives their order.
        names = {column: row for row, column in partners.items()}
        rows = [names.get(column, column) for column in columns]
    else:
        rows += no_row
    columns = [partners.get(row, row) for row in rows]
    cells = tuple(tuple(at.get((row, column), 0) for column in columns) for row in rows)
    _check_limits(cells, rows, columns)
    return PastedMatrix(
        cells=cells,
        rows=tuple(rows),
        columns=tuple(columns),
        is_named=bool(block.rows or block.columns),
        truth=block.truth,
        positive=_positive(rows, columns, key_of(stated_positive)),
        notes=tuple(notes),
    )
