"""The datasets that ship with the app: a catalogue of stories and credits, and a table each."""

import csv
import io
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import Any

import numpy as np

from evallab.core.data.dataset import Codes, Dataset, Grouping, LabellingSystem, ScoredSystem


@cache
def bundled_datasets() -> Mapping[str, Dataset]:
    """Every bundled dataset by its key, in menu order. A dataset's first system is its default."""
    entries = read_catalogue("datasets")
    return MappingProxyType({key: _dataset(key, entry) for key, entry in entries.items()})


def read_catalogue(name: str) -> dict[str, Any]:
    return tomllib.loads((files("evallab_data") / f"{name}.toml").read_text(encoding="utf-8"))


def read_table(name: str) -> dict[str, Sequence[str]]:
    """The columns of a table made by datasets/build.py, by their headings."""
    text = (files("evallab_data") / "tables" / f"{name}.csv").read_text(encoding="utf-8")
    headings, *rows = csv.reader(io.StringIO(text))
    return dict(zip(headings, zip(*rows, strict=True), strict=True))


def _dataset(key: str, entry: Mapping[str, Any]) -> Dataset:
    classes = tuple(entry["classes"])
    columns = read_table(key)
    gold = _codes(columns.pop("class"))
    texts = columns.pop("text", None)
    groups = tuple(
        Grouping(name, tuple(names), _codes(columns.pop(name)))
        for name, names in entry.get("groups", {}).items()
    )
    scored, labelling = [], []
    for name, column in columns.items():
        if entry["output"] == "scores":
            scored.append(ScoredSystem(name, classes[1], gold == 1, np.array(column, np.float64)))
        else:
            labelling.append(LabellingSystem(name, _codes(column)))
    return Dataset(
        key=key,
        title=entry["title"],
        story=entry["story"],
        credit=entry["credit"],
        classes=classes,
        gold=gold,
        scored=tuple(scored),
        labelling=tuple(labelling),
        texts=None if texts is None else tuple(texts),
        groups=groups,
    )


def _codes(column: Sequence[str]) -> Codes:
    return np.array(column, np.int8)
