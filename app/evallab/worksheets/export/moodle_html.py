"""Prose and tables as HTML for Moodle. Styles are inline, since a question has no style sheet."""

import re
from collections.abc import Iterable, Mapping

from evalcore import CELLS
from evallab.core.display.palette import PALETTE
from evallab.worksheets.export.cloze import outside_gap
from evallab.worksheets.model.questions import Cell, Table

_CELL_STYLE = f"border:1px solid {PALETTE['edge'][0]};padding:4px 10px;text-align:center"
_MOST_COLUMNS = 15


def paragraphs(text: str, lead: str = "") -> str:
    """`lead` is set in bold at the start."""
    parts = [outside_gap(" ".join(part.split())) for part in re.split(r"\n\s*\n", text)]
    parts[0] = f"<strong>{outside_gap(lead)}</strong> {parts[0]}" if lead else parts[0]
    return "".join(f"<p>{part}</p>" for part in parts if part)


def _heading(text: str, scope: str) -> str:
    return f'<th scope="{scope}" style="{_CELL_STYLE}">{outside_gap(text)}</th>'


def _cell(cell: Cell, gaps: Mapping[str, str]) -> str:
    # The last two digits of the colour make it a faint tint.
    tint = f";background:{PALETTE[cell.name][0]}1a" if cell.name in CELLS else ""
    symbol = f"<small>{outside_gap(cell.symbol)}</small><br>" if cell.symbol else ""
    entry = gaps[cell.name] if cell.is_blank else outside_gap(cell.text)
    return f'<td style="{_CELL_STYLE}{tint}">{symbol}{entry}</td>'


def _row(cells: Iterable[str]) -> str:
    return f"<tr>{''.join(cells)}</tr>"


def table_html(table: Table, gaps: Mapping[str, str]) -> str:
    """`gaps` fill the blank cells, by name. A long list of items continues in further tables."""
    corner = table.row_axis or table.column_axis
    if table.row_axis and table.column_axis:
        corner = f"{table.row_axis} ↓ {table.column_axis} →"
    written = paragraphs(table.caption)
    for start in range(0, len(table.column_labels), _MOST_COLUMNS):
        band = slice(start, start + _MOST_COLUMNS)
        rows = [_row(_heading(text, "col") for text in (corner, *table.column_labels[band]))]
        rows += [
            _row([_heading(label, "row"), *(_cell(cell, gaps) for cell in row[band])])
            for label, row in zip(table.row_labels, table.rows, strict=True)
        ]
        style = "border-collapse:collapse;margin-bottom:1em"
        written += f'<table style="{style}">{"".join(rows)}</table>'
    return written
