"""A gold list and up to two systems' lists, checked against each other and scored."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from evalcore import ConfusionMatrix
from evallab.core.data.system_pair import SystemPair, system_pair
from evallab.importing.limits import MAX_CLASSES, ReadingError, listed, some_listed
from evallab.importing.lists import LONGEST_LIST, UnclearError, class_names, identity, read_lists
from evallab.importing.matrices import PastedMatrix, read_matrix
from evallab.pages.classes.examples import PROGRAMS
from evallab.pages.classes.results import Results
from evallab.widgets.core.payload import Widget

LIST_TITLES = {"gold": "Gold", "a": "System A", "b": "System B"}


class TypedLists(NamedTuple):
    fields: Widget
    # The lists that could be read, by title. Gold is always there.
    labels: dict[str, list[str]]
    classes: list[str]
    # None for a list that cannot be scored.
    systems: list[Results | None]
    # What a field holds in place of a list. Nothing is then scored.
    matrix: PastedMatrix | None = None
    # If two lists could be scored.
    pair: SystemPair | None = None


def _items(count: int) -> str:
    return f"{count:,} item{'s' * (count != 1)}"


def _read_lists(typed: Mapping[str, str]) -> tuple[dict[str, list[str]], dict[str, str]]:
    """The lists that hold something readable, and what is wrong with any."""
    found, reasons = read_lists(typed)
    lists: dict[str, list[str]] = {}
    for key, labels in found.items():
        if len(class_names(sum(lists.values(), labels))) > MAX_CLASSES:
            reasons[key] = f"There can be up to {MAX_CLASSES} classes in all."
        else:
            lists[key] = labels
    return lists, {key: f"{LIST_TITLES[key]}: {reason}" for key, reason in reasons.items()}


def _mismatches(lists: Mapping[str, list[str]]) -> dict[str, str]:
    if "gold" not in lists:
        return {"gold": "Type the gold standard: the true class of each item."}
    return {
        key: f"The lengths differ: Gold has {_items(len(lists['gold']))}, "
        f"but {LIST_TITLES[key]} has {_items(len(labels))}."
        for key, labels in lists.items()
        if len(labels) != len(lists["gold"])
    }


def _left_over(typed: Mapping[str, str]) -> str | None:
    """The field that still has the example, if that does not fit the visitor's two lists."""
    untouched = [key for key, text in typed.items() if text == PROGRAMS[key]]
    if untouched not in (["a"], ["b"]) or not all(map(str.strip, typed.values())):
        return None
    (key,) = untouched
    lists, example = read_lists({**typed, key: ""}).labels, read_lists(PROGRAMS).labels[key]
    own = {identity(label) for labels in lists.values() for label in labels}
    fits = len(example) == len(lists.get("gold", ())) and own.issuperset(map(identity, example))
    return None if fits else key


def _merged_spellings(labels: Iterable[str]) -> Iterator[str]:
    spellings: dict[object, list[str]] = {}
    for label in dict.fromkeys(labels):
        spellings.setdefault(identity(label), []).append(label)
    for key, each in spellings.items():
        if isinstance(key, str) and len(each) > 1:
            yield f"{listed(each)} are counted as one class."


def _foreign_labels(gold: Sequence[str], systems: Mapping[str, Sequence[str]]) -> Iterator[str]:
    for title, labels in systems.items():
        if foreign := [name for name in dict.fromkeys(labels) if name not in gold]:
            yield f"{title} says {some_listed(foreign)}, but Gold never does. This is always wrong."


def _fields(
    typed: Mapping[str, str],
    problems: Mapping[str, str],
    doubted: Iterable[str] = (),
    hints: Iterable[str] = (),
    unclear: UnclearError | None = None,
) -> Widget:
    data = {
        "titles": LIST_TITLES,
        "typed": typed,
        "example": PROGRAMS,
        "longest": LONGEST_LIST,
        "problems": problems,
        "doubts": list(doubted),
        "hint": " ".join(hints),
        "question": unclear and {"text": str(unclear), "answers": unclear.answers},
    }
    return Widget("pages/classes/fields", data)


def _matrix_in(typed: Mapping[str, str]) -> TypedLists | None:
    for key, text in typed.items():
        try:
            # A longer text has been cut short.
            found = read_matrix(text) if len(text) <= LONGEST_LIST else None
        except ReadingError as reason:
            return TypedLists(_fields(typed, {key: f"{LIST_TITLES[key]}: {reason}"}), {}, [], [])
        if found:
            return TypedLists(_fields(typed, {}), {}, [], [], found)
    return None


@lru_cache(maxsize=32)
def score_lists(gold: str, a: str, b: str) -> TypedLists:
    typed = {"gold": gold, "a": a, "b": b}
    if instead := _matrix_in(typed):
        return instead
    try:
        left_over = _left_over(typed)
        lists, problems = _read_lists({key: typed[key] for key in typed if key != left_over})
    except UnclearError as unclear:
        return TypedLists(_fields(typed, {}, unclear=unclear), {}, [], [])
    hints = list(_merged_spellings(label for labels in lists.values() for label in labels))
    if left_over:
        hints.append(f"{LIST_TITLES[left_over]} still has the example, so it is not used.")
    problems = _mismatches(lists) | problems
    if len(lists) == 1 and not problems:
        problems["a"] = "Type a system's output: one label for each item."
    # A list that cannot be scored adds no classes.
    scored = [key for key in lists if key not in problems and "gold" not in problems]
    names = class_names(label for key in scored for label in lists[key])
    classes = list(names.values())
    named = {
        LIST_TITLES[key]: [names.get(identity(label), label) for label in labels]
        for key, labels in {"gold": [], **lists}.items()
    }
    truth = named[LIST_TITLES["gold"]]
    outputs = {LIST_TITLES[key]: named[LIST_TITLES[key]] for key in scored if key != "gold"}
    results = {
        title: Results(title, ConfusionMatrix.from_labels(truth, output, classes))
        for title, output in outputs.items()
    }
    pair = None
    if len(outputs) == 2:
        codes = {title: np.array([*map(classes.index, labels)]) for title, labels in named.items()}
        pair = system_pair(tuple(classes), codes.pop(LIST_TITLES["gold"]), codes)
    return TypedLists(
        _fields(typed, problems, _foreign_labels(truth, outputs), hints),
        named,
        classes,
        [results.get(LIST_TITLES[key]) for key in ("a", "b") if key in lists or key in problems],
        pair=pair,
    )
