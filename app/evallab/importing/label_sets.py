"""Cells that hold several labels: `politics|sport`, `['a', 'b']`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress
from statistics import fmean

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from evallab.importing.conll import are_entity_tags
from evallab.importing.labels import key_of, natural_order
from evallab.importing.limits import MAX_CLASSES, ReadingError, quoted
from evallab.importing.profile import Profile

_LIST = re.compile(r"\[.*\]|\{.*\}|\(.*\)|set\(\)")
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")


def _labels_in(cell: str, separator: str) -> list[str]:
    if _LIST.fullmatch(cell):
        cell = cell.removeprefix("set")[1:-1]
        if quoted_labels := _QUOTED.findall(cell):
            return list(map("".join, quoted_labels))
    return [label for part in cell.split(separator) if (label := part.strip())]


def _separator(cells: Sequence[str], otherwise: str = " ") -> str:
    return next((sign for sign in "|;," if any(sign in cell for cell in cells)), otherwise)


def has_several_labels(truth: Profile) -> bool | None:
    """Whether a cell lists several labels.

    None if the separator may be a part of the classes' names.
    """
    cells = list(set(filter(None, truth.cells)))
    separator = _separator(cells)
    sets = [set(_labels_in(cell, separator)) for cell in cells]
    if max(map(len, sets), default=0) < 2 and "[]" not in cells:
        return False
    if all(map(_LIST.fullmatch, cells)):
        return True
    sizes = Counter(label for each in sets for label in each)
    if max(sizes.values()) < 2 or any(cell[0] in "([" for cell in cells):
        return False
    # "very good" and 0,5 are one class. Sets outnumber their labels.
    are_many = len(sizes) < len(cells) < 2 * sum(len(each) > 1 for each in sets)
    if (separator == " " or truth.is_numeric) and not are_many:
        return False
    return separator == "|" or None


def share_of_labels(column: Profile, labels: Sequence[str]) -> float:
    """The share of a column's labels that are among these labels."""
    known = set(map(key_of, labels))
    separator = _separator(column.cells, "|" if any(" " in label for label in labels) else " ")
    sets = [{*map(key_of, _labels_in(cell, separator))} for cell in column.cells]
    return fmean([len(each & known) / len(each) for each in sets if each] or [0])


def read_sets(
    columns: Sequence[Profile], more: Sequence[str] = ()
) -> tuple[list[str], list[NDArray[np.bool_]]]:
    """The labels of these columns and `more`, and each column as rows of yes and no."""
    names = {key_of(label): label for label in more}
    found = []
    for column in columns:
        separator = _separator(column.spellings, _separator(columns[0].spellings))
        sets = pa.array(
            [_labels_in(cell, separator) for cell in column.spellings], pa.list_(pa.string())
        )
        labels = sets.values.dictionary_encode()
        keys = {label: key_of(label) for label in labels.dictionary.to_pylist()}
        names = {key: label for label, key in reversed(keys.items())} | names
        if len(names) > MAX_CLASSES:
            raise ReadingError(
                f"With {quoted(column.name)} there are {len(names):,} labels. The limit is "
                f"{MAX_CLASSES}."
            )
        found.append((sets, labels.indices, keys.values()))
    if are_entity_tags(names.values()):
        raise ReadingError(
            f"The column {quoted(columns[0].name)} holds a list of tags in each row. Write one "
            "token on each line, with its true tag and its predicted tag. Put an empty line after "
            "each sentence. Or keep the lists, and save the table as JSON lines."
        )
    order = sorted(names, key=natural_order)
    marked = []
    for (sets, indices, own_keys), column in zip(found, columns, strict=True):
        marks = np.zeros((len(sets), len(order)), dtype=np.bool_)
        places = np.array(list(map(order.index, own_keys)), dtype=np.intp)
        marks[np.asarray(sets.value_parent_indices()), places[np.asarray(indices)]] = True
        marked.append(marks[column.codes])
    return [names[key] for key in order], marked


def written_sets(marks: NDArray[np.bool_], labels: Sequence[str]) -> pa.Array:
    """The cells for rows of yes and no, which `read_sets` reads back."""
    as_bits = marks @ (1 << np.arange(len(labels), dtype=np.int64))
    _, firsts, rows = np.unique(as_bits, return_index=True, return_inverse=True)
    cells = [str(list(compress(labels, each))) for each in marks[firsts].tolist()]
    return pa.array(cells).take(rows)
