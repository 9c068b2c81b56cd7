"""Lists of labels or scores, read as they stand on a slide: `[1, 0, -1]`, or `Gold pos neg`.

The lists of one set of items are read together. A message holds users' text: show it as text.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from evallab.importing.limits import quoted
from evallab.importing.lists.cells import LONGEST_LIST, read_cells
from evallab.importing.lists.headings import without_headings
from evallab.importing.lists.labels import UnclearError, class_names, identity, written

__all__ = ["LONGEST_LIST", "Lists", "UnclearError", "class_names", "identity", "read_lists"]


class Lists(NamedTuple):
    # Those that hold something readable.
    labels: dict[str, list[str]]
    problems: dict[str, str]


def _problem(labels: Sequence[str], gold: Sequence[str], in_quotes: Collection[str]) -> str:
    alone, classes = set(map(identity, labels)), set(map(identity, gold))
    if len(alone) > 1 and len(classes) > 1 and alone.isdisjoint(classes):
        return (
            "None of these labels is a true class. Use the same names as in the true classes, "
            f"such as {quoted(gold[-1])}."
        )
    for label in (label for label in labels if label not in in_quotes):
        words = list(map(identity, label.split()))
        is_several = alone.issuperset(words) or len(set(words)) <= max(1, len(words) - 2)
        if len(words) > 1 and is_several:
            return f"Is a comma missing in {quoted(label)}? If it is one label, put it in quotes."
        if len(labels) == 1 and len(label.lstrip("-")) > 1:
            return f"{quoted(label)} is only one item. Put commas between the items."
        if re.search(r"\w", label) and sum(map(label.count, "[({")) != sum(map(label.count, "])}")):
            return f"{quoted(label)} has an extra bracket. If it is a label, put it in quotes."
    return ""


def _check_spellings(lists: Mapping[str, Sequence[str]], in_quotes: Collection[str]) -> None:
    """Asks about a label such as "pos." or "positive" beside "pos"."""
    gold = class_names(next(iter(lists.values()), ()))
    names = class_names(label for labels in lists.values() for label in labels)
    words = [key for key in gold if isinstance(key, str) and len(key) > 2]
    for key, name in names.items():
        near = [identity(name.strip(".!?:'\"“”‘’"))]
        if isinstance(key, str) and key not in gold and len(key) > 2:
            near += [word for word in words if word.startswith(key) or key.startswith(word)]
            near += get_close_matches(key, words, cutoff=0.85)
        similar = next((names[each] for each in near if each in names and each != key), "")
        if similar and name not in in_quotes:
            same, apart = {}, {}
            for title, labels in lists.items():
                same[title] = written(
                    (similar if identity(x) == key else x for x in labels), in_quotes
                )
                apart[title] = written(labels, {name, *in_quotes})
            question = f"Are {quoted(name)} and {quoted(similar)} the same class?"
            raise UnclearError(question, {"Yes": same, "No": apart})


def read_lists(typed: Mapping[str, str], scores: str = "") -> Lists:
    """The true labels come first. `scores` is the key of a list of scores. Raises UnclearError."""
    found, problems = {}, {}
    for key, text in typed.items():
        others = [typed[other] for other in typed if other != key]
        try:
            found[key] = read_cells(key, text, others, as_scores=key == scores)
        except ValueError as cause:
            problems[key] = str(cause)
    lists = without_headings({key: cells for key, cells in found.items() if cells.labels})
    in_quotes = {label for cells in found.values() for label in cells.in_quotes}
    for key, labels in lists.items():
        gold = labels if key == scores else next(iter(lists.values()))
        if problem := _problem(labels, gold, in_quotes):
            problems[key] = problem
    lists = {key: labels for key, labels in lists.items() if key not in problems}
    _check_spellings({key: lists[key] for key in lists if key != scores}, in_quotes)
    return Lists(lists, problems)
