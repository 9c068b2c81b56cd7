"""Tables of results as files for a report: CSV, Markdown and LaTeX."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from evalcore import Interval
from evallab.core.display.result_table import Entry, Estimate, PValue, ResultTable, in_one_line
from evallab.core.spreadsheet import csv_bytes
from evallab.report.latex_tables import as_latex

# An underscore inside a word, and a < before a space, mean nothing in Markdown.
_MARKDOWN_SIGNS = re.compile(r"[\\`*\[\]{}>|&~^$#@]|<(?! )|(?<![^\W_])_|_(?![^\W_])")


def _escaped(text: str) -> str:
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text))


def _markdown(table: ResultTable) -> str:
    rule = [":--" if table.is_text(column) else "--:" for column in range(len(table.heads))]
    rows = (
        [_escaped(entry) if isinstance(entry, str) else in_one_line(entry) for entry in row]
        for row in table.rows
    )
    lines = (f"| {' | '.join(cells)} |" for cells in (map(_escaped, table.heads), rule, *rows))
    caption = _escaped(" ".join([*table.caveats, *table.notes]))
    blocks = (f"### {_escaped(table.title)}", "\n".join(lines), caption)
    return "\n\n".join(filter(None, blocks))


def as_markdown(tables: Iterable[ResultTable]) -> str:
    return "\n\n".join(map(_markdown, tables)) + "\n"


def _csv_columns(head: str, entries: Sequence[Entry]) -> Iterator[list[object]]:
    """Every number is unrounded and has a cell of its own."""
    yield [head, *(float(e.value) if isinstance(e, Estimate | PValue) else e for e in entries)]
    intervals = [e.interval if isinstance(e, Estimate) else None for e in entries]
    if any(each is not None for each in intervals):
        for end, name in enumerate(("95% low", "95% high")):
            yield [
                f"{head} {name}",
                *(i[end] if isinstance(i, Interval) else None for i in intervals),
            ]
    deviations = [e.deviation if isinstance(e, Estimate) else None for e in entries]
    if any(each is not None for each in deviations):
        yield [f"{head} SD", *(None if each is None else float(each) for each in deviations)]


def _csv_rows(table: ResultTable) -> Iterator[Sequence[object]]:
    columns = [_csv_columns(head, table.column(at)) for at, head in enumerate(table.heads)]
    if table.caveats:
        columns.append(_csv_columns("note", [" ".join(table.caveats)] * len(table.rows)))
    return zip(*(column for several in columns for column in several), strict=True)


def as_csv(tables: Iterable[ResultTable]) -> str:
    """One table is plain rows. Several stand under their titles, with an empty row after each."""
    tables = list(tables)
    if len(tables) == 1:
        return csv_bytes(_csv_rows(tables[0])).decode()
    rows = (row for table in tables for row in ([table.title], *_csv_rows(table), []))
    return csv_bytes(rows).decode()


class TableFormat(NamedTuple):
    title: str
    suffix: str
    write: Callable[[Iterable[ResultTable]], str]


TABLE_FORMATS = {
    "markdown": TableFormat("Markdown", "md", as_markdown),
    "latex": TableFormat("LaTeX", "tex", as_latex),
    "csv": TableFormat("CSV", "csv", as_csv),
}
