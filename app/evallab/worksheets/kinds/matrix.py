"""Fill in a confusion matrix, or see its cells and fill in its totals."""

from pydantic import StrictBool

from evalcore import CELLS
from evallab.core.display.formula_text import FormulaText, equation, joined
from evallab.core.display.notation import SYSTEM_ROWS, TOTAL_CELLS, TRUTH_ROWS, Notation
from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.grids import blanks_of, matrix_key, matrix_rule
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.wording import CELL_MEANINGS, THRESHOLD_RULE, scope
from evallab.worksheets.model.answer_keys import Expected, Hint, Key, Lights, NumbersRule
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.questions import GridInput
from evallab.worksheets.model.schema.question import MATRIX_FIELDS, OneMatrixSpec
from evallab.worksheets.model.tables import cell_label, is_total, matrix_table, view_cells

_AXES = {
    TRUTH_ROWS.key: "Rows: true class. Columns: predicted.",
    SYSTEM_ROWS.key: "Rows: system output. Columns: gold standard.",
}


class MatrixSpec(OneMatrixSpec):
    totals: StrictBool = False


def _blanks(spec: OneMatrixSpec, view: View) -> dict[str, Expected]:
    if isinstance(spec, MatrixSpec):
        return blanks_of(view, cells=True, totals=spec.totals)
    return blanks_of(view, cells=False, totals=True)


def _rule(spec: OneMatrixSpec, setting: Setting) -> NumbersRule:
    view = setting.view(spec)
    return matrix_rule(view, _blanks(spec, view), setting.notation)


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


def _question(spec: OneMatrixSpec, setting: Setting, prompt: str, idea: str, advice: str) -> Built:
    view, notation = setting.view(spec), setting.notation
    fields = _blanks(spec, view)
    table = matrix_table(view, notation, totals=any(map(is_total, fields)), blanks=fields)

    def key() -> Key:
        steps = [_cell_step(name, view, notation) for name in fields]
        hints = (
            Hint("Idea", f"{idea} {_AXES[notation.key]}"),
            Hint("Formula", advice),
            Hint("Cells", f"To start: {steps[0]}", Lights(view.system, (next(iter(fields)),))),
        )
        return matrix_key(view, table, _rule(spec, setting), hints, steps)

    return Built(prompt, GridInput(table), key, matrix=view)


def build_matrix(spec: MatrixSpec, setting: Setting) -> Built:
    view, notation = setting.view(spec), setting.notation
    also = ", with its totals" if spec.totals else ""
    prompt = f"Fill in the confusion matrix{scope(view, of_class=view.is_two_by_two)}{also}."
    idea = "Each item goes into one cell, by its true class and by the system's prediction."
    idea += "" if view.threshold is None else f" {THRESHOLD_RULE}"
    if view.is_two_by_two:
        advice = " ".join(f"{notation.symbols[c]}: {CELL_MEANINGS[c]}." for c in CELLS)
    else:
        advice = "Count the items one by one. The correct predictions are on the diagonal."
    return _question(spec, setting, prompt, idea, advice)


def build_totals(spec: OneMatrixSpec, setting: Setting) -> Built:
    view = setting.view(spec)
    prompt = f"Fill in the totals{scope(view, of_class=view.is_two_by_two)}."
    idea = "A total counts all items with the same true class, or with the same prediction."
    advice = "Add up each row and each column. Both sets of totals have the same sum."
    return _question(spec, setting, prompt, idea, advice)


KINDS = [
    QuestionKind(
        skill="matrix",
        name="Filling in a matrix",
        spec=MatrixSpec,
        build=build_matrix,
        rule=_rule,
        id_fields=MATRIX_FIELDS,
    ),
    QuestionKind(
        skill="totals",
        name="Totals",
        spec=OneMatrixSpec,
        build=build_totals,
        rule=_rule,
        id_fields=MATRIX_FIELDS,
    ),
]
