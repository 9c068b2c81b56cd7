"""Tables of results as LaTeX that needs only booktabs, and fits the pages of a plain `article`.

A tabular breaks neither across nor down. So long cells are broken into lines here, each line is a
row of the tabular, and a table that is still too large is cut into several.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from evallab.core.display.result_table import Entry, ResultTable, margin_of, written
from evallab.report.latex_text import STAND_IN, cleaned, escaped, widest_word, width, wrapped

_PREAMBLE = "% Needs \\usepackage{booktabs}. For names in other scripts than Latin, use LuaLaTeX."
# Widths are in em and heights in lines of the table's font. They hold from 10 to 12 pt.
_PAGE_WIDTH, _PAGE_HEIGHT = 38.5, 42
_COLUMN_GAP, _ROW_GAP = 0.7, 0.5
_CAPTION_WIDTH, _CAPTION_LINE = 30, 1.25
_MARGIN_SCALE = 0.94
_WIDEST_WORD = 7
_TALLEST_CELL = 8
# LaTeX stops when too many tables wait for a place.
_MOST_WAITING = 16


class _Fit(NamedTuple):
    narrowest_text: float
    breaks_intervals: bool


# The first that leaves room for all columns is taken.
_FITS = (_Fit(9, False), _Fit(9, True), _Fit(5.5, True))


class _Column(NamedTuple):
    position: int
    width: float
    breaks_intervals: bool


def _value(entry: Entry) -> str:
    return cleaned(entry) if isinstance(entry, str) else written(entry).replace("-", "−")


def _margin_lines(entry: Entry, is_broken: bool) -> list[str]:
    margin = margin_of(entry).replace("-", "−")
    return margin.split() if is_broken and "±" not in margin else [margin] * bool(margin)


def _needs(table: ResultTable, position: int, fit: _Fit) -> tuple[float, float]:
    """The least width of a column, and the width at which no text in it is broken."""
    head, entries = cleaned(table.heads[position]), table.column(position)
    text = max((width(_value(e)) for e in entries if isinstance(e, str)), default=0)
    whole = max(text, width(head))
    least = max(
        min(text, fit.narrowest_text),
        min(widest_word(head), _WIDEST_WORD),
        min(whole / _TALLEST_CELL, _PAGE_WIDTH / 4),
        *(width(_value(e)) for e in entries if not isinstance(e, str)),
        *(
            width(line) * _MARGIN_SCALE
            for entry in entries
            for line in _margin_lines(entry, fit.breaks_intervals)
        ),
    )
    return least, max(least, whole)


def _fitted(table: ResultTable, positions: Sequence[int]) -> list[_Column]:
    """These columns with their widths, or none if they cannot stand side by side."""
    for fit in _FITS:
        needs = [_needs(table, position, fit) for position in positions]
        spare = _PAGE_WIDTH - sum(least + _COLUMN_GAP for least, _ in needs) + _COLUMN_GAP
        if spare >= 0:
            share = spare / (sum(whole - least for least, whole in needs) or 1)
            return [
                _Column(position, least + share * (whole - least), fit.breaks_intervals)
                for position, (least, whole) in zip(positions, needs, strict=True)
            ]
    return []


def _blocks(table: ResultTable) -> list[list[_Column]]:
    """As few sets of columns as fit. Each repeats the one or two that name a row."""
    count, names = len(table.heads), table.column(0)
    repeated = 2 if count > 2 and table.is_text(1) and len(set(names)) < len(names) else 1
    others = range(repeated, count)
    for parts in range(1, len(others) + 2):
        ends = [-(-len(others) * part // parts) for part in range(parts + 1)]
        blocks = [_fitted(table, [*range(repeated), *others[a:b]]) for a, b in pairwise(ends)]
        if all(blocks):
            break
    return blocks


def _cell(entry: Entry, column: _Column) -> list[str]:
    lines = wrapped(_value(entry), column.width) if isinstance(entry, str) else [_value(entry)]
    margins = _margin_lines(entry, column.breaks_intervals)
    return [*map(escaped, lines), *(rf"{{\scriptsize {escaped(line)}}}" for line in margins)]


def _lines(cells: Iterable[Sequence[str]]) -> list[str]:
    return ["    " + " & ".join(line) + r" \\" for line in zip_longest(*cells, fillvalue="")]


def _pages(rows: Sequence[list[str]], room: int) -> Iterator[list[str]]:
    """A row stays on one page, unless it is taller than that."""
    gap = [r"    \addlinespace"] * any(len(row) > 1 for row in rows)
    page: list[str] = []
    used = 0.0
    for part in (row[at : at + room] for row in rows for at in range(0, len(row), room)):
        if used + len(part) > room:
            yield page
            page, used = [], 0
        page += gap + part if page else part
        used += len(part) + _ROW_GAP * len(gap)
    yield page


def _tabulars(table: ResultTable, columns: Sequence[_Column], room: float) -> Iterator[list[str]]:
    alignments = "".join("l" if table.is_text(each.position) else "r" for each in columns)
    # Turned over twice, so that the heads end on one line.
    head = _lines(_cell(table.heads[each.position], each)[::-1] for each in columns)[::-1]
    rows = [_lines(_cell(row[each.position], each) for each in columns) for row in table.rows]
    for page in _pages(rows, max(int(room) - len(head), _TALLEST_CELL)):
        yield [
            rf"  \begin{{tabular}}{{@{{}}{alignments}@{{}}}}",
            r"    \toprule",
            *head,
            r"    \midrule",
            *page,
            r"    \bottomrule",
            r"  \end{tabular}",
        ]


def _caption(text: str) -> str:
    """LaTeX breaks it into lines, but not inside a long name unless it is told where."""
    return " ".join(
        r"\allowbreak{}".join(map(escaped, wrapped(word, _WIDEST_WORD)))
        if width(word) > 1.5 * _WIDEST_WORD
        else escaped(word)
        for word in cleaned(text).split(" ")
    )


def _floats(table: ResultTable) -> Iterator[str]:
    longest = cleaned(" ".join([table.title, "(10 of 10).", *table.caveats, *table.notes]))
    room = _PAGE_HEIGHT - _CAPTION_LINE * len(list(wrapped(longest, _CAPTION_WIDTH)))
    pieces = [piece for columns in _blocks(table) for piece in _tabulars(table, columns, room)]
    for number, tabular in enumerate(pieces, 1):
        which = f" ({number} of {len(pieces)})" * (len(pieces) > 1)
        notes = table.notes if number == 1 else ()
        caption = _caption(" ".join([f"{table.title}{which}.", *table.caveats, *notes]))
        lines = [
            rf"  \caption[{{{escaped(cleaned(table.title + which))}}}]{{{caption}}}",
            r"  \smallskip\centering\footnotesize\frenchspacing"
            rf"\setlength{{\tabcolsep}}{{{_COLUMN_GAP / 2}em}}",
            *tabular,
        ]
        defined = [f"  {STAND_IN}"] * any(r"\standin" in line for line in lines)
        yield "\n".join([r"\begin{table}[htbp]", *defined, *lines, r"\end{table}"])


def as_latex(tables: Iterable[ResultTable]) -> str:
    blocks = [_PREAMBLE]
    for number, each in enumerate(piece for table in tables for piece in _floats(table)):
        blocks += [r"\clearpage", each] if number and not number % _MOST_WAITING else [each]
    return "\n\n".join(blocks) + "\n"
