"""One sheet of an xlsx workbook into rows."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import ParseError, fromstring

import numpy as np
import pyarrow as pa
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from evallab.importing.grid import Grid, Positions, Progress, pack
from evallab.importing.limits import MAX_CELLS, ReadingError, check_size, listed, quoted

_ROWS_AT_ONCE = 20_000
_MOST_SHEET_CELLS = MAX_CELLS // 5
_FILLED_CELL = re.compile(rb'[<:]c [^>]*?\br="([A-Z]+)(\d{1,9})"[^>/]*>')
_ROW = re.compile(rb"""<(?:\w+:)?row\b(?=(?:[^<>]*?\sr=["'](\d{1,9}))?)([^<>]*)""")
_HIDDEN = re.compile(rb"""hidden=["'](?:1|true)""")
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    KeyError,
    RuntimeError,
    EOFError,
)


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def _checked_cells(sheet_xml: bytes) -> int:
    """A sheet is loaded as a full rectangle, so one far-off cell could take all the memory."""
    letters, height = set(), 0
    for cell in _FILLED_CELL.finditer(sheet_xml):
        letters.add(cell[1])
        height = max(height, int(cell[2]))
    last = max(letters, key=lambda name: (len(name), name), default=b"A")
    width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last[:9])))
    if width * height > _MOST_SHEET_CELLS:
        raise ReadingError(
            f"A sheet reaches column {last.decode()} and row {height:,}. These are too many "
            "cells. Delete the cells outside your table, or save the table as CSV."
        )
    return width * height


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise ReadingError(
            "The file is a damaged workbook, or an archive that is not xlsx. "
            "Save the table as CSV or xlsx."
        ) from None


def workbook_extent(data: bytes) -> tuple[int, int]:
    """Its bytes when unpacked, and the cells of its largest sheet. Too many are refused."""
    with _refusing_damage(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
        check_size(unpacked, "The unpacked workbook")
        archive.getinfo("xl/workbook.xml")
        return unpacked, max(_checked_cells(archive.read(name)) for name in archive.namelist())


def _pick(workbook: CalamineWorkbook, names: list[str], wanted: str | None) -> CalamineSheet:
    if wanted is not None and wanted not in names:
        raise ReadingError(f"There is no sheet {quoted(wanted)}. The sheets are {listed(names)}.")
    for name in names if wanted is None else [wanted]:
        sheet = workbook.get_sheet_by_name(name)
        if min(sheet.height, sheet.width) >= 2:
            return sheet
    raise ReadingError("The sheet is empty, or holds no table of at least two rows and columns.")


def _sheet_xml(data: bytes, position: int) -> bytes:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name.lower(): name for name in archive.namelist()}
        sheet = fromstring(archive.read("xl/workbook.xml")).findall(".//{*}sheet")[position]
        links = fromstring(archive.read(parts["xl/_rels/workbook.xml.rels"]))
        targets = {link.get("Id"): link.attrib["Target"] for link in links}
        attributes = {key.rpartition("}")[2]: value for key, value in sheet.items()}
        target = targets[attributes["id"]].lower().lstrip("/").removeprefix("xl/")
        return archive.read(parts[f"xl/{target}"])


def _hidden_rows(sheet_xml: bytes) -> Positions:
    """Calamine does not tell them. A row without a number follows the one before it."""
    hidden, number = [], 0
    for row in _ROW.finditer(sheet_xml) if _HIDDEN.search(sheet_xml) else ():
        number = int(row[1] or number + 1)
        if _HIDDEN.search(row[2]):
            hidden.append(number)
    return np.array(hidden, dtype=np.int32)


def _text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def split_workbook(data: bytes, sheet_name: str | None, progress: Progress) -> Grid:
    """The named sheet, or the first visible one that holds a table."""
    workbook_extent(data)
    with _refusing_damage():
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = workbook.sheets_metadata
        names = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
        sheet = _pick(workbook, names, sheet_name)
        hidden = _hidden_rows(_sheet_xml(data, workbook.sheet_names.index(sheet.name)))
    cells, chunks = sheet.to_python(skip_empty_area=False), []
    for start in range(0, len(cells), _ROWS_AT_ONCE):
        progress(start / len(cells))
        chunks.append(pack([list(map(_text, row)) for row in cells[start : start + _ROWS_AT_ONCE]]))
    others = [name for name in names if name != sheet.name]
    notice = f"evallab read the sheet {quoted(sheet.name)}. It did not read {listed(others)}."
    return Grid(
        pa.concat_arrays(chunks),
        np.arange(1, len(cells) + 1, dtype=np.int32),
        (notice,) if others and sheet_name is None else (),
        (sheet.name, *others),
        hidden,
    )
