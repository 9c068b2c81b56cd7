"""Finds the table among a grid's titles, headers, remarks and totals."""

import re

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from evallab.importing.grid import Grid, as_mask
from evallab.importing.heading import Row, find_heading, is_footer
from evallab.importing.limits import HEADING_ROWS, ReadingError, check_shape, lines_named, quoted
from evallab.importing.names import Role
from evallab.importing.orange import flagged_roles, split_flags
from evallab.importing.table import Table, unique_names

_SAMPLE_ROWS = 4 * HEADING_ROWS
_MOST_FOOTERS = 5
_STATED_POSITIVE = re.compile(r"#?\s*positive(?: class)?\s*[:=]\s*(.+)", re.IGNORECASE)


def _fit_header(grid: Grid, position: int, items: NDArray[np.intp], notices: list[str]) -> Row:
    """The header over the right columns: R's write.table has no name over the row names."""
    header, widths = grid.row(position), grid.widths[items]
    if header[0] == "#" and widths.max() == len(header) - 1:
        return header[1:]  # numpy's savetxt
    if not (too_long := widths > len(header)).any():
        return header
    unique = len(grid.column(0, items).unique()) == len(items)
    # A spreadsheet pads its header to the widest row, which a separator in a cell does not do.
    is_padded = len(grid.rows[position]) >= widths.max()
    is_usual = too_long.mean() > 0.5
    if header[0] and unique and widths.max() == len(header) + 1 and is_usual and not is_padded:
        return ["", *header]
    if is_padded and is_usual:
        return header + [""] * (widths.max() - len(header))
    if is_padded or not any(grid.column(len(header), items[too_long]).to_pylist()):
        remarks = lines_named(grid.lines[items[too_long]].tolist())
        notices.append(f"{remarks}: the cells to the right of the table were ignored.")
        return header
    row = int(np.argmax(too_long))
    raise ReadingError(
        f"Line {grid.lines[items[row]]} has {widths[row]} cells, but the header names only "
        f"{len(header)} columns. Give every column a name. If a cell contains the separator, such "
        "as a decimal comma, put quotes around that cell."
    )


def _check_cuts(grid: Grid, items: NDArray[np.intp]) -> None:
    """Without a header, only the cells can show that a separator was part of one."""
    widths = grid.widths[items]
    usual = int(np.sort(widths)[len(widths) // 2])
    row = int(np.argmax(widths))
    if widths[row] > usual:
        line = grid.lines[items[row]]
        raise ReadingError(f"Line {line} has {widths[row]} cells, but most lines have {usual}.")
    top = [grid.row(position) for position in items[:_SAMPLE_ROWS]]
    for index in range(usual - 1):
        pairs = [",".join(cells[index : index + 2]) for cells in top]
        split = [pair for pair in pairs if re.fullmatch(r"-?0,\d\d+", pair)]
        if split and all(re.fullmatch(r"-?0,\d+|1,0+", pair) for pair in pairs):
            raise ReadingError(
                f"Line {grid.lines[items[pairs.index(split[0])]]}: {quoted(split[0])} looks like "
                "one number with a decimal comma, but it was split into two cells. Put quotes "
                "around such numbers, or add a header."
            )


def _not_items(grid: Grid, header: Row, items: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Headers repeated where files were joined, and totals or remarks at the end."""
    flagged = np.zeros(len(items), dtype=np.bool_)
    if header:
        alike = np.flatnonzero(as_mask(pc.equal(grid.column(len(header) - 1, items), header[-1])))
        for index, cell in enumerate(header):
            alike = alike[as_mask(pc.equal(grid.column(index, items[alike]), cell))]
        flagged[alike] = True
    for row in range(len(items) - 1, max(0, len(items) - 1 - _MOST_FOOTERS), -1):
        above = [grid.row(position) for position in items[: min(row, _SAMPLE_ROWS)]]
        if not is_footer(grid.row(items[row]), above):
            break
        flagged[row] = True
    return flagged


def arrange(grid: Grid, name: str, *, has_sets: bool = False, has_ids: bool = False) -> Table:
    """With sets of labels, an item may have none: its row is empty, but for its id."""
    filled = np.flatnonzero(grid.widths)
    if not len(filled):
        raise ReadingError("The file is empty.")
    top = [grid.row(position) for position in filled[:_SAMPLE_ROWS]]
    heading = find_heading(top)
    start = heading.first_item if heading.header is None else heading.header
    header = [] if heading.header is None else top[start]
    items = filled[heading.first_item :]
    if len(items):
        extra = _not_items(grid, header, items)
        if has_sets:
            extra &= ~(grid.has_separators[items] & (grid.widths[items] == 1))
        skipped = grid.lines[np.append(filled[:start], items[extra])].tolist()
        items = items[~extra]
        if has_sets and not has_ids:
            blank = np.flatnonzero(grid.has_separators & (grid.widths == 0))
            items = np.union1d(items, blank[blank > filled[start]])
    if not len(items):
        raise ReadingError("The table has a header but no rows.")
    notices = list(grid.notices)
    if skipped:
        notices.append(
            f"{lines_named(skipped)}: left out, because this looks like a title, a repeated "
            "header or a total."
        )
    first_line = grid.lines[filled[start]]
    if header:
        header = _fit_header(grid, filled[start], items, notices)
    else:
        _check_cuts(grid, items)
        notices.append(f"There is no header: line {first_line} was read as the first item.")
    if heading.doubtful:
        notices.append(
            f"Line {first_line} was read as the header. If that line is an item, add a header "
            "above it."
        )
    width = len(header) or int(grid.widths[items].max())
    check_shape(len(items), width)
    header, flags = (header, top[heading.flags]) if heading.flags else split_flags(header)
    names = unique_names(header, width)
    row_names = {names[0]: Role.ROW_NAMES} if header and not header[0] else {}
    columns = {name: grid.column(index, items) for index, name in enumerate(names)}
    named = {name for name, cell in zip(names, header, strict=False) if cell}
    columns = {
        name: cells
        for name, cells in columns.items()
        if name in named or pc.any(pc.not_equal(cells, "")).as_py()
    }
    stated = (_STATED_POSITIVE.fullmatch(" ".join(row).strip()) for row in top[:start])
    return Table(
        name=name,
        columns=columns,
        lines=grid.lines[items],
        notices=tuple(notices),
        sheets=grid.sheets,
        stated_roles=row_names | flagged_roles(names, flags),
        stated_positive=next((match[1] for match in stated if match), None),
        hidden=np.intersect1d(grid.hidden, grid.lines[items], assume_unique=True),
    )
