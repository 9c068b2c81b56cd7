"""A vector in a cell becomes a column for each class, and 0/1 columns become one truth."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from evallab.importing.grid import matching
from evallab.importing.label_sets import written_sets
from evallab.importing.labels import is_yes, key_of
from evallab.importing.limits import MAX_CLASSES, check_shape, quoted, some_listed
from evallab.importing.names import (
    OUTPUT_ROLES,
    TRUTH_ROLES,
    Role,
    around_class,
    is_named_after,
    role_of,
)
from evallab.importing.numbers import are_missing
from evallab.importing.profile import Profile, profiles
from evallab.importing.table import Table

_NUMBER = r"[+-]?[\d.]+(?:[eE][+-]?\d+)?"
# As Spark, Python, numpy and PyTorch print one.
_VECTOR = rf"^(?:\w+\()?\[+\s*({_NUMBER}(?:[,\s]+{_NUMBER})+)\s*\]+(?:, \w+=.*)?\)?$"
_FIRST_ROWS = 20


def _items(cells: pa.Array) -> list[pa.Array]:
    """The columns of the vectors in these cells, or none unless all are equally long."""
    if not matching(cells[:_FIRST_ROWS], _VECTOR).any():
        return []
    is_vector = matching(cells, _VECTOR)
    numbers = pc.if_else(is_vector, pc.replace_substring_regex(cells, _VECTOR, r"\1"), None)
    vectors = pc.split_pattern_regex(numbers, r"[,\s]+")
    length, *others = pc.list_value_length(vectors).drop_null().unique().to_pylist()
    if others or length > MAX_CLASSES or not (is_vector | are_missing(cells)).all():
        return []
    return [pc.list_element(vectors, at).fill_null("") for at in range(length)]


def split_vectors(table: Table) -> Table:
    """The first item takes the vector's place, so that the other columns keep their numbers."""
    columns: dict[str, pa.Array] = {}
    added: dict[str, pa.Array] = {}
    for name, cells in table.columns.items():
        items = _items(cells) if role_of(name) not in (None, Role.BOOKKEEPING) else []
        named = [(f"{name}[{at}]", item) for at, item in enumerate(items)]
        if not named or any(each in table.columns for each, _ in named):
            named = [(name, cells)]
        columns.update(named[:1])
        added.update(named[1:])
    check_shape(len(table), len(columns) + len(added))
    return replace(table, columns=columns | added)


def _shared_start(names: list[str]) -> str:
    """Up to the last separator that they share."""
    same = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return re.sub(r"[^\W_]+$", "", "".join(letters[0] for letters in same))


def _stem_and_classes(names: list[str]) -> tuple[str, list[str]]:
    """`true`, and `cat` and `cow`, from `true_cat` and `true_cow`."""
    before, after = _shared_start(names), _shared_start([name[::-1] for name in names])[::-1]
    classes = [name[len(before) : len(name) - len(after)] for name in names]
    return (before + after).strip(" _.:=-[]()"), classes


def _ones(column: Profile) -> NDArray[np.bool_]:
    return np.array([is_yes(key_of(cell)) for cell in column.spellings]).take(column.codes)


def _is_output_for(classes: list[str], others: list[Profile]) -> bool:
    keys = set(map(key_of, classes))
    return any(c.role is Role.PREDICTION and c.keys == keys for c in others) or all(
        any(around_class(column.name, [label]) for column in others) for label in classes
    )


def _indicator_columns(columns: list[Profile]) -> Iterator[tuple[str, list[str], list[Profile]]]:
    """Columns of 0 and 1 that may be one truth, with a name for it and each one's class."""
    possible = (column for column in columns if role_of(column.name) not in OUTPUT_ROLES)
    flags = [column for column in possible if column.classes and column.classes <= {"0", "1"}]
    for role in TRUTH_ROLES:
        parts = [column for column in flags if role_of(column.name) is role]
        stem, classes = _stem_and_classes([column.name for column in parts])
        if role_of(stem) is role and all(classes):
            yield stem, classes, parts
    said = [
        column.name for column in columns if role_of(column.name) in (Role.PREDICTION, Role.SCORE)
    ]
    parts = [c for c in flags if not c.role and any(is_named_after(each, c.name) for each in said)]
    yield "true labels", [column.name for column in parts], parts


def merge_indicator_columns(table: Table) -> Table:
    columns = list(profiles(table).values())
    for stem, classes, parts in _indicator_columns(columns):
        if not 1 < len(parts) <= MAX_CLASSES or stem in table.columns:
            continue
        names = [column.name for column in parts]
        ones = np.array([_ones(column) for column in parts]).T
        is_one_hot = (ones.sum(axis=1) == 1).all()
        # class_First and class_Second may be a feature, as get_dummies writes it.
        has_output = _is_output_for(classes, [c for c in columns if c not in parts])
        if has_output or (is_one_hot and role_of(stem) is Role.GOLD):
            merged = pa.array(classes).take(ones.argmax(axis=1))
            kind = "the class" if is_one_hot else "the labels"
            notice = (
                f"{some_listed(names)} mark {kind} of each row. They were read as one column, "
                f"{quoted(stem)}."
            )
            return replace(
                table,
                columns={
                    **table.columns,
                    stem: merged if is_one_hot else written_sets(ones, classes),
                },
                stated_roles={**table.stated_roles, **dict.fromkeys(names, Role.ONE_HOT)},
                notices=(*table.notices, notice),
            )
    return table
