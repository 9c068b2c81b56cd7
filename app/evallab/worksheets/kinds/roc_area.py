"""Find the area under points in ROC space."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise

from evalcore import area_under_points
from evalcore.formulas import plus
from evallab.core.display.formula_text import FormulaText, equation
from evallab.worksheets.kinds.shared.building import Built, Setting, expect, number_key, one_number
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.roc_points import (
    CurveSpec,
    Point,
    curve_views,
    one_point_mistake,
    point_of,
    points_link,
    strict_points,
    ways_to_area,
    which_points,
    whose_curve,
    without_the_half,
)
from evallab.worksheets.model.answer_keys import Hint, Key, Mistake, NumbersRule
from evallab.worksheets.model.metric_text import listing, plain, point_text
from evallab.worksheets.model.mistakes import known_mistake
from evallab.worksheets.model.questions import NumberInput

_ENDS = {(Fraction(0), Fraction(0)), (Fraction(1), Fraction(1))}


def _trapezoid(a: Point, b: Point) -> Fraction:
    return (b[0] - a[0]) * (a[1] + b[1]) / 2


def _strip(a: Point, b: Point) -> FormulaText:
    width = b[0] - a[0]
    product = FormulaText(plain(width), " · ", plus(plain(a[1]), plain(b[1])) / 2)
    area = plain(_trapezoid(a, b))
    return FormulaText("From ", point_text(a), " to ", point_text(b), ": ", equation(product, area))


def _rule(spec: CurveSpec, setting: Setting, further: Iterable[Mistake] = ()) -> NumbersRule:
    each = list(curve_views(spec, setting).values())
    points = [point_of(view) for view in each]
    area = area_under_points(points).fraction
    mistakes = list(known_mistake("complement", 1 - area, "is the area above the curve."))
    if len({*points} - _ENDS) > 1:
        alone = each if each[0].threshold is None else [setting.facts.view(spec.system)]
        mistakes += [mistake for view in alone for mistake in one_point_mistake(view)]
    if strictly := strict_points(each):
        strict = area_under_points(strictly[0]).fraction
        # Other points often lie on the same curve.
        text = "leaves out scores that are equal to a threshold. They are predicted positive too."
        mistakes += known_mistake("strict-threshold", strict, text) if strict != area else ()
    return one_number(expect(area), mistakes, further)


def _without_last_strip(strips: Sequence[tuple[Point, Point]]) -> Iterator[Mistake]:
    *others, (a, b) = strips
    if area := sum(_trapezoid(*strip) for strip in others):
        text = f"leaves out the last strip, from {point_text(a)} to {point_text(b)}."
        yield from known_mistake("last-strip", area, text)


def _key(spec: CurveSpec, setting: Setting) -> Key:
    each = list(curve_views(spec, setting).values())
    points = [point_of(view) for view in each]
    corners = sorted({*points, *_ENDS})
    strips = [(a, b) for a, b in pairwise(corners) if a[0] != b[0]]
    hints = (
        Hint("Idea", "Cut the area into vertical strips. Each goes from one point to the next."),
        Hint("Formula", "The area of a strip is width · (left height + right height)/2."),
        Hint("Cells", f"The corners are {listing([point_text(corner) for corner in corners])}."),
    )
    area = area_under_points(points).fraction
    rule = _rule(spec, setting, (*_without_last_strip(strips), *without_the_half(area)))
    total = FormulaText("The strips add up to ", plain(area), ".")
    solution = (*(_strip(a, b) for a, b in strips), total)
    ways = partial(ways_to_area, each)
    return number_key(rule, hints, solution, link=points_link(each), ways=ways)


def build_area(spec: CurveSpec, setting: Setting) -> Built:
    views = curve_views(spec, setting)
    return Built(
        f"Join (0, 0), {which_points(views)}{whose_curve(spec, setting)}, and (1, 1) with straight "
        "lines in ROC space. Compute the area under the lines.",
        NumberInput("Area"),
        partial(_key, spec, setting),
    )


KINDS = [
    QuestionKind(
        skill="roc_area",
        name="Area under ROC points",
        spec=CurveSpec,
        build=build_area,
        rule=_rule,
        id_fields=("system",),
        has_long_working=True,
        needs_sketch=True,
    )
]
