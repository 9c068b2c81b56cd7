"""Which rows are the test set: not training rows, padding, or rows that a filter hides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from evallab.importing.choices import Choices
from evallab.importing.conll import are_entity_tags
from evallab.importing.grid import as_mask
from evallab.importing.label_sets import has_several_labels
from evallab.importing.labels import MOST_SPELLINGS, Classes, is_yes, is_yes_or_no, key_of
from evallab.importing.limits import ReadingError, listed, quoted, some_listed
from evallab.importing.names import SPLIT, Role, says_only, words_in
from evallab.importing.profile import Profile
from evallab.importing.table import Table

# The part to evaluate comes first.
_PARTS = ("test", "testing", "holdout", "eval", "validation", "valid", "val", "dev")
_TRAINING = ("train", "training")
# What stands in place of a true class: PyTorch's ignored index, a draw, padding.
_MARKS = ("-100", "-1", "-99", "-999", "255", "0.5", "pad", "[pad]", "<pad>")
# Where some class has fewer rows than this, a class of one row is no surprise.
_FEWEST_USUAL_ROWS = 10


@dataclass(frozen=True)
class RowProposal:
    """Something that shows that the rows are not one test set, and what to choose about it."""

    column: str
    seen: str
    question: str
    changes: dict[str, Any]
    is_certain: bool = False


def _holding(table: Table, column: str, values: Sequence[str]) -> NDArray[np.bool_]:
    cells = table.columns[column]
    spellings = cells.unique()[:MOST_SPELLINGS].to_pylist()
    keys = set(map(key_of, values))
    wanted = [*values, *(cell for cell in spellings if key_of(cell) in keys)]
    for value in values:
        if key_of(value) not in map(key_of, spellings) and pc.index(cells, value).as_py() < 0:
            holds = f"It holds {some_listed(spellings)}."
            raise ReadingError(f"No row has {quoted(value)} in {quoted(column)}. {holds}")
    return as_mask(pc.is_in(cells, pa.array(wanted, pa.string())))


def select(table: Table, choices: Choices) -> tuple[Table, NDArray[np.bool_]]:
    """The table with only the chosen rows, and which those are."""
    kept, caveats = np.ones(len(table), dtype=np.bool_), []
    if choices.visible_only:
        kept &= ~np.isin(table.lines, table.hidden)
        caveats.append("Rows that are hidden in the sheet are left out.")
    for cells, is_kept in ((choices.only, True), (choices.without, False)):
        for column in dict(cells):
            values = [value for name, value in cells if name == column]
            kept &= _holding(table, column, values) == is_kept
            which = f"with {listed(values)} in {quoted(column)}"
            caveats.append(
                f"Only rows {which} are counted." if is_kept else f"Rows {which} are left out."
            )
    if not kept.any():
        raise ReadingError(" ".join(["No rows are left.", *caveats]))
    if kept.all():
        return table, kept
    columns = {name: cells.filter(kept) for name, cells in table.columns.items()}
    caveats[:0] = table.caveats
    return replace(table, columns=columns, lines=table.lines[kept], caveats=tuple(caveats)), kept


def _test_rows(column: Profile) -> str | None:
    """The value that marks the test rows, in a column such as `split` or `is_train`."""
    parts = {word: key for key in column.keys for word in words_in(key)[:1]}
    if len(column.keys) <= 5 and len(parts.keys() & {*_PARTS, *_TRAINING}) > 1:
        return next((parts[word] for word in _PARTS if word in parts), None)
    if says_only(column.name, SPLIT) and 2 <= len(column.keys) <= 3 and not column.is_numeric:
        return min(sorted(column.keys), key=lambda key: (column.sampled_keys == key).sum())
    about = [word for word in words_in(column.name) if word not in ("is", "in", "set")]
    is_flag = len(column.keys) == 2 and is_yes_or_no(column.keys) and len(about) == 1
    if is_flag and (about[0] in _TRAINING or about != words_in(column.name)):
        wanted = [key for key in column.keys if is_yes(key) != (about[0] in _TRAINING)]
        return wanted[0] if wanted and about[0] in (*_PARTS, *_TRAINING) else None
    return None


def _lone_classes(truth: Profile, others: Sequence[Profile]) -> list[str]:
    """Classes of one row that no other column has, if all the rest are far larger."""
    unsaid = truth.keys.difference(*(column.keys for column in others))
    if len(truth.keys) < 3 or not unsaid or are_entity_tags(truth.spellings):
        return []
    if has_several_labels(truth) is not False:
        return []
    sizes = Classes(truth.name, truth.whole).sizes
    lone = [name for name, size in sizes.items() if size == 1 and key_of(name) in unsaid]
    rest = [size for name, size in sizes.items() if name not in lone]
    return lone if len(rest) > len(lone) and min(rest) >= _FEWEST_USUAL_ROWS else []


def rows_to_leave_out(
    table: Table, truth: Profile, others: Sequence[Profile], choices: Choices
) -> Iterator[RowProposal]:
    if hidden := np.isin(table.lines, table.hidden).sum():
        seen = f"The sheet hides {hidden:,} of its {len(table):,} rows. A filter may be on."
        yield RowProposal("", seen, "Should the hidden rows be left out?", {"visible_only": True})
    settled = {column for column, _ in (*choices.only, *choices.without)}
    for column in others:
        are_classes = column.stated_role in (Role.SCORE, Role.PREDICTION) or (
            not column.is_generic and column.keys <= truth.keys
        )
        if column.name not in settled and not are_classes and (test := _test_rows(column)):
            yield RowProposal(
                column.name,
                f"The column {quoted(column.name)} suggests that not all rows are test items.",
                f"Should only the rows with {quoted(test)} count?",
                {"only": (*choices.only, (column.name, test))},
            )
    said = {key for c in others if c.role and not c.has_fractions for key in c.keys} - {"-100"}
    marks = [key for key in _MARKS if key in truth.keys - said and (said or key != "-1")]
    if marks and len(truth.keys) - len(marks) >= 2 and truth.name not in settled:
        yield RowProposal(
            truth.name,
            f"In {quoted(truth.name)}, {listed(marks)} may mark rows without a true class.",
            "Should those rows be left out?",
            {"without": (*choices.without, *((truth.name, key) for key in marks))},
            is_certain=marks == ["-100"],
        )
    if lone := _lone_classes(truth, others):
        yield RowProposal(
            truth.name,
            f"In {quoted(truth.name)}, only one row has {' or '.join(map(quoted, lone))}.",
            "If that is a typing mistake, correct the file. Or should such a row be left out?",
            {"without": (*choices.without, *((truth.name, name) for name in lone))},
        )
