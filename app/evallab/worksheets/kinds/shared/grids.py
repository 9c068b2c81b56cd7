"""Questions that are answered by filling in a table or a matrix."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from evalcore import CELLS, ConfusionMatrix, Counts
from evallab.core.display.notation import Notation
from evallab.worksheets.kinds.shared.building import expect, typed
from evallab.worksheets.kinds.shared.ways import from_matrix, matrix_place, quantity, ways_to
from evallab.worksheets.kinds.shared.wording import on_the_line, takes_other_class
from evallab.worksheets.model.answer_keys import (
    Expected,
    Hint,
    Key,
    Lights,
    Mistake,
    NumbersRule,
    Quantity,
    Way,
)
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import OTHER_CLASS, View
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.mistakes import MISTAKE_NAMES
from evallab.worksheets.model.questions import Table
from evallab.worksheets.model.tables import (
    cell_label,
    count_cells,
    is_total,
    is_unknown,
    matrix_cells,
    view_cells,
)


def grid_key(
    table: Table, rule: NumbersRule, hints: tuple[Hint, ...], solution: Sequence[str], link: str
) -> Key:
    blanks = [cell for cell in table.cells if cell.is_blank]
    text = "; ".join(f"{cell.label} = {rule.fields[cell.name].text}" for cell in blanks)
    answer = {name: typed(expected) for name, expected in rule.fields.items()}
    return Key(replace(rule, table=table), text, answer, hints, (*solution,), link=link)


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


def matrix_key(
    view: View, table: Table, rule: NumbersRule, hints: tuple[Hint, ...], solution: Sequence[str]
) -> Key:
    return replace(
        grid_key(table, rule, hints, solution, view_link(view)),
        quantities={name: _entry(name, view) for name in rule.fields},
        ways={name: partial(_ways_to_entry, name, view) for name in rule.fields},
    )


def _turned_cells(view: View) -> dict[str, int]:
    if view.is_two_by_two:
        own = view.counts
        return count_cells(Counts(tp=own.tp, fp=own.fn, fn=own.fp, tn=own.tn))
    return matrix_cells(ConfusionMatrix(zip(*view.matrix.rows, strict=True), view.classes))


def _wrong_matrices(view: View, notation: Notation) -> Iterator[tuple[str, dict[str, int], str]]:
    in_rows = "the true classes" if notation.rows_are_truth else "the system's predictions"
    text = f"Check the headings. Here the rows are {in_rows}."
    yield "transposed", _turned_cells(view), text
    if view.is_two_by_two and view.facts.tn_known:
        other = Counts(**{OTHER_CLASS[cell]: getattr(view.counts, cell) for cell in CELLS})
        text = f"Your matrix {takes_other_class(view)}"
        yield "other-class", count_cells(other), text
    if view.strict and view.threshold is not None:
        text = f"Your count {on_the_line(view.threshold)}"
        yield "strict-threshold", view_cells(view.strict), text


def matrix_rule(view: View, fields: Mapping[str, Expected], notation: Notation) -> NumbersRule:
    mistakes = []
    for key, cells, text in _wrong_matrices(view, notation):
        values = {name: Fraction(cells[name]) for name in fields}
        moved = tuple(name for name in fields if fields[name].value != cells[name])
        if moved:
            text += f" You have {cells[moved[0]]} for {cell_label(moved[0], view, notation)}."
        mistakes.append(Mistake(key, MISTAKE_NAMES[key], values, text, Lights(view.system, moved)))
    return NumbersRule(fields, tuple(mistakes))
