"""The lists that are typed in the form. Until they can be read, the sheet holds them as text.

Its check refuses that text, so a list in doubt gives no key and cannot be published.
"""

import json
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from evallab.importing.limits import quoted
from evallab.importing.lists import Lists, UnclearError, class_names, identity, read_lists
from evallab.importing.numbers import as_number

LIST_KEYS = ("gold", "predicted", "scores")


def _quoted(items: object) -> str:
    return json.dumps(list(map(str, items)) if isinstance(items, list) else [], ensure_ascii=False)


def read_typed(data: Mapping[str, Any]) -> Lists:
    """Those of the data's lists that were not typed are read too. Raises UnclearError."""
    texts = {
        key: data[key] if isinstance(data[key], str) else _quoted(data[key])
        for key in LIST_KEYS
        if key in data
    }
    lists = read_lists(texts, scores="scores")
    if words := [score for score in lists.labels.get("scores", ()) if as_number(score) is None]:
        lists.problems["scores"] = f"{quoted(words[0])} is not a number."
    return lists


def typed_values(data: Mapping[str, Any]) -> dict[str, list[Any]]:
    """Each class in one spelling, and scores as numbers. Nothing, unless all lists can be read."""
    typed = [key for key in LIST_KEYS if isinstance(data.get(key), str)]
    try:
        lists, problems = read_typed(data) if typed else Lists({}, {})
    except UnclearError:
        return {}
    values: dict[str, list[Any]] = {"scores": list(map(as_number, lists.pop("scores", ())))}
    # A list that was not typed stays as it is, so its spelling wins.
    kept = (label for key in lists if key not in typed for label in lists[key])
    names = class_names(chain(*lists.values())) | class_names(kept)
    values |= {key: [names[identity(label)] for label in lists[key]] for key in lists}
    return {} if problems else {key: values.get(key, []) for key in typed}


def data_tables(sheet: Mapping[str, Any]) -> Iterator[tuple[list[str | int], dict[str, Any]]]:
    for name, data in sheet.get("data", {}).items():
        yield ["data", name], data
    for position, exercise in enumerate(sheet.get("exercise", ())):
        if isinstance(exercise.get("data"), dict):
            yield ["exercise", position, "data"], exercise["data"]
