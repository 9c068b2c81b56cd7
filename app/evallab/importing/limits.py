"""What a file may hold, and the one error that reading raises."""

from collections.abc import Iterable, Mapping, Sequence

MAX_BYTES = 100 * 2**20
MAX_ROWS = 2_000_000
MAX_CLASSES = 50
MAX_COLUMNS = 1_000
MAX_GROUPS = 100
# Only a mostly empty table gets this many cells out of MAX_BYTES.
MAX_CELLS = MAX_BYTES // 2
# Titles and the header are looked for in this many rows.
HEADING_ROWS = 50

_MOST_LISTED = 10
_LONGEST_QUOTE = 60


class ReadingError(ValueError):
    """The data cannot be read. The message names the cause, and is plain text, never Markdown."""


def check_size(size: int, what: str = "The file") -> None:
    if size > MAX_BYTES:
        raise ReadingError(
            f"{what} is larger than the limit of {MAX_BYTES >> 20} MB. "
            "Keep only the columns with the true class and the systems' output."
        )


def check_shape(rows: int, columns: int = 1, *, heading: int = 0) -> None:
    """Refuse too large a table, of whose rows `heading` may turn out not to be items."""
    if rows - heading > MAX_ROWS:
        raise ReadingError(
            f"The table has more rows than the limit of {MAX_ROWS / 1e6:g} million. "
            "Use a random sample of them."
        )
    if columns > MAX_COLUMNS:
        raise ReadingError(
            f"The table has more columns than the limit of {MAX_COLUMNS:,}. Each item must be a "
            "row, not a column."
        )
    if rows * columns > MAX_CELLS:
        raise ReadingError(
            f"The table has {rows:,} rows and {columns:,} columns. These are too many cells. Keep "
            "only the columns with the true class and the systems' output."
        )


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def quoted(text: str) -> str:
    """A user's text as it appears in a message."""
    return f'"{clipped(text, _LONGEST_QUOTE)}"'


def listed(texts: Iterable[str]) -> str:
    return ", ".join(map(quoted, texts))


def some_listed(texts: Sequence[str]) -> str:
    """The first few, and how many more."""
    more = len(texts) - _MOST_LISTED
    return listed(texts[:_MOST_LISTED]) + (f" and {more:,} more" if more > 0 else "")


def sizes_listed(classes: Mapping[str, int]) -> str:
    return ", ".join(f"{quoted(name)} ({size:,})" for name, size in classes.items())


def lines_named(lines: Sequence[int]) -> str:
    """`Line 2`, `Lines 2, 5`, or the first few and how many more."""
    shown = ", ".join(map(str, lines[:_MOST_LISTED]))
    more = len(lines) - _MOST_LISTED
    return f"Line{'s' * (len(lines) > 1)} {shown}" + (f" and {more:,} more" if more > 0 else "")
