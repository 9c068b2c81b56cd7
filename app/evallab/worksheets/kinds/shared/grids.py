"""Questions that are answered by filling in a table or a matrix."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial

from evalcore import CELLS, ConfusionMatrix, Counts
from evallab.core.display.formula_text import FormulaText, equation, joined
from evallab.core.display.notation import SYSTEM_ROWS, TOTAL_CELLS, TRUTH_ROWS, Notation
from evallab.worksheets.kinds.shared.building import Built, expect, typed
from evallab.worksheets.kinds.shared.ways import from_matrix, matrix_place, quantity, ways_to
from evallab.worksheets.kinds.shared.wording import CELL_MEANINGS, on_the_line, takes_other_class
from evallab.worksheets.model.answer_keys import (
    Expected,
    Hint,
    Key,
    Lights,
    Mistake,
    NumbersRule,
    Quantity,
    Ties,
    Way,
)
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import OTHER_CLASS, View
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.mistakes import MISTAKE_NAMES
from evallab.worksheets.model.questions import GridInput, Table
from evallab.worksheets.model.tables import (
    cell_label,
    count_cells,
    is_total,
    is_unknown,
    matrix_cells,
    matrix_table,
    view_cells,
)

_AXES = {
    TRUTH_ROWS.key: "Rows: true class. Columns: predicted.",
    SYSTEM_ROWS.key: "Rows: system output. Columns: gold standard.",
}


def grid_question(
    prompt: str,
    table: Table,
    fields: Mapping[str, Expected],
    mistakes: Sequence[Mistake],
    hints: tuple[Hint, ...],
    solution: Sequence[str],
    link: str,
    ties: Ties,
) -> Built:
    rule = NumbersRule(fields, tuple(mistakes), table)
    return Built(prompt, GridInput(table), _grid_key(rule, table, hints, solution, link, ties))


def _grid_key(
    rule: NumbersRule,
    table: Table,
    hints: tuple[Hint, ...],
    solution: Sequence[str],
    link: str,
    ties: Ties,
) -> Key:
    blanks = [cell for cell in table.cells if cell.is_blank]
    text = "; ".join(f"{cell.label} = {rule.fields[cell.name].text}" for cell in blanks)
    answer = {name: typed(expected) for name, expected in rule.fields.items()}
    return Key(rule, text, answer, hints, (*solution,), link=link, ties=ties)


def blanks_of(view: View, *, cells: bool, totals: bool) -> dict[str, Expected]:
    if not view.facts.tn_known and view.positive != view.facts.positive:
        raise FieldError("Without tn, only the positive class has a matrix.", "class")
    return {
        name: expect(count)
        for name, count in view_cells(view).items()
        if (totals if is_total(name) else cells) and not is_unknown(name, view.facts)
    }


def _ways_to_entry(name: str, view: View) -> Iterator[Way]:
    """A total follows from cells, and one class's matrix from the whole. No cell from itself."""
    if view.is_two_by_two:
        ways = ways_to(name, view)
    else:
        ways = iter([from_matrix(view, lambda matrix: matrix_cells(matrix)[name])])
    own = _entry(name, view)
    return (way for way in ways if is_total(name) or own not in dict(way.inputs))


def _entry(name: str, view: View) -> Quantity:
    return quantity(name, view) if view.is_two_by_two else matrix_place(name, view)


def matrix_ties(view: View, fields: Mapping[str, Expected]) -> Ties:
    return Ties(
        {name: _entry(name, view) for name in fields},
        {name: partial(_ways_to_entry, name, view) for name in fields},
    )


def _turned_cells(view: View) -> dict[str, int]:
    if view.is_two_by_two:
        own = view.counts
        return count_cells(Counts(tp=own.tp, fp=own.fn, fn=own.fp, tn=own.tn))
    return matrix_cells(ConfusionMatrix(zip(*view.matrix.rows, strict=True), view.classes))


def _wrong_matrices(view: View, notation: Notation) -> Iterator[tuple[str, dict[str, int], str]]:
    in_rows = "the true classes" if notation.rows_are_truth else "what the system said"
    text = f"Your rows and columns are exchanged. Here the rows are {in_rows}."
    yield "transposed", _turned_cells(view), text
    if view.is_two_by_two and view.facts.tn_known:
        other = Counts(**{OTHER_CLASS[cell]: getattr(view.counts, cell) for cell in CELLS})
        text = f"Your matrix {takes_other_class(view)}"
        yield "other-class", count_cells(other), text
    if view.strict and view.threshold is not None:
        text = f"Your count {on_the_line(view.threshold)}"
        yield "strict-threshold", view_cells(view.strict), text


def matrix_mistakes(
    view: View, fields: Mapping[str, Expected], notation: Notation
) -> list[Mistake]:
    mistakes = []
    for key, cells, text in _wrong_matrices(view, notation):
        values = {name: Fraction(cells[name]) for name in fields}
        moved = tuple(name for name in fields if fields[name].value != cells[name])
        if moved:
            text += f" You have {cells[moved[0]]} for {cell_label(moved[0], view, notation)}."
        mistakes.append(Mistake(key, MISTAKE_NAMES[key], values, text, Lights(view.system, moved)))
    return mistakes


def _cell_step(name: str, view: View, notation: Notation) -> str:
    cells, label = view_cells(view), cell_label(name, view, notation)
    if not is_total(name):
        kind = f" ({CELL_MEANINGS[name]})" if name in CELLS else ""
        return equation(FormulaText(label, kind), cells[name])
    if view.is_two_by_two:
        parts = list(TOTAL_CELLS[name])
        label = equation(label, joined(" + ", (notation.symbols[part] for part in parts)))
    else:
        size = range(len(view.classes))
        line = {"g": "{0}s{1}", "s": "g{1}{0}", "n": "g{1}"}[name[0]]
        parts = [line.format(name, other) for other in size]
    return equation(label, " + ".join(str(cells[part]) for part in parts), cells[name])


def matrix_rule(view: View, notation: Notation, *, cells: bool, totals: bool) -> NumbersRule:
    """That of `matrix_question`, less its table."""
    fields = blanks_of(view, cells=cells, totals=totals)
    return NumbersRule(fields, tuple(matrix_mistakes(view, fields, notation)))


def matrix_question(
    prompt: str,
    idea: str,
    advice: str,
    view: View,
    notation: Notation,
    *,
    cells: bool,
    totals: bool,
) -> Built:
    """`cells` and `totals` say what is left blank."""
    fields = blanks_of(view, cells=cells, totals=totals)
    table = matrix_table(view, notation, totals=totals, blanks=fields)

    def key() -> Key:
        rule = NumbersRule(fields, tuple(matrix_mistakes(view, fields, notation)), table)
        steps = [_cell_step(name, view, notation) for name in fields]
        hints = (
            Hint("Idea", f"{idea} {_AXES[notation.key]}"),
            Hint("Formula", advice),
            Hint("Cells", f"To start: {steps[0]}", Lights(view.system, (next(iter(fields)),))),
        )
        return _grid_key(rule, table, hints, steps, view_link(view), matrix_ties(view, fields))

    return Built(prompt, GridInput(table), key, matrix=view)
