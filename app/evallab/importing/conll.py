"""The input of conlleval: a token a line, ending in its true tag and its predicted one."""

import re
from collections.abc import Collection

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from evallab.importing.grid import Progress, as_mask, matching
from evallab.importing.limits import ReadingError, check_shape
from evallab.importing.names import SENTENCE, Role, says_only
from evallab.importing.table import Table

_TAG = re.compile(r"O|[BIESLU]-[^\s,;]+")
# No quoting applies: a token may itself be a quote or a comma.
_LINE = r"^(?P<token>\S+)\s+(?:.*\s)?(?P<gold>\S+)\s+(?P<predicted>\S+)$"
_NO_TOKEN = r"^$|^-DOCSTART-|^-X-|^# \S+ ="


def are_entity_tags(labels: Collection[str]) -> bool:
    return len(labels) > 1 and all(map(_TAG.fullmatch, labels))


def sentence_numbers(table: Table) -> NDArray[np.integer]:
    """A sentence starts after an empty line, or where a column such as `sentence_id` changes."""
    starts = np.diff(table.lines, prepend=0) > 1
    for name in filter(lambda name: says_only(name, SENTENCE), table.columns):
        cells = table.columns[name]
        starts[1:] |= as_mask(
            pc.and_(pc.not_equal(cells[1:], cells[:-1]), pc.not_equal(cells[1:], ""))
        )
    return np.cumsum(starts)


def is_conll(start: str) -> bool:
    lines = [line.strip() for line in start.split("\n")[:-1]]
    rows = [line.split() for line in lines if not re.search(_NO_TOKEN, line)]
    if not rows or min(map(len, rows)) < 3:
        return False
    gold, predicted = ({row[at] for row in rows} for at in (-2, -1))
    # A corpus without predictions may end in two kinds of tag, such as chunks and names.
    return are_entity_tags(gold | predicted) and (
        predicted == {"O"} or bool(gold & predicted - {"O"})
    )


def read_conll(text: str, name: str, progress: Progress) -> Table:
    check_shape(text.count("\n"))
    lines = pc.utf8_trim_whitespace(pc.split_pattern(pa.array([text]), "\n").flatten())
    progress(0.5)
    items = np.flatnonzero(~matching(lines, _NO_TOKEN))
    parts = pc.extract_regex(lines.take(items), _LINE)
    if (short := as_mask(parts.is_null())).any():
        line = items[np.argmax(short)] + 1
        raise ReadingError(f"Line {line} needs a token, its true tag and its predicted tag.")
    return Table(
        name,
        {column: parts.field(column) for column in ("token", "gold", "predicted")},
        (items + 1).astype(np.int32),
        (
            "The file was read in the format of conlleval. The last two columns are the true tag "
            "and the predicted tag.",
        ),
        stated_roles={"gold": Role.FLAGGED_GOLD},
    )
