"""The items themselves, gold beside each system's output, with the errors marked."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

import numpy as np
from markupsafe import Markup

from evallab.core.data.dataset import Dataset, LabellingSystem
from evallab.core.link import Link
from evallab.host.elements import choices, html, section, tag
from evallab.host.elements.tables import table_markup

# One item's label in each list. Gold is first.
_Item = Sequence[str | None]

_MOST_ITEMS_LISTED = 200
_LONGEST_TEXT = 300
_CROSS = "A cross marks a wrong label."


def _label(said: str | None, gold: str | None) -> Markup:
    """A list that is too short has no label to show."""
    if said is None:
        return tag("span", "missing", class_="label missing")
    if gold is None or said == gold:
        return tag("span", said, class_="label")
    return tag("span", said, tag("span", " (wrong)", class_="unseen"), class_="label wrong")


def _marked(item: _Item) -> list[Markup]:
    return [_label(said, item[0]) for said in item]


def _show_aligned(titles: Iterable[str], items: Iterable[_Item], numbers: Iterable[int]) -> None:
    """Shows one column an item, as on a slide."""
    rows = zip(titles, *map(_marked, items), strict=True)
    table = table_markup("Items", ("Item", *numbers), rows)
    html(tag("div", table, class_="aligned", data_part="items"))


def show_typed_items(lists: dict[str, list[str]]) -> None:
    if items := list(zip_longest(*lists.values())):
        _show_aligned(lists, items, range(1, len(items) + 1))


def _lead(size: int, errors: int) -> str:
    if not errors:
        return "There are no errors."
    if size <= _MOST_ITEMS_LISTED:
        return _CROSS
    if errors > _MOST_ITEMS_LISTED:
        which = f"{errors:,} have an error. These are the first {_MOST_ITEMS_LISTED}"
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
        names = ["Gold", *(system.name for system in systems)]
        columns = [dataset.gold, *(system.predicted for system in systems)]
        items = [[dataset.classes[codes[row]] for codes in columns] for row in rows]
        if dataset.texts:
            texts = (_shortened(dataset.texts[row]) for row in rows)
            listed = ((text, *_marked(item)) for text, item in zip(texts, items, strict=True))
            table = table_markup("Items", ("Item", *names), listed)
            html(tag("div", table, class_="readable", data_part="items"))
        else:
            _show_aligned(names, items, rows + 1)
