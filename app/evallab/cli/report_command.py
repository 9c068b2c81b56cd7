"""A proposal as the `evallab report` command that confirms it."""

import os
import shlex
import subprocess
from collections.abc import Iterator, Sequence

from evallab.importing import Choices, Reading, Table


def _options(given: Choices, chosen: Choices, table: Table) -> Iterator[tuple[str, ...]]:
    if chosen.gold:
        is_in_both_files = chosen.gold in table.joined and chosen.gold not in table.joined.values()
        yield "--gold", f"{chosen.gold} ({table.name})" if is_in_both_files else chosen.gold
    for name in chosen.scores or ():
        label = chosen.score_classes.get(name)
        yield ("--score", name) if label is None else ("--class-score", name, label)
    yield from (("--predicted", name) for name in chosen.predictions or ())
    yield from (("--annotator", name) for name in chosen.annotators)
    if chosen.positive and not chosen.several_labels:
        yield "--positive", chosen.positive
    for name, lower in chosen.lower.items():
        if lower or name in given.lower or name in (chosen.predictions or ()):
            yield "--lower" if lower else "--higher", name
    yield from (("--map", *cell, meant) for cell, meant in chosen.meanings.items())
    if chosen.several_labels or given.several_labels is not None:
        yield "--labels", "several" if chosen.several_labels else "one"
    yield from (("--only", *cell) for cell in chosen.only)
    yield from (("--without", *cell) for cell in chosen.without)
    yield from [("--visible-rows",)] * chosen.visible_only + [("--all-rows",)] * chosen.all_rows
    for use in ("count", "stacked", "repeats", "query", "by", "text"):
        if getattr(chosen, use) or (use == "query" and given.query == ""):
            yield f"--{use}", getattr(chosen, use)


def command_line(others: Sequence[str], given: Choices, reading: Reading, table: Table) -> str:
    """`others` are the file and the options that are not about its reading."""
    options = (word for option in _options(given, reading.choices, table) for word in option)
    words = ["evallab", "report", *others, *options]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
