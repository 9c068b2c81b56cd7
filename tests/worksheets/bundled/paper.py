"""Reads an exercise as a student does: from its tables, by their headings, and from its story."""

import re
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

TRUTH_HEADINGS = ("True class", "Gold standard")
GIVENS = {
    "Number of items": "n",
    "Number of truly positive items": "positives",
    "Prevalence": "prevalence",
    "Precision": "precision",
    "Recall": "recall",
    "False positive rate": "fpr",
}


@dataclass
class Seen:
    positive: str = ""
    negative: str = ""
    threshold: Fraction = Fraction(1, 2)
    # By system: how many items have each pair of true and predicted class.
    tallies: dict = field(default_factory=dict)
    # By system: (true class, score) for each item.
    scored: dict = field(default_factory=dict)
    # By system: whether it is right on each listed item.
    right: dict = field(default_factory=dict)
    groups: dict = field(default_factory=dict)
    events: dict = field(default_factory=dict)
    knows_tn: bool = True
    # By word: its count in each class.
    words: dict = field(default_factory=dict)


def read(exercise, written, data):
    """`written` and `data` are the TOML tables. No count, label list or score comes from them."""
    seen = Seen(
        str(data.get("positive", {"counts": "positive", "scores": "1"}.get(data.get("kind"), ""))),
        data.get("negative", "negative"),
        Fraction(data.get("threshold", "0.5")),
    )
    for table in exercise.tables:
        _read_table(table, seen)
    if data and not exercise.tables:
        first = exercise.questions[0]
        if first.skill == "totals":
            _read_table(first.input.table, seen)
        elif first.skill == "recover":
            rows = _rows(first.tables[0])
            _deduce("", {GIVENS[name]: Fraction(row[0]) for name, row in rows.items()}, seen)
        else:
            _read_story(written["text"], exercise.text, seen)
    return seen


def classes_of_cells(table):
    """Each cell of a matrix with its true and its predicted class, either of which may be Total."""
    for row_label, row in zip(table.row_labels, table.rows, strict=True):
        for column_label, cell in zip(table.column_labels, row, strict=True):
            pair = (row_label, column_label)
            yield cell, pair if table.row_axis in TRUTH_HEADINGS else pair[::-1]


def _rows(table):
    texts = ([cell.text for cell in row] for row in table.rows)
    return dict(zip(table.row_labels, texts, strict=True))


def _read_table(table, seen):
    rows = _rows(table)
    if named := re.fullmatch(r"The positive class is (.+)\.", table.caption):
        seen.positive = named[1]
    if table.kind == "matrix":
        cells = {pair: int(cell.text) for cell, pair in classes_of_cells(table) if cell.text}
        seen.tallies[table.caption] = Counter(cells)
    elif table.kind == "items":
        _read_items(rows, seen)
    elif table.column_labels[0] == "Text":
        columns = dict(zip(table.column_labels, zip(*rows.values(), strict=True), strict=True))
        del columns["Text"]
        _read_items(columns, seen)
    elif table.caption == "Events":
        seen.events = {event: set(row[0].split(", ")) for event, row in rows.items()}
    elif table.caption == "How often each word occurs":
        for word, row in rows.items():
            seen.words[word.strip("“”")] = dict(
                zip(table.column_labels, map(int, row), strict=True)
            )
    else:
        (sizes,) = rows.values()
        seen.groups = dict(zip(table.column_labels, map(int, sizes), strict=True))


def _read_items(lists, seen):
    (heading, gold), *outputs = lists.items()
    assert heading in TRUTH_HEADINGS
    for name, output in outputs:
        if name.startswith("Score"):
            items = list(zip(gold, map(Fraction, output), strict=True))
            seen.scored[name.removeprefix("Score of ")] = items
        else:
            seen.tallies[name] = Counter(zip(gold, output, strict=True))
            seen.right[name] = [truth == said for truth, said in zip(gold, output, strict=True)]


def _read_story(template, story, seen):
    pieces = re.split(r"\{([\w.]+)\}", template.strip())
    numbers = re.fullmatch(r"(\d+)".join(map(re.escape, pieces[::2])), story).groups()
    told = {}
    for name, number in zip(pieces[1::2], numbers, strict=True):
        system, _, key = name.rpartition(".")
        told.setdefault(system, {})[key] = int(number)
    shared = told.pop("")
    for system, own in (told or {"": {}}).items():
        _deduce(system, shared | own, seen)


def _deduce(system, told, seen):
    positives = told["positives"] if "positives" in told else told["prevalence"] * told["n"]
    tp = told["tp"] if "tp" in told else told["recall"] * positives
    if "fpr" in told:
        fp = told["fpr"] * (told["n"] - positives)
    elif "precision" in told:
        fp = tp / told["precision"] - tp
    else:
        fp = told["predicted_positives"] - tp
    seen.knows_tn = "n" in told
    yes, no = seen.positive, seen.negative
    cells = {(yes, yes): tp, (no, yes): fp, (yes, no): positives - tp}
    cells[no, no] = told["n"] - positives - fp if seen.knows_tn else 0
    assert all(count >= 0 and count == int(count) for count in cells.values())
    seen.tallies[system] = Counter({pair: int(count) for pair, count in cells.items()})
