"""A table under a header of classes: from R, caret, pandas, a spreadsheet, Markdown or LaTeX."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from evallab.importing.labels import key_of
from evallab.importing.limits import MAX_CLASSES
from evallab.importing.matrices.block import Block, Evidence
from evallab.importing.matrices.lines import Line, is_entry, is_number, values_of
from evallab.importing.matrices.sides import (
    are_codes,
    end_in_counts,
    heads_items,
    names_metric,
    names_total,
    says,
    truth_of,
    without_side,
)
from evallab.importing.names import Role

_WIDEST_CORNER = 4
# The largest matrix, printed in several parts, with its statistics.
_MOST_LINES_OF_NUMBERS = 8 * MAX_CLASSES
_WRONG_TOTALS = (
    "The totals are not the sums of the counts, so they were left out. Check the counts."
)


def _label(line: Line) -> str:
    return " ".join(line.cells[: len(line.cells) - line.numbers])


def _headings(header: Line, below: Sequence[Line]) -> Iterator[list[str]]:
    """The ways to cut a header into cells, where a space may also stand inside a label."""
    yield list(header.cells)
    if header.delimited:
        return
    text = header.text.strip()
    yield re.split(r" {2,}", text)
    labels = {_label(line) for line in below if line.numbers}
    repeated = [
        word for word, times in Counter(header.words).items() if times > 1 and not is_number(word)
    ]
    as_in_rows = map(re.escape, sorted(filter(None, labels), key=len, reverse=True))
    after_prefix = (rf"{re.escape(word)} \S+" for word in repeated)
    for patterns in (as_in_rows, after_prefix):
        yield re.findall(rf"(?:{'|'.join([*patterns, '[^ ]+'])})(?= |$)", text)


def _key(label: str) -> str:
    return key_of(without_side(label)[1])


def _cut(lines: Sequence[Line], start: int, heads: list[str], first: int, last: int) -> Block:
    """The rows from line `start`, if `heads[first:last]` are the classes."""
    columns, extra = heads[first:last], len(heads) - last
    known = set(map(_key, columns))
    rows: list[str] = []
    cells, end = [], start
    for at, line in enumerate(lines[start : start + 2 * MAX_CLASSES + 4], start):
        if not line.cells:
            continue
        padded = [*line.cells, *[""] * (len(heads) - len(line.cells)) * line.delimited]
        edge = len(padded) - extra - len(columns)
        label, entries = " ".join(filter(None, padded[:edge])), padded[edge:][: len(columns)]
        is_row = edge >= 0 and all(map(is_entry, entries)) and any(entries)
        if not is_row or (rows and bool(label) != bool(rows[0])):
            break
        if (at > end or names_metric(label)) and _key(label) not in known:
            break
        rows.append(label)
        cells.append(entries)
        end = at + 1
    corner = " ".join(filter(None, heads[:first]))
    return Block(values_of(cells), range(start, end), Evidence.SHAPE, rows, columns, corner=corner)


def _without_totals(table: Block) -> Block:
    rows, columns, values = table.rows, table.columns, table.values
    all_add_up = True
    # The last row, and then the last column, since each pass transposes the table.
    for _ in range(2):
        if len(rows) > 1 and names_total(rows[-1]):
            sums = [sum(column) for column in zip(*values[:-1], strict=True)]
            # The grand total is often left out.
            add_up = values[-1] in (sums, [*sums[:-1], 0])
            # ALL is also a kind of leukaemia.
            if add_up or key_of(rows[-1]) != "all":
                rows, values, all_add_up = rows[:-1], values[:-1], all_add_up and add_up
        rows, columns, values = columns, rows, list(map(list, zip(*values, strict=True)))
    notes = () if all_add_up else (_WRONG_TOTALS,)
    return replace(table, rows=rows, columns=columns, values=values, notes=notes)


def _titles(lines: Sequence[Line], at: int, start: int, corner: str) -> list[set[Role | None]]:
    """What the titles of the rows and of the columns say."""
    header, above = lines[at], lines[at - 1] if at else Line("", (), False)
    if "\\" in corner:
        return [{says(title)} for title in corner.split("\\", 1)]
    if start > at + 1:
        # pandas prints the columns' title in the corner, and the rows' under it.
        under = says(" ".join(lines[at + 1].filled))
        is_printed = under or not header.delimited
        return [{under}, {says(corner or " ".join(above.filled)) if is_printed else None}]
    of_rows = says(corner)
    of_columns = None if above.text.startswith(">") else says(" ".join(dict.fromkeys(above.filled)))
    is_indented = above.text[:1].isspace() or above.cells[:1] == ("",)
    if of_rows and of_columns:
        return [{of_rows}, {of_columns}]
    # Alone, a title at the margin may be a caption, and a printed corner may be either side's.
    is_heading = header.delimited or is_indented
    return [{of_rows if is_heading else None}, {of_columns if is_indented else None}]


def _is_header(header: Line, columns: Sequence[str]) -> bool:
    """For labels that no row bears out: a title such as `Random forest` is not two classes."""
    sides, names = zip(*map(without_side, columns), strict=True)
    if any(map(heads_items, [*columns, *names])) or len(set(sides)) > 1:
        return False
    if any(map(is_number, columns)):
        return are_codes(columns)
    return header.delimited or "  " in header.text or are_codes(columns) or any(sides)


def _judge(lines: Sequence[Line], at: int, table: Block) -> tuple[int, Block] | None:
    """The block that this cut gives, after how well its two sides' labels agree."""
    start, end = table.lines.start, table.lines.stop
    rows, columns = table.rows, table.columns
    titles = _titles(lines, at, start, table.corner)
    if set(map(key_of, rows)) != set(map(key_of, columns)):
        for title, labels in zip(titles, (rows, columns), strict=True):
            title |= {without_side(label)[0] for label in labels}
        rows, columns = ([without_side(label)[1] for label in each] for each in (rows, columns))
    down, across = set(map(key_of, rows)), set(map(key_of, columns))
    if not all(columns) or len(across) < len(columns) or (any(rows) and len(down) < len(rows)):
        return None
    is_square = len(rows) == len(columns) > 1
    if down == across and is_square:
        agreement = 3
    elif down < across or across < down or len(down & across) > 1:
        agreement = 2
    elif is_square and _is_header(lines[at], table.columns) and not end_in_counts(rows):
        agreement = int(any(rows))
    else:
        return None
    # A row that could not be read is not a class without items.
    missing = across - down
    after = lines[end : end + MAX_CLASSES] if agreement == 2 else ()
    if any(missing & {_key(line.filled[0]), _key(_label(line))} for line in after if line.filled):
        return None
    truth = truth_of(*titles)
    # Items with a score for each class are headed so too: actual, pred_cat, pred_dog.
    is_like_items = lines[at].delimited and heads_items(table.corner) and columns != table.columns
    if truth and all(title - {None} for title in titles) and not is_like_items:
        evidence = Evidence.STATED
    else:
        is_titled = agreement == 2 and (start > at + 1 or not lines[at].delimited)
        evidence = Evidence.LAYOUT if agreement == 3 or is_titled else Evidence.SHAPE
    span = range(at - bool(at and not lines[at - 1].numbers and titles[1] - {None}), end)
    rows = rows if any(rows) else []
    block = replace(table, lines=span, evidence=evidence, rows=rows, columns=columns, truth=truth)
    return agreement, block


