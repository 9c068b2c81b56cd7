"""Which separator and quotes a text uses.

`csv.Sniffer` and pandas are misled by titles, decimal commas and aligned columns, so each way of
splitting is tried, and the one that looks most like a table of items is taken.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from statistics import mode
from typing import TYPE_CHECKING, NamedTuple

from evallab.importing.limits import ReadingError
from evallab.importing.numbers import as_number

if TYPE_CHECKING:
    from _csv import Reader

# A tie goes to the one that is least likely to be part of a cell.
_DELIMITERS = "\t;|, "
# Prose has a space after its commas and semicolons.
_BADLY_CUT = re.compile(r'[\t|"]|[,;](?! )')


class Dialect(NamedTuple):
    delimiter: str
    quotechar: str
    escapechar: str | None

    def reader(self, lines: Iterable[str], *, strict: bool = False) -> "Reader":
        return csv.reader(lines, skipinitialspace=True, strict=strict, **self._asdict())


def _candidates(sample: str) -> Iterator[Dialect]:
    for delimiter in _DELIMITERS:
        cut = re.escape(delimiter)
        single_quoted = re.search(rf"(?m)(^|{cut}) ?'.*' ?({cut}|$)", sample)
        for quote in "\"'" if single_quoted else '"':
            yield Dialect(delimiter, quote, None)
            if f"\\{quote}" in sample or f"\\{delimiter}" in sample:
                yield Dialect(delimiter, quote, "\\")


def _could_be_item(row: list[str], delimiter: str) -> bool:
    """An item has at least a true class and a system's output."""
    whole = [not _BADLY_CUT.search(cell) or as_number(cell) is not None for cell in row]
    # Spaces cut any sentence into good cells, so they must do so for the whole row.
    return all(whole) if delimiter == " " else sum(whole) >= 2


def quotes_pair_up(lines: Iterable[str], dialect: Dialect) -> bool:
    try:
        list(dialect.reader(lines, strict=True))
    except csv.Error:
        return False
    return True


def _fit(sample: str, dialect: Dialect) -> tuple[int, bool, int]:
    """Higher is better: rows of one width that could be items, and then tidy quotes."""
    split = dialect.reader(line.strip(" ") + "\n" for line in sample.split("\n"))
    rows = [row for row in split if len(row) > 1]
    width = mode(map(len, rows)) if rows else 0
    regular = [row for row in rows if len(row) == width]
    quotes_left = sum(cell.startswith(('"', "'")) for row in rows for cell in row)
    items = sum(_could_be_item(row, dialect.delimiter) for row in regular)
    likeness = items + len(regular) if items else 0
    return likeness, quotes_pair_up(io.StringIO(sample), dialect), -quotes_left


def _is_one_column(sample: str) -> bool:
    """A label or a number a line, as in a file of true classes or of predictions alone."""
    cells = [line.strip() for line in sample.split("\n") if line.strip()]
    return len(cells) > 1 and all(len(cell.split()) == 1 for cell in cells[1:])


def find_dialect(sample: str) -> Dialect:
    fits = {dialect: _fit(sample, dialect) for dialect in _candidates(sample)}
    best = max(fits, key=fits.__getitem__)
    if not fits[best][0] and _is_one_column(sample):
        return Dialect("\t", '"', None)
    if not fits[best][0]:
        raise ReadingError(
            "No columns were found. The table needs one row for each item. A row has the true "
            "class, and a score or a prediction. Put commas, semicolons or tabs between them."
        )
    return best
