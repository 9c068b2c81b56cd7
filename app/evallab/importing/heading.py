"""Where a table's items start and end, among titles, headers and totals."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_high

from evallab.importing.labels import key_of
from evallab.importing.limits import HEADING_ROWS
from evallab.importing.names import ANNOTATOR, Role, role_of, says, words_in
from evallab.importing.numbers import MISSING, as_number
from evallab.importing.orange import are_flag_rows

Row = list[str]

_TOTALS = {"total", "totals", "sum", "mean", "average", "count", "summe", "gesamt", "mittelwert"}


@dataclass(frozen=True)
class Heading:
    """Positions among a table's first filled rows."""

    header: int | None
    first_item: int
    # The header is a guess that the user should hear of.
    doubtful: bool = False
    # Where Orange's row of flags is.
    flags: int | None = None


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def _has_numbers(row: Row) -> bool:
    return any(as_number(cell) is not None for cell in row)


def _is_fraction(cell: str) -> bool:
    return as_number(cell) is not None and not key_of(cell).lstrip("-").isdigit()


class _Top:
    """The first rows of a table, and what the items among them look like."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        items = rows[len(rows) // 2 :]
        self.width = median_high(len(_filled(row)) for row in items)
        numbers = Counter(
            index for row in items for index, cell in enumerate(row) if as_number(cell) is not None
        )
        self.numeric = {index for index, count in numbers.items() if 2 * count >= len(items)}
        self._keys = [list(map(key_of, row)) for row in rows]

    def is_title(self, row: Row) -> bool:
        if not row[0] and len(row) == self.width == 2:
            return False  # pandas saves a Series with no name over its index
        return len(_filled(row)) < max(2, self.width // 2) or row[0].startswith("# ")

    def _recurs(self, cell: str, row: Row) -> bool:
        """Whether another row has this cell too. A header may be repeated whole."""
        key, own = key_of(cell), list(map(key_of, row))
        return any(key in keys for keys in self._keys if keys != own)

    def known_roles(self, row: Row) -> int:
        """How many kinds of column this row names in familiar words."""
        cells = _filled(row)
        # pandas calls a column of sizes 0.
        if len(cells) < 2 or _has_numbers(row[:-1] if row[-1] == "0" else row):
            return 0
        # A long text is likely to hold some word of the vocabulary by chance.
        names = [cell for cell in cells if role_of(cell) and len(words_in(cell)) <= 3]
        roles = {role_of(name) for name in names if not self._recurs(name, row)}
        return len(roles - {Role.BOOKKEEPING, Role.MODEL})

    def could_be_header(self, row: Row) -> bool:
        words = {i: cell for i, cell in enumerate(row) if cell and as_number(cell) is None}
        fitting = (c for i, c in enumerate(row) if c and (i in words) != (i in self.numeric))
        if any(self._recurs(cell, row) for cell in fitting):
            return False
        # R and pandas leave the cell over the row numbers empty.
        if self.numeric - (set() if row[0] else {0}):
            over_numbers = (cell for i, cell in words.items() if i in self.numeric)
            return any(cell.casefold() not in MISSING for cell in over_numbers)
        after = self.rows.index(row) + 1
        return len(set(words.values())) == len(words) and self.rows[after : after + 1] != [row]

    def is_numbered(self, row: Row) -> bool:
        """Whether this has the names 0, 1, 2… that pandas gives to columns without any."""
        numbers = [cell for cell in row if as_number(cell) is not None]
        words = [cell for cell in _filled(row) if cell not in numbers]
        fractions = any(_is_fraction(cell) for other in self.rows for cell in other)
        return (
            len(numbers) > (0 if row == ["", "0"] else 1)
            and numbers == [str(i) for i in range(len(numbers))]
            and not any(self._recurs(word, row) for word in words)
            and (fractions or not row[0])
        )


def _under(header: int, doubtful: bool = False) -> Heading:
    return Heading(header, header + 1, doubtful)


def _of_one_column(rows: list[Row]) -> Heading:
    is_name = as_number(rows[0][0]) is None and rows[0] not in rows[1:]
    return Heading(0, 1, doubtful=not role_of(rows[0][0])) if is_name else Heading(None, 0)


def _of_several_columns(rows: list[Row]) -> Heading:
    top = _Top(rows)
    leading = rows[:HEADING_ROWS]
    known = [top.known_roles(row) for row in leading]
    if max(known) > 1:
        return _under(known.index(max(known)))
    header = None
    for position, row in enumerate(leading):
        if top.is_title(row):
            continue
        if header is None and top.is_numbered(row):
            return _under(position, doubtful=bool(row[0]))
        # Under a header, a row with a number in it is an item, however odd its other cells.
        is_item = not known[position] and not top.could_be_header(row)
        if is_item or (header is not None and _has_numbers(row)):
            if header is None:
                return Heading(None, position)
            break
        header = position
        if not top.numeric:
            break
    if header is None:
        return Heading(None, 0)
    is_evident = top.numeric or known[header] or says(" ".join(rows[header]), ANNOTATOR)
    return _under(header, doubtful=not is_evident or _has_numbers(rows[header]))


def find_heading(rows: list[Row]) -> Heading:
    """`rows` are the first few hundred that are not empty."""
    for position, (types, flags) in enumerate(pairwise(rows[1:HEADING_ROWS])):
        if are_flag_rows(types, flags):
            return Heading(position, position + 3, flags=position + 2)
    return _of_one_column(rows) if max(map(len, rows)) == 1 else _of_several_columns(rows)


def is_footer(row: Row, items: list[Row]) -> bool:
    """Whether a last row is a total or a remark, given other rows of the table."""
    cells = _filled(row)
    key = key_of(cells[0])
    if as_number(key) is not None or any(key in map(key_of, other) for other in items):
        return False
    return (len(cells) == 1 and max(map(len, items)) > 1) or key.rstrip(":") in _TOTALS