def _is_title(line: Line) -> bool:
    is_alone = len(line.filled) == 1 or (len(line.filled) > 1 and not line.delimited)
    return is_alone and not any(map(is_number, line.cells))


def _under(lines: Sequence[Line], at: int) -> Block | None:
    """The table that line `at` heads."""
    header, below = lines[at], lines[at + 1 : at + MAX_CLASSES + 3]
    start = at + 1 + _is_title(below[0])
    judged = []
    for heads in map(list, dict.fromkeys(map(tuple, _headings(header, below)))):
        # Columns such as randomForest's class.error follow the classes.
        last = len(heads)
        while last and names_metric(heads[last - 1]):
            last -= 1
        for stop in dict.fromkeys((last, len(heads))):
            for first in range(min(stop, _WIDEST_CORNER + 1)):
                if first and is_number(heads[first - 1]):
                    break
                table = _cut(lines, start, heads, first, stop)
                if table.rows and (found := _judge(lines, at, _without_totals(table))):
                    judged.append(found)
    return max(judged, key=lambda found: found[0])[1] if judged else None


def _joined(left: Block, right: Block) -> Block | None:
    """R and pandas print the columns that do not fit in a second table."""
    if left.rows and left.rows == right.rows and set(left.columns).isdisjoint(right.columns):
        return replace(
            left,
            values=[a + b for a, b in zip(left.values, right.values, strict=True)],
            lines=range(left.lines.start, right.lines.stop),
            columns=[*left.columns, *right.columns],
        )
    return None


def _may_be_header(lines: Sequence[Line], at: int) -> bool:
    line, above = lines[at], lines[at - 1]
    has_rows = any(below.numbers for below in lines[at + 1 : at + 4])
    if not (has_rows and 0 < len(line.cells) <= 4 * MAX_CLASSES):
        return False
    is_table_above = above.numbers or all(map(heads_items, above.cells))
    return not (at and line.numbers and is_table_above and len(above.cells) >= len(line.cells) > 1)


def labelled_tables(lines: Sequence[Line]) -> list[Block]:
    if sum(line.numbers > 0 for line in lines) > _MOST_LINES_OF_NUMBERS:
        return []
    blocks: list[Block] = []
    at = 0
    while at < len(lines) - 1:
        block = _under(lines, at) if _may_be_header(lines, at) else None
        if block and blocks and (whole := _joined(blocks[-1], block)):
            blocks[-1] = whole
        elif block:
            blocks.append(block)
        at = block.lines.stop if block else at + 1
    return blocks
