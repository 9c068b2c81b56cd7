"""Weka's prediction output, as plain text or CSV, into an ordinary table.

Weka writes a class as `2:no`, and either a probability for each class without naming them, or
only the probability of the class that it predicted.
"""

import re
from dataclasses import replace
from decimal import Decimal

import numpy as np
import pyarrow.compute as pc

from evallab.importing.grid import Grid, as_mask, pack
from evallab.importing.limits import ReadingError

_HEADER = re.compile(r"inst#[\s,]+actual[\s,]+predicted[\s,]+error[\s,]+(prediction|distribution)")
_ITEM = re.compile(
    r"\d+[\t ,]+(?P<gold>\d+):(?P<gold_name>.{1,200}?)[\t ,]+(?P<said>\d+):(?P<said_name>.{1,200}?)"
    r"[\t ,]+(?:\+[\t ,]+)?(?P<shares>(?:\*?[01](?:\.\d+)?(?:[\t ,]+|$))+)(?:\(.*)?"
)


def _items(grid: Grid, header: int) -> dict[int, re.Match[str]]:
    """The lines from the header to Weka's next section, by line number."""
    items = {}
    for position in range(header + 1, len(grid.lines)):
        text, line = "\t".join(grid.row(position)).strip(), int(grid.lines[position])
        if text.startswith("==="):
            break
        if item := _ITEM.fullmatch(text):
            items[line] = item
        elif text and not _HEADER.match(text):
            raise ReadingError(
                f"Line {line} is not one of Weka's predictions. In Weka, output the predictions "
                "without attributes."
            )
    return items


def _class_names(items: list[re.Match[str]]) -> dict[int, str]:
    names = {
        int(item[side]): item[f"{side}_name"].replace("\t", " ").strip("'")
        for item in items
        for side in ("gold", "said")
        if item[f"{side}_name"] != "?"
    }
    # The plain text cuts names short, which can make two the same.
    distinct = len(set(names.values())) == len(names)
    return {index: name if distinct else f"{index}:{name}" for index, name in sorted(names.items())}


def _shares(item: re.Match[str], names: dict[int, str], for_each_class: bool) -> list[str]:
    shares = re.findall(r"[\d.]+", item["shares"])
    if for_each_class:
        return [share for index, share in enumerate(shares, 1) if index in names]
    other = str(1 - Decimal(shares[0]))
    return [shares[0] if index == int(item["said"]) else other for index in names]


def from_weka(grid: Grid) -> Grid:
    """Converts Weka's predictions. Any other grid comes back as it is."""
    marks = np.flatnonzero(as_mask(pc.starts_with(grid.rows.values, "inst#")))
    if not len(marks):
        return grid
    position = int(np.searchsorted(grid.rows.offsets, marks[0], side="right")) - 1
    if not (header := _HEADER.search("\t".join(grid.row(position)))):
        return grid
    items = _items(grid, position)
    names = _class_names(list(items.values()))
    for_each_class = header[1] == "distribution"
    scored = for_each_class or list(names) == [1, 2]
    rows = [["actual", "predicted", *(f"P({name})" for name in names.values() if scored)]]
    for item in items.values():
        gold = "" if item["gold_name"] == "?" else names[int(item["gold"])]
        said = "" if item["said_name"] == "?" else names[int(item["said"])]
        rows.append([gold, said, *(_shares(item, names, for_each_class) if scored else ())])
    lines = np.array([grid.lines[position], *items], dtype=np.int32)
    notice = f"Lines {lines[0]} to {lines[-1]} were read as Weka's predictions."
    if not for_each_class:
        notice += ' Its column "prediction" is the probability of the predicted class, so it was '
        notice += "turned into a probability for each class." if scored else "not used."
    return replace(grid, rows=pack(rows), lines=lines, notices=(notice,))
