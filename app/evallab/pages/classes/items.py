"""The items themselves, gold beside each system's output, with the errors marked."""

from collections.abc import Sequence
from itertools import zip_longest

import numpy as np
import pandas as pd
from markupsafe import Markup

from evallab.core.data.dataset import Dataset, LabellingSystem
from evallab.core.link import Link
from evallab.host.elements import choices, section, table, tag

_MOST_ITEMS_LISTED = 200
_LONGEST_TEXT = 300
_CROSS = "A cross marks a label that differs from gold."


def _label(said: str | None, gold: str | None) -> Markup:
    """A list that is too short has no label to show."""
    if said is None:
        return tag("span", "missing", class_="label missing")
    if gold is None or said == gold:
        return tag("span", said, class_="label")
    return tag("span", said, tag("span", " (wrong)", class_="unseen"), class_="label wrong")


def _marked(titles: Sequence[str], lists: Sequence[Sequence[str]]) -> pd.DataFrame:
    """One row an item, numbered from 1, and one column a list. The first list is gold."""
    rows = [[_label(said, item[0]) for said in item] for item in zip_longest(*lists)]
    return pd.DataFrame(rows, range(1, len(rows) + 1), list(titles), dtype=object)


def _show_aligned(items: pd.DataFrame) -> None:
    """One column an item, as on a slide."""
    table(items.T.rename_axis(index="Item"), "Items", style="aligned")


def show_typed_items(lists: dict[str, list[str]]) -> None:
    if any(lists.values()):
        _show_aligned(_marked(list(lists), list(lists.values())))


def _lead(size: int, errors: int) -> str:
    if not errors:
        return "There are no errors."
    if size <= _MOST_ITEMS_LISTED:
        return _CROSS
    if errors > _MOST_ITEMS_LISTED:
        which = f"{errors:,} have an error, and these are the first {_MOST_ITEMS_LISTED}"
    else:
        which = "only this one has an error" if errors == 1 else f"these {errors} have an error"
    return f"Of {size:,} items, {which}. {_CROSS}"


def _shortened(text: str) -> str:
    return text[:_LONGEST_TEXT] + "…" * (len(text) > _LONGEST_TEXT)


def show_dataset_items(link: Link, dataset: Dataset, systems: Sequence[LabellingSystem]) -> None:
    """Every item of a small dataset; of a large one, the first that a system gets wrong."""
    wrong = np.flatnonzero(np.logical_or.reduce([s.predicted != dataset.gold for s in systems]))
    only_wrong, rows = link.flag("wrong"), wrong[:_MOST_ITEMS_LISTED]
    with section("The items", _lead(dataset.n, len(wrong))):
        if dataset.n <= _MOST_ITEMS_LISTED:
            if 0 < len(wrong) < dataset.n:
                errors = "one" if len(wrong) == 1 else len(wrong)
                titles = {"0": f"All {dataset.n}", "1": f"The {errors} with an error"}
                choices("Items to list", "wrong", titles, str(int(only_wrong)), labelled=False)
            if not (only_wrong and len(wrong)):
                rows = np.arange(dataset.n)
        if not len(rows):
            return
        lists = [dataset.gold, *(system.predicted for system in systems)]
        items = _marked(
            ["Gold", *(system.name for system in systems)],
            [[dataset.classes[code] for code in codes[rows]] for codes in lists],
        )
        if dataset.texts:
            items.index = pd.Index([_shortened(dataset.texts[row]) for row in rows], name="Item")
            table(items, "Items", style="readable")
        else:
            items.index = pd.Index(rows + 1)
            _show_aligned(items)
