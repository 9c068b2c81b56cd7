"""Place points in ROC space: that of one matrix, or one for each threshold or system."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import chain
from typing import TypeVar

from evallab.core.display.formula_text import FormulaText
from evallab.core.display.notation import Notation
from evallab.core.display.working import formula, work_counts
from evallab.worksheets.kinds.shared.building import Built, Setting, expect, typed
from evallab.worksheets.kinds.shared.fraction_mistakes import fraction_mistakes
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.metric_mistakes import metric_mistakes
from evallab.worksheets.kinds.shared.roc_points import (
    CurveSpec,
    Point,
    chosen_threshold,
    curve_views,
    point_of,
    points_link,
    strict_points,
    which_points,
    whose_curve,
)
from evallab.worksheets.kinds.shared.ways import copied, quantity, ways_to
from evallab.worksheets.kinds.shared.wording import scope, takes_other_class, worked
from evallab.worksheets.model.answer_keys import Hint, Key, Mistake, PointsRule, Way
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.metric_text import exact, point_text
from evallab.worksheets.model.mistakes import MISTAKE_NAMES
from evallab.worksheets.model.questions import PointsInput
from evallab.worksheets.model.schema.question import MATRIX_FIELDS, OneMatrixSpec

Entry = TypeVar("Entry")

_AXES = "The x-axis is the false positive rate. The y-axis is the true positive rate (recall)."


def _ways_to_coordinate(key: str, view: View) -> Iterator[Way]:
    yield from copied(key, view)
    yield from ways_to(key, view)
    if view.threshold is not None:

        def at_own(own: Sequence[Fraction]) -> Fraction | None:
            return exact(view.facts.view(view.system, view.label, float(own[0])).counts.rate(key))

        chosen = chosen_threshold(view.system, view.threshold), Fraction(str(view.threshold))
        yield Way((chosen,), at_own, is_arithmetic=False)


def _fields(coordinates: Iterable[Entry]) -> dict[str, Entry]:
    """By field: x0, y0, x1, and so on."""
    return {f"{'xy'[i % 2]}{i // 2}": value for i, value in enumerate(coordinates)}


def _point_mistakes(views: Sequence[View], points: Sequence[Point]) -> Iterator[Mistake]:
    each = [view.counts for view in views]
    swapped = [(Fraction(c.fp, c.positives), Fraction(c.tp, c.negatives)) for c in each]
    turned = [(Fraction(c.fn, c.positives), Fraction(c.tn, c.negatives)) for c in each]
    wrong = {
        "axes-exchanged": ([(y, x) for x, y in points], f"has x and y in the wrong order. {_AXES}")
    }
    if views[0].counts.positives != views[0].counts.negatives:
        text = "divides each count by the other class. Each rate is a share of its own true class."
        wrong["swapped-denominators"] = swapped, text
    wrong["other-class"] = turned, takes_other_class(views[0])
    if strictly := strict_points(views):
        wrong["strict-threshold"] = strictly
    cells = views[0].lights(("tp", "fp"), ("tp", "fp", "fn", "tn"))
    for key, (placed, text) in wrong.items():
        moved = next((a for a, b in zip(placed, points, strict=True) if a != b), placed[0])
        values, explanation = _fields(chain(*placed)), f"{point_text(moved)} {text}"
        yield Mistake(key, MISTAKE_NAMES[key], values, explanation, cells, sequel=text)


def _rate_mistakes(key: str, view: View) -> list[Mistake]:
    return [*metric_mistakes(key, view), *fraction_mistakes(key, view)]


def _rule(views: Sequence[View]) -> PointsRule:
    points = [point_of(view) for view in views]
    fields = {name: expect(value) for name, value in _fields(chain(*points)).items()}
    return PointsRule(fields, tuple(_point_mistakes(views, points)))


def _key(views: Mapping[str, View], notation: Notation) -> Key:
    each = list(views.values())
    rule, points = _rule(each), [point_text(point_of(view)) for view in each]
    rates = _fields((key, view) for view in each for key in ("fpr", "recall"))
    rule = replace(rule, rate_mistakes={n: partial(_rate_mistakes, *r) for n, r in rates.items()})
    counts, lights = each[0].counts, each[0].lights(("tp", "fp"), ("tp", "fp", "fn", "tn"))
    cells = (
        f"{next(iter(views))}: {counts.fp} of the {counts.negatives} negatives and "
        f"{counts.tp} of the {counts.positives} positives are predicted positive."
    )
    hints = (
        Hint("Idea", _AXES),
        Hint("Formula", f"x = {formula('fpr', notation)}, y = {formula('recall', notation)}"),
        Hint("Cells", cells, lights),
    )
    solution = tuple(
        FormulaText(
            f"{label}: x = ",
            worked(work_counts("fpr", view.counts, notation)),
            ", y = ",
            worked(work_counts("recall", view.counts, notation)),
        )
        for label, view in views.items()
    )
    labelled = (f"{label}: {point}" for label, point in zip(views, points, strict=True))
    return Key(
        rule,
        "; ".join(labelled if len(points) > 1 else points),
        {name: typed(expected) for name, expected in rule.fields.items()},
        hints,
        solution,
        lights,
        points_link(each),
        quantities={name: quantity(*rate) for name, rate in rates.items()},
        ways={name: partial(_ways_to_coordinate, *rate) for name, rate in rates.items()},
    )


def build_point(spec: OneMatrixSpec, setting: Setting) -> Built:
    view = setting.view(spec)
    prompt = f"Place the point{scope(view)} in ROC space."
    views = {view.system or "The system": view}
    return Built(
        prompt, PointsInput((*views,), joined=False), lambda: _key(views, setting.notation)
    )


def build_curve(spec: CurveSpec, setting: Setting) -> Built:
    views = curve_views(spec, setting)
    prompt = f"Build the ROC curve{whose_curve(spec, setting)}: place {which_points(views)}."
    return Built(prompt, PointsInput((*views,), joined=True), lambda: _key(views, setting.notation))


KINDS = [
    QuestionKind(
        skill="roc_point",
        name="Points in ROC space",
        spec=OneMatrixSpec,
        build=build_point,
        rule=lambda spec, setting: _rule([setting.view(spec)]),
        id_fields=MATRIX_FIELDS,
    ),
    QuestionKind(
        skill="roc_curve",
        name="ROC curves",
        spec=CurveSpec,
        build=build_curve,
        rule=lambda spec, setting: _rule([*curve_views(spec, setting).values()]),
        id_fields=("system",),
    ),
]
