"""The most memory that reading takes, estimated beforehand. `benchmarks/uploads.py` checks it."""

from evallab.importing.limits import MAX_CELLS
from evallab.importing.workbook import is_workbook, workbook_extent
from evallab.your_data.packed_table import PackedTable

# The file, its text, the grid and the columns are all there at once.
_LEAST_TIMES_SIZE = 6
_BYTES_A_CELL = 20
# One character beyond ASCII can make Python store all the text at four bytes a character.
_WIDE_TIMES_SIZE, _WIDE_BYTES_A_CELL = 13, 8
_BYTES_A_SHEET_CELL = 80
_SAMPLE_BYTES = 50_000


def _cells(content: bytes) -> int:
    """Short rows count as long as the first ones, to which they will be filled up."""
    start = content[:_SAMPLE_BYTES]
    separator = max((b",", b";", b"\t", b"|"), key=start.count)
    separator = separator if separator in start else b" "
    lines = max(content.count(b"\n"), content.count(b"\r")) + 1
    widest = max(line.count(separator) for line in start.splitlines() or [b""]) + 1
    return min(max(content.count(separator) + lines, lines * widest), MAX_CELLS)


def to_read(content: bytes) -> int:
    """The bytes that it takes to turn this into a table, a dataset and its report."""
    if is_workbook(content):
        unpacked, cells = workbook_extent(content)
        return _LEAST_TIMES_SIZE * (len(content) + unpacked) + _BYTES_A_SHEET_CELL * cells
    if content.isascii():
        return _LEAST_TIMES_SIZE * len(content) + _BYTES_A_CELL * _cells(content)
    return _WIDE_TIMES_SIZE * len(content) + _WIDE_BYTES_A_CELL * _cells(content)


def to_read_again(table: PackedTable) -> int:
    """The same for a table that is there already, such as with another positive class."""
    return 2 * table.unpacked_bytes + _BYTES_A_CELL * len(table.lines) * len(table.head) // 2
