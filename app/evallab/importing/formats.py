"""Step one: a file or pasted text becomes a table. Its kind is told by its content."""

import re
from dataclasses import replace

from evallab.importing.arff import is_arff, read_arff
from evallab.importing.conll import is_conll, read_conll
from evallab.importing.delimited import decode, split_text
from evallab.importing.grid import Grid, Progress
from evallab.importing.label_sets import has_several_labels
from evallab.importing.layout import arrange
from evallab.importing.limits import ReadingError, check_size
from evallab.importing.matrices import LONGEST_TEXT, PastedMatrix, read_matrix
from evallab.importing.matrices.pasted import WHERE_TO_PASTE
from evallab.importing.names import TEXT, TRUTH_ROLES, role_of, says
from evallab.importing.profile import profiles
from evallab.importing.records import is_json, read_json
from evallab.importing.table import Table
from evallab.importing.vectors import merge_indicator_columns, split_vectors
from evallab.importing.weka import from_weka
from evallab.importing.workbook import is_workbook, split_workbook

_SAMPLE_CHARACTERS = 20_000


class MatrixError(ReadingError):
    """The content is a confusion matrix, and has no items."""

    def __init__(self, matrix: PastedMatrix) -> None:
        super().__init__(
            f"This looks like a confusion matrix of {len(matrix.rows)} classes. It is not a table "
            f"with one row for each item. Paste it {WHERE_TO_PASTE}."
        )
        self.matrix = matrix


def _refuse_matrix(text: str) -> None:
    if matrix := read_matrix(text):
        raise MatrixError(matrix)


def _arranged(grid: Grid, name: str) -> Table:
    table = arrange(grid := from_weka(grid), name)
    columns = profiles(table).values()
    truths = [column for column in columns if role_of(column.name) in TRUTH_ROLES]
    if all(has_several_labels(column) is False for column in truths):
        return table
    has_ids = any(column.is_bookkeeping or says(column.name, TEXT) for column in columns)
    return arrange(grid, name, has_sets=True, has_ids=has_ids)


def _read_text(text: str, name: str, progress: Progress) -> Table:
    if not re.search(r'[^\s,;"]', text):
        raise ReadingError("The file is empty.")
    start = text[:_SAMPLE_CHARACTERS]
    for recognises, read in ((is_json, read_json), (is_arff, read_arff), (is_conll, read_conll)):
        if recognises(start):
            return read(text, name, progress)
    return _arranged(split_text(text, progress), name)


def read_table(
    content: bytes | str,
    name: str,
    *,
    sheet: str | None = None,
    may_be_matrix: bool = True,
    progress: Progress = lambda done: None,
) -> Table:
    """Read a file's bytes or pasted text, in memory."""
    check_size(len(content))
    notices: tuple[str, ...] = ()
    if isinstance(content, bytes) and is_workbook(content):
        grid = split_workbook(content, sheet, progress)
        if may_be_matrix and len(content) <= LONGEST_TEXT:
            _refuse_matrix("\n".join("\t".join(grid.row(at)) for at in range(len(grid.lines))))
        table = _arranged(grid, name)
    else:
        text, notices = decode(content) if isinstance(content, bytes) else (content, ())
        if "\r" in text:
            # Python's csv module doubles the carriage return on Windows unless told not to.
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        if may_be_matrix:
            _refuse_matrix(text)
        # Where files were joined, each may begin with a byte order mark.
        table = _read_text(text.replace("\ufeff", ""), name, progress)
    if not len(table):
        raise ReadingError("The table has a header but no rows.")
    table = merge_indicator_columns(split_vectors(table))
    progress(1.0)
    return replace(table, notices=notices + table.notices)
