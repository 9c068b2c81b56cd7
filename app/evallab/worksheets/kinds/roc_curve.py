"""Place a point for each threshold, or for each system."""

from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.roc_points import (
    CurveSpec,
    curve_views,
    points_question,
    points_rule,
    which_points,
    whose_curve,
)


def build_curve(spec: CurveSpec, setting: Setting) -> Built:
    views = curve_views(spec, setting)
    prompt = f"Build the ROC curve{whose_curve(spec, setting)}: place {which_points(views)}."
    return points_question(prompt, views, setting, joined=True)


KINDS = [
    QuestionKind(
        skill="roc_curve",
        name="ROC curves",
        spec=CurveSpec,
        build=build_curve,
        rule=lambda spec, setting: points_rule([*curve_views(spec, setting).values()]),
        id_fields=("system",),
    )
]
