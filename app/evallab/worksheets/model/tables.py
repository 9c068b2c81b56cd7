"""Lays data out as tables, in a notation."""

from collections.abc import Collection

from evalcore import CELLS, ConfusionMatrix, Counts
from evallab.core.data.dataset import ScoredSystem
from evallab.core.display.notation import Notation
from evallab.worksheets.model.facts import Facts, System, View, score_text
from evallab.worksheets.model.metric_text import COUNT_KEYS, COUNTED, capitalised
from evallab.worksheets.model.questions import Cell, Table


def count_cells(counts: Counts) -> dict[str, int]:
    """Cells and totals by `Cell.name`."""
    return {key: getattr(counts, key) for key in COUNT_KEYS}


def matrix_cells(matrix: ConfusionMatrix) -> dict[str, int]:
    cells = {f"g{g}s{s}": n for g, row in enumerate(matrix.rows) for s, n in enumerate(row)}
    cells |= {f"g{g}": total for g, total in enumerate(matrix.gold_totals)}
    cells |= {f"s{s}": total for s, total in enumerate(matrix.predicted_totals)}
    return cells | {"n": matrix.n}


def view_cells(view: View) -> dict[str, int]:
    return count_cells(view.counts) if view.is_two_by_two else matrix_cells(view.matrix)


def is_total(name: str) -> bool:
    return name not in CELLS and not (name.startswith("g") and "s" in name)


def is_unknown(name: str, facts: Facts) -> bool:
    return not facts.tn_known and name in ("tn", "negatives", "predicted_negatives", "n")


def cell_label(name: str, view: View, notation: Notation) -> str:
    if name in COUNTED:
        return notation.symbols[name] or capitalised(COUNTED[name])
    gold, _, said = name.removeprefix("g").partition("s")
    sides = (("truly", gold), ("predicted", said))
    words = [f"{side} {view.classes[int(position)]}" for side, position in sides if position]
    return capitalised(", ".join(words))


def _layout(view: View, notation: Notation) -> tuple[tuple[str, ...], list[list[str]]]:
    """The classes in order, and the names of the cells with totals in the last row and column."""
    if view.is_two_by_two:
        classes = (view.negative, view.positive)
        rows = [[*row, end] for row, end in zip(notation.grid, notation.row_totals, strict=True)]
        rows.append([*notation.column_totals, "n"])
        return classes[::-1] if notation.positive_first else classes, rows
    size = range(len(view.classes))
    rows = [[*(f"g{g}s{s}" for s in size), f"g{g}"] for g in size]
    rows.append([*(f"s{s}" for s in size), "n"])
    turned = [list(column) for column in zip(*rows, strict=True)]
    return view.classes, rows if notation.rows_are_truth else turned


def matrix_table(
    view: View, notation: Notation, *, totals: bool = False, blanks: Collection[str] = ()
) -> Table:
    values = view_cells(view)

    def cell(name: str) -> Cell:
        symbol = notation.symbols.get(name, "")
        if name in blanks:
            return Cell(name, "", symbol, cell_label(name, view, notation))
        return Cell(name, "?" if is_unknown(name, view.facts) else str(values[name]), symbol)

    classes, names = _layout(view, notation)
    labels = (*classes, "Total") if totals else classes
    at = "" if view.threshold is None else f"at threshold {score_text(view.threshold)}"
    return Table(
        "matrix",
        caption=f"{view.system} {at}" if view.system and at else view.system or capitalised(at),
        row_labels=labels,
        column_labels=labels,
        rows=tuple(tuple(map(cell, row[: len(labels)])) for row in names[: len(labels)]),
        row_axis=notation.row_axis,
        column_axis=notation.column_axis,
        system=view.system,
        has_totals=totals,
    )


def text_table(caption: str, columns: Collection[str], rows: dict[str, list[str]]) -> Table:
    return Table("plain", caption, tuple(rows), tuple(columns), _cells(rows))


def _cells(rows: dict[str, list[str]]) -> tuple[tuple[Cell, ...], ...]:
    return tuple(
        tuple(Cell(f"r{r}c{c}", text) for c, text in enumerate(row))
        for r, row in enumerate(rows.values())
    )


def _output_row(system: System, notation: Notation) -> tuple[str, list[str]]:
    if isinstance(system.output, ScoredSystem):
        name = f"Score of {system.name}" if system.name else "Score"
        return name, [score_text(score) for score in system.output.scores]
    unnamed = notation.column_axis if notation.rows_are_truth else notation.row_axis
    return system.name or unnamed, list(system.labels)


def _items_table(facts: Facts, notation: Notation) -> Table:
    truth = notation.row_axis if notation.rows_are_truth else notation.column_axis
    rows = {truth: list(facts.gold)} | dict(_output_row(s, notation) for s in facts.systems)
    numbers = tuple(str(item + 1) for item in range(len(facts.gold)))
    caption = f"The positive class is {facts.positive}." if facts.positive else ""
    if facts.dataset and facts.dataset.texts:
        items = map(list, zip(facts.dataset.texts, *rows.values(), strict=True))
        return text_table(caption, ("Text", *rows), dict(zip(numbers, items, strict=True)))
    return Table("items", caption, tuple(rows), numbers, _cells(rows), column_axis="Item")


def _words_tables(facts: Facts) -> tuple[Table, ...]:
    sizes = {"Training messages": [str(n) for n in facts.sizes.values()]}
    counts = {f"“{word}”": [str(n) for n in each] for word, each in facts.words.items()}
    caption = "How often each word occurs"
    return text_table("", facts.sizes, sizes), text_table(caption, facts.sizes, counts)


def data_tables(facts: Facts, notation: Notation) -> tuple[Table, ...]:
    if facts.gold:
        return (_items_table(facts, notation),)
    if facts.words:
        return _words_tables(facts)
    if facts.systems:
        return tuple(matrix_table(facts.view(system.name), notation) for system in facts.systems)
    sizes = text_table("", facts.sizes, {"How many": [str(n) for n in facts.sizes.values()]})
    events = {event: [", ".join(groups)] for event, groups in facts.events.items()}
    return (sizes, text_table("Events", ["Made up of"], events)) if events else (sizes,)
