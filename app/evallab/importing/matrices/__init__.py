"""A confusion matrix as a tool prints it, told apart from a table of items.

Each layout offers `Block`s. Labels that match, or that name the sides, are evidence enough. Bare
numbers count only if they could not be a few items, or if the user says that they are a matrix.
"""

import re
from collections import Counter
from collections.abc import Sequence

from evallab.importing.limits import MAX_CLASSES, ReadingError
from evallab.importing.matrices.block import Block, Evidence
from evallab.importing.matrices.labelled import labelled_tables
from evallab.importing.matrices.lines import Line, split_lines
from evallab.importing.matrices.pasted import (
    WHERE_TO_PASTE,
    PastedMatrix,
    as_matrix,
    default_names,
)
from evallab.importing.matrices.sides import Side, names_metric
from evallab.importing.matrices.tools import in_brackets, named_cells, nltk, one_row_a_cell, weka
from evallab.importing.matrices.unlabelled import bare_tables

__all__ = [
    "LONGEST_TEXT",
    "PastedMatrix",
    "Side",
    "default_names",
    "read_matrix",
    "read_pasted_matrix",
]

# Fifty classes and a tool's whole report fit in this.
LONGEST_TEXT = 2**16
# With one line for each cell.
_MOST_LINES = (MAX_CLASSES + 1) ** 2
_FEWEST_ITEMS = 3
_LAYOUTS = (weka, nltk, in_brackets, one_row_a_cell, labelled_tables, named_cells, bare_tables)
_REPORT = re.compile(r"precision\W+recall\W+f1.score\W+support|macro avg\W+weighted avg", re.I)
_STATED_POSITIVE = re.compile(r"\bpositive'? class *[:=] *(\S.*)", re.I)


def _blocks(lines: Sequence[Line]) -> list[Block]:
    found = (list(layout(lines)) for layout in _LAYOUTS)
    return next(filter(None, found), [])


def _hold_items(lines: Sequence[Line]) -> bool:
    """Whether these lines, which are no part of a matrix, are a table of their own."""
    widths = Counter(
        len(line.filled)
        for line in lines
        if len(line.filled) > 1
        and (line.delimited or len(line.words) <= line.numbers + 1)
        and not any(map(names_metric, line.filled))
    )
    is_wekas_list = any(line.text.lstrip().startswith("inst#") for line in lines)
    return is_wekas_list or max(widths.values(), default=0) >= _FEWEST_ITEMS


def _stand_alone(blocks: Sequence[Block], lines: Sequence[Line]) -> list[Block]:
    """The blocks that cannot be items, or a summary beside some."""
    used = {at for block in blocks for at in block.lines}
    others = [line for at, line in enumerate(lines) if at not in used and line.filled]
    if _hold_items(others):
        return []
    only_titles = all("matri" in line.text.casefold() for line in others)
    return [
        block
        for block in blocks
        if not block.could_be_items and (only_titles or block.evidence > Evidence.SHAPE)
    ]


def _read(text: str, *, is_matrix: bool) -> PastedMatrix | None:
    lines = split_lines(text)
    blocks = _blocks(lines)
    stated = _STATED_POSITIVE.search(text)
    found = {
        as_matrix(block, stated[1] if stated else "")
        for block in (blocks if is_matrix else _stand_alone(blocks, lines))
    }
    if len(found) > 1:
        raise ReadingError(
            f"This text has {len(found)} confusion matrices. Paste one at a time {WHERE_TO_PASTE}."
        )
    report = _REPORT.search(text)
    if not found and report and not _hold_items(split_lines(text[: report.start()])):
        raise ReadingError(
            "This looks like a classification report. It has rounded metrics, but evallab needs "
            "the counts. Print confusion_matrix(y_true, y_pred) instead, and paste that "
            f"{WHERE_TO_PASTE}."
        )
    return next(iter(found), None)


def read_matrix(text: str) -> PastedMatrix | None:
    """The matrix in a text that might as well hold items, or else None.

    Raises ReadingError for what is neither, such as a classification report or a matrix of shares.
    """
    if len(text) > LONGEST_TEXT or text.count("\n") > _MOST_LINES:
        return None
    return _read(text, is_matrix=False)


def read_pasted_matrix(text: str) -> PastedMatrix:
    """For a text that the user says is a matrix. Raises ReadingError if it is none."""
    if len(text) > LONGEST_TEXT:
        raise ReadingError(
            f"A matrix can have at most {LONGEST_TEXT:,} characters. Paste only the matrix."
        )
    if found := _read(text, is_matrix=True):
        return found
    if re.search(r"\s(\.\.\.|…)\s", text):
        raise ReadingError("Part of this was printed as “...”. Print the whole matrix.")
    raise ReadingError(
        "No confusion matrix was found. A matrix has one line for each class. Each line has one "
        "count for each class. If your table has one row for each item, use the page Your data."
    )
