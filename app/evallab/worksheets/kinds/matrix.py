"""Fill in a confusion matrix."""

from pydantic import StrictBool

from evalcore import CELLS
from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.grids import matrix_question, matrix_rule
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.wording import CELL_MEANINGS, FLAGGED, scope
from evallab.worksheets.model.schema.question import MATRIX_FIELDS, OneMatrixSpec


class MatrixSpec(OneMatrixSpec):
    totals: StrictBool = False


def build_matrix(spec: MatrixSpec, setting: Setting) -> Built:
    view, notation = setting.view(spec), setting.notation
    also = ", with its totals" if spec.totals else ""
    prompt = f"Fill in the confusion matrix{scope(view, of_class=view.is_two_by_two)}{also}."
    idea = "Each item goes into one cell, by its true class and by what the system said."
    idea += "" if view.threshold is None else f" {FLAGGED}"
    if view.is_two_by_two:
        advice = " ".join(f"{notation.symbols[c]}: {CELL_MEANINGS[c]}." for c in CELLS)
    else:
        advice = "Tally the items one by one. Those that the system got right lie on the diagonal."
    return matrix_question(prompt, idea, advice, view, notation, cells=True, totals=spec.totals)


KINDS = [
    QuestionKind(
        skill="matrix",
        name="Filling in a matrix",
        spec=MatrixSpec,
        build=build_matrix,
        rule=lambda spec, setting: matrix_rule(
            setting.view(spec), setting.notation, cells=True, totals=spec.totals
        ),
        id_fields=MATRIX_FIELDS,
    )
]
