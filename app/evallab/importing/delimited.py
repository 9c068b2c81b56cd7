"""CSV, TSV and pasted text into rows."""

import csv
import io
import math
import re
from collections.abc import Iterator
from itertools import islice
from typing import TextIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from bs4 import UnicodeDammit
from numpy.typing import ArrayLike

from evallab.importing.dialect import Dialect, find_dialect, quotes_pair_up
from evallab.importing.grid import Grid, Positions, Progress, as_mask, pack, trimmed
from evallab.importing.limits import HEADING_ROWS, ReadingError, check_shape, lines_named

_SAMPLE_LINES = 100
_SAMPLE_CHARACTERS = 20_000
_ROWS_AT_ONCE = 500
_CHARACTERS_AT_ONCE = 2**19
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x19]")
# A longer cell of several lines must end with a proper quote, or it has taken in other rows.
_LONG_CELL = 2**17
# The reader keeps a cell at four bytes a character, and an open quote makes one of a whole file.
_LONGEST_CELL = 10_000_000

csv.field_size_limit(_LONGEST_CELL)
_TOO_LONG = (
    f"Line {{}} opens a quote that is never closed, or has more than {_LONGEST_CELL:,} characters."
)


def decode(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, and a notice if its encoding is the one that fits nearly any bytes."""
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    text = decoded.unicode_markup or ""
    if _CONTROL_CHARACTER.search(text, 0, _SAMPLE_CHARACTERS):
        raise ReadingError(
            "The file is binary, or its text is not in UTF-8, UTF-16 or Windows-1252. Save it as "
            "CSV (UTF-8) or xlsx."
        )
    if (decoded.original_encoding or "utf").startswith("utf"):
        return text, ()
    encoding = "Windows-1252" if decoded.original_encoding == "cp1252" else "an older encoding"
    return text, (
        f"The file was read as {encoding}. If some letters look wrong, save it as xlsx or as "
        "UTF-8.",
    )


def _whole_lines(start: str) -> str:
    return "\n".join(start.split("\n")[:-1][:_SAMPLE_LINES]) if "\n" in start else start


def _spans(batch: list[list[str]], lines_read: int) -> list[int]:
    """How many lines each row takes, since a quoted cell may hold line breaks."""
    if lines_read == len(batch):
        return [1] * len(batch)
    return [1 + "".join(row).count("\n") for row in batch]


def _next_rows(reader: Iterator[list[str]], lines_read: int) -> list[list[str]]:
    batch: list[list[str]] = []
    try:
        batch += islice(reader, _ROWS_AT_ONCE)
    except csv.Error:
        line = lines_read + sum(_spans(batch, 0)) + 1
        raise ReadingError(_TOO_LONG.format(line)) from None
    return batch


def _lines_with_quoting(utf8: bytes, dialect: Dialect) -> float:
    """The number of lines after which every separator ends a cell, and every line is a row."""
    if dialect.delimiter == " ":
        return math.inf  # several spaces are one separator
    last = max(utf8.rfind(sign.encode()) for sign in dialect.quotechar + (dialect.escapechar or ""))
    return utf8.count(b"\n", 0, last + 1) + 1


def _batches(
    stream: TextIO, dialect: Dialect, lines_with_quoting: float
) -> Iterator[tuple[pa.ListArray, ArrayLike]]:
    """Some rows at a time, and how many lines each takes. Arrow splits much faster than `csv`."""
    reader, lines_read = dialect.reader(stream), 0
    while lines_read < lines_with_quoting and (batch := _next_rows(reader, lines_read)):
        check_shape(0, max(map(len, batch)))
        yield pack(batch), _spans(batch, reader.line_num - lines_read)
        lines_read = reader.line_num
    while text := stream.read(_CHARACTERS_AT_ONCE) + stream.readline():
        if len(text) > _CHARACTERS_AT_ONCE + _LONGEST_CELL:
            raise ReadingError(_TOO_LONG.format(lines_read + text.count("\n")))
        lines = pc.split_pattern(pa.array([text.removesuffix("\n")]), "\n").values
        rows = pc.split_pattern(lines, dialect.delimiter)
        check_shape(0, np.diff(rows.offsets).max())
        yield trimmed(rows), np.ones(len(rows), dtype=np.int32)
        lines_read += len(rows)


def _check_long_cells(
    rows: pa.ListArray, lines: Positions, stream: Iterator[str], dialect: Dialect
) -> None:
    long_cells = np.flatnonzero(as_mask(pc.greater(pc.binary_length(rows.values), _LONG_CELL)))
    passed = 0
    for row in np.unique(np.searchsorted(rows.offsets, long_cells, side="right") - 1):
        start, end = (lines[row : row + 2] - 1).tolist()
        if end - start > 1:
            if not quotes_pair_up(islice(stream, start - passed, end - passed), dialect):
                raise ReadingError(
                    f"Line {lines[row]} opens a quote that stays open until line {end}."
                )
            passed = end


def split_text(text: str, progress: Progress, dialect: Dialect | None = None) -> Grid:
    utf8 = text.encode(errors="replace")
    check_shape(utf8.count(b"\n"), heading=HEADING_ROWS)
    # The added empty line comes back as an empty row, unless a quote is left open.
    utf8 += b"\n\n"
    source = io.BytesIO(utf8)
    stream = io.TextIOWrapper(source, encoding="utf-8")
    dialect = dialect or find_dialect(_whole_lines(stream.read(_SAMPLE_CHARACTERS)))
    stream.seek(0)
    chunks, spans, reported = [], [], 0.0
    for chunk, span in _batches(stream, dialect, _lines_with_quoting(utf8, dialect)):
        chunks.append(chunk)
        spans.append(span)
        if (done := source.tell() / len(utf8)) >= reported + 0.02:
            progress(reported := done)
    rows, heights = pa.concat_arrays(chunks), np.concatenate(spans, dtype=np.int32)
    lines = np.cumsum(heights, dtype=np.int32) - heights + 1
    if heights[-1] > 1:
        raise ReadingError(f"Line {lines[-1]} opens a quote that is never closed.")
    tall = lines[heights > 1].tolist()
    if tall:
        stream.seek(0)
        _check_long_cells(rows, lines, stream, dialect)
    notice = f"{lines_named(tall)}: a cell in quotes has several lines. They were read as one row."
    return Grid(rows, lines, (notice,) if tall else ())
