"""Place one matrix in ROC space."""

from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.roc_points import points_question, points_rule
from evallab.worksheets.kinds.shared.wording import scope
from evallab.worksheets.model.schema.question import MATRIX_FIELDS, OneMatrixSpec


def build_point(spec: OneMatrixSpec, setting: Setting) -> Built:
    view = setting.view(spec)
    prompt = f"Place the point{scope(view)} in ROC space."
    return points_question(prompt, {view.system or "The system": view}, setting, joined=False)


KINDS = [
    QuestionKind(
        skill="roc_point",
        name="Points in ROC space",
        spec=OneMatrixSpec,
        build=build_point,
        rule=lambda spec, setting: points_rule([setting.view(spec)]),
        id_fields=MATRIX_FIELDS,
    )
]
