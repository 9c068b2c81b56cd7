"""JSON lines, and the shapes in which scripts and pandas save a table as JSON."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from evallab.importing.conll import are_entity_tags
from evallab.importing.grid import Progress
from evallab.importing.limits import MAX_CLASSES, ReadingError, check_shape, listed, quoted
from evallab.importing.table import Table, unique_names

_RECORDS_AT_ONCE = 5_000
_SAMPLE_RECORDS = 50
# Numbers stay as they were written, like the cells of any other table.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)
# A comment, or the fence around what was copied from a chat.
_REMARK = re.compile(r"(?m)^(?:#|//|```).*")
_NO_RECORDS = (
    'The JSON holds no table. It needs a record for each item, such as {"label": 1, "score": 0.9}, '
    "or a list for each column."
)


def is_json(start: str) -> bool:
    return bool(re.match(r"""\s*(\[\s*)?\{\s*["']""", _REMARK.sub("", start)))


def _parsed(text: str, first_line: int) -> Any:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        line = first_line + min(error.lineno - 1, text.rstrip().count("\n"))
        raise ReadingError(f"Line {line} is not valid JSON: {error.msg.lower()}.") from None


def _records_in(document: Any) -> list[Any]:
    """The items of a whole document, which may hold them by row or by column."""
    if isinstance(document, list):
        return document
    lists = {key: value for key, value in document.items() if isinstance(value, list) and value}
    if len(held := [each for each in lists.values() if isinstance(each[0], dict)]) == 1:
        return held[0]
    if {"columns", "data"} <= lists.keys() and all(isinstance(r, list) for r in lists["data"]):
        return [dict(zip(map(str, lists["columns"]), row, strict=False)) for row in lists["data"]]
    if lists:
        longest = max(map(len, lists.values()))
        # A short list is about something else, such as the names of the classes.
        columns = {key: cells for key, cells in lists.items() if 2 * len(cells) > longest}
        if any(len(cells) < longest for cells in columns.values()):
            sizes = (f"{quoted(key)} has {len(cells):,}" for key, cells in columns.items())
            raise ReadingError(f"The lists in the JSON have different lengths: {', '.join(sizes)}.")
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    if not all(isinstance(value, dict) for value in document.values()):
        raise ReadingError(_NO_RECORDS)
    # pandas writes {column: {row: cell}}, and others {id: record}. There are more rows.
    rows = dict.fromkeys(key for value in document.values() for key in value)
    if len(rows) > len(document) or all(map(str.isdigit, rows)):
        check_shape(len(rows), len(document))
        return [{"index": row} | {k: v.get(row) for k, v in document.items()} for row in rows]
    return [{"id": key} | record for key, record in document.items()]


def _flattened(name: str, values: list[Any]) -> Iterator[tuple[str, list[str]]]:
    """A nested record gives the columns `name.key`, and a short list `name[0]`, `name[1]`…"""
    kinds = set(map(type, values)) - {type(None)}
    if kinds == {dict}:
        keys = dict.fromkeys(key for value in values for key in value or ())
        check_shape(0, len(keys))
        for key in keys:
            inner = [value.get(key) if value else None for value in values]
            yield from _flattened(f"{name}.{key}" if name else key, inner)
        return
    lengths = {len(value) for value in values if value is not None} if kinds == {list} else set()
    if len(lengths) == 1 and 0 < (length := lengths.pop()) <= MAX_CLASSES:
        for at in range(length):
            inner = [value and value[at] for value in values]
            yield from _flattened(f"{name}[{at}]" if length > 1 else name, inner)
    elif kinds == {str} and None not in values:
        yield name, values
    else:
        yield name, ["" if value is None else str(value) for value in values]


def _tokens(numbered: Iterable[tuple[int, Any]]) -> Iterator[tuple[int, Any]]:
    """A sentence's record, with its lists of tags, gives a record for each token."""
    numbered = iter(numbered)
    first = list(islice(numbered, _SAMPLE_RECORDS))
    tags: dict[str, set[str]] = {}
    for record in (record for _, record in first if isinstance(record, dict)):
        for key, value in record.items():
            tags.setdefault(key, set()).update(map(str, value if isinstance(value, list) else ()))
    keys = [key for key in tags if are_entity_tags(tags[key])]
    for number, (line, record) in enumerate(chain(first, numbered)):
        if not keys or not isinstance(record, dict):
            yield line, record
            continue
        lists = {key: value for key, value in record.items() if isinstance(value, list)}
        if len({len(lists.get(key, ())) for key in keys}) > 1:
            raise ReadingError(f"Line {line}: the lists {listed(keys)} have different lengths.")
        length = len(lists.get(keys[0], ()))
        columns = {"sentence number": [str(number)] * length}
        columns |= {key: cells for key, cells in lists.items() if len(cells) == length}
        for cells in zip(*columns.values(), strict=True):
            yield line, dict(zip(columns, cells, strict=True))


def _table(name: str, numbered: Iterable[tuple[int, Any]], notices: tuple[str, ...]) -> Table:
    chunks: dict[str, list[pa.Array]] = {}
    lines: list[int] = []
    source = _tokens(numbered)
    while batch := list(islice(source, _RECORDS_AT_ONCE)):
        if strays := [line for line, record in batch if not isinstance(record, dict)]:
            raise ReadingError(f"Line {strays[0]} is not a record. {_NO_RECORDS}")
        cells = dict(_flattened("", [record for _, record in batch]))
        check_shape(len(lines) + len(batch), len(chunks.keys() | cells.keys()))
        for column in [*chunks, *(column for column in cells if column not in chunks)]:
            if column not in chunks:
                chunks[column] = [pa.repeat("", len(lines))]
            chunks[column].append(pa.array(cells.get(column, [""] * len(batch)), pa.string()))
        lines += (line for line, _ in batch)
    columns = (pc.utf8_trim_whitespace(pa.concat_arrays(parts)) for parts in chunks.values())
    named = dict(zip(unique_names(list(chunks)), columns, strict=True))
    return Table(name, named, np.array(lines, dtype=np.int32), notices)


def _parsed_lines(lines: dict[int, str]) -> list[Any]:
    """As one list, which is faster, or else one by one, which finds the faulty line."""
    with suppress(json.JSONDecodeError):
        if len(records := _DECODER.decode(f"[{','.join(lines.values())}]")) == len(lines):
            return list(records)
    return [_parsed(line, number) for number, line in lines.items()]


def _each_line(text: str, progress: Progress) -> Iterator[tuple[int, Any]]:
    stream = io.StringIO(text)
    numbered = enumerate(stream, 1)
    while batch := list(islice(numbered, _RECORDS_AT_ONCE)):
        progress(stream.tell() / len(text))
        lines = {number: line for number, line in batch if not line.isspace()}
        yield from zip(lines, _parsed_lines(lines), strict=True)


def read_json(text: str, name: str, progress: Progress) -> Table:
    text = _REMARK.sub("", text)
    try:
        if re.match(r"\s*\{.*\}[ \t]*\n\s*\S", text):
            return _table(name, _each_line(text, progress), ())
        notice = "The file was read as JSON records. Here, “line 3” means the third record."
        return _table(name, enumerate(_records_in(_parsed(text, 1)), 1), (notice,))
    except RecursionError:
        raise ReadingError("The JSON is nested too deeply to be a table.") from None
    except UnicodeEncodeError:
        raise ReadingError("The JSON has an incomplete character, such as \\ud83d.") from None
