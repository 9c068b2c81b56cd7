"""See a matrix's cells, and fill in its totals."""

from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.grids import matrix_question, matrix_rule
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.wording import scope
from evallab.worksheets.model.schema.question import MATRIX_FIELDS, OneMatrixSpec


def build_totals(spec: OneMatrixSpec, setting: Setting) -> Built:
    view = setting.view(spec)
    prompt = f"Fill in the totals{scope(view, of_class=view.is_two_by_two)}."
    idea = "A total counts the items of one true class, or with one prediction."
    advice = "Add along each row and down each column. Both sets of totals have the same sum."
    return matrix_question(prompt, idea, advice, view, setting.notation, cells=False, totals=True)


KINDS = [
    QuestionKind(
        skill="totals",
        name="Totals",
        spec=OneMatrixSpec,
        build=build_totals,
        rule=lambda spec, setting: matrix_rule(
            setting.view(spec), setting.notation, cells=False, totals=True
        ),
        id_fields=MATRIX_FIELDS,
    )
]
