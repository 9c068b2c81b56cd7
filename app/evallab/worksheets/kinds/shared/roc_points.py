"""What the questions about points in ROC space share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from itertools import chain

from evalcore import Counts, area_under_points
from evallab.core.data.dataset import ScoredSystem
from evallab.core.display.formula_text import FormulaText
from evallab.core.display.notation import Notation
from evallab.core.display.working import formula, work_counts
from evallab.worksheets.kinds.shared.building import Built, Setting, expect, typed
from evallab.worksheets.kinds.shared.fraction_mistakes import fraction_mistakes
from evallab.worksheets.kinds.shared.metric_mistakes import metric_mistakes
from evallab.worksheets.kinds.shared.ways import copied, from_values, quantity, ways_to
from evallab.worksheets.kinds.shared.wording import on_the_line, takes_other_class, worked
from evallab.worksheets.model.answer_keys import (
    Expected,
    Hint,
    Key,
    Mistake,
    PointsRule,
    Quantity,
    Ties,
    Way,
)
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import View, score_text
from evallab.worksheets.model.links import matrix_link, view_link
from evallab.worksheets.model.metric_text import exact, listing, point_text
from evallab.worksheets.model.mistakes import MISTAKE_NAMES, known_mistake
from evallab.worksheets.model.questions import PointsInput
from evallab.worksheets.model.schema.question import OneSystemSpec, Thresholds

Point = tuple[Fraction, Fraction]

MOST_POINTS = 21
_AXES = "The false positive rate runs across, and the true positive rate (recall) runs up."


class CurveSpec(OneSystemSpec):
    thresholds: Thresholds | None = None


def point_of(view: View) -> Point:
    counts = view.counts
    if not (view.facts.tn_known and counts.positives and counts.negatives):
        raise FieldError("ROC space needs all four cells, with positives and negatives.", "ask")
    return Fraction(counts.fp, counts.negatives), Fraction(counts.tp, counts.positives)


def _rates_of(views: Sequence[View]) -> dict[str, tuple[str, View]]:
    """By field: x0, y0, x1, and so on."""
    return {
        f"{axis}{i}": (key, view)
        for i, view in enumerate(views)
        for axis, key in (("x", "fpr"), ("y", "recall"))
    }


def _area(coordinates: Sequence[Fraction]) -> Fraction:
    return area_under_points(zip(coordinates[::2], coordinates[1::2], strict=True)).fraction


def ways_to_area(views: Sequence[View]) -> Iterator[Way]:
    """From the points, from the counts of flagged items, or from the whole matrices."""

    def of_flagged(counts: Sequence[Fraction]) -> Fraction | None:
        sizes = [size for view in views for size in (view.counts.negatives, view.counts.positives)]
        return of_shares(counts, sizes)

    def of_cells(cells: Sequence[Fraction]) -> Fraction | None:
        return of_shares(cells[::2], [a + b for a, b in zip(cells[::2], cells[1::2], strict=True)])

    def of_shares(parts: Sequence[Fraction], sizes: Sequence[Fraction | int]) -> Fraction | None:
        # A point cannot be placed beyond the edge.
        shares = [Fraction(min(part, n), n) for part, n in zip(parts, sizes, strict=True) if n]
        return _area(shares) if len(shares) == len(parts) else None

    for keys, combine in (
        (("fpr", "recall"), _area),
        (("fp", "tp"), of_flagged),
        (("fp", "tn", "tp", "fn"), of_cells),
    ):
        yield from from_values([(key, view) for view in views for key in keys], combine)


def chosen_threshold(system: str, threshold: float) -> Quantity:
    """The answer to a question for a threshold, where this one is its key."""
    return Quantity("threshold", system, threshold)


def _ways_to_coordinate(key: str, view: View) -> Iterator[Way]:
    yield from copied(key, view)
    yield from ways_to(key, view)
    if view.threshold is not None:

        def at_own(own: Sequence[Fraction]) -> Fraction | None:
            return exact(view.facts.view(view.system, view.label, float(own[0])).counts.rate(key))

        chosen = chosen_threshold(view.system, view.threshold), Fraction(str(view.threshold))
        yield Way((chosen,), at_own, is_arithmetic=False)


def _fields(coordinates: Iterable[Fraction]) -> dict[str, Fraction]:
    return {f"{'xy'[i % 2]}{i // 2}": value for i, value in enumerate(coordinates)}


def strict_points(views: Sequence[View]) -> tuple[list[Point], str] | None:
    """The points that > gives in place of >=, and what to say, if any item is on a threshold."""
    met = [view.threshold for view in views if view.strict and view.threshold is not None]
    return ([point_of(view.strict or view) for view in views], on_the_line(met[0])) if met else None


def curve_views(spec: CurveSpec, setting: Setting) -> dict[str, View]:
    """A point for each threshold of a scored system, or else for each system."""
    facts = setting.facts
    is_scored = any(isinstance(system.output, ScoredSystem) for system in facts.systems)
    if not (is_scored or spec.thresholds or spec.system) and facts.systems:
        return {system.name or "The system": facts.view(system.name) for system in facts.systems}
    scored = facts.scored(spec.system)
    stops = [float(t) for t in spec.thresholds or scored.sign * scored.sweep.thresholds[1:]]
    if len(stops) > MOST_POINTS:
        raise FieldError(f"There are over {MOST_POINTS} scores; list some.", "thresholds")
    return {f"Threshold {score_text(t)}": facts.view(spec.system, None, t) for t in stops}


def _point_mistakes(views: Sequence[View], points: Sequence[Point]) -> Iterator[Mistake]:
    each = [view.counts for view in views]
    swapped = [(Fraction(c.fp, c.positives), Fraction(c.tp, c.negatives)) for c in each]
    turned = [(Fraction(c.fn, c.positives), Fraction(c.tn, c.negatives)) for c in each]
    wrong = {"axes-exchanged": ([(y, x) for x, y in points], f"has the axes exchanged. {_AXES}")}
    if views[0].counts.positives != views[0].counts.negatives:
        text = "has the denominators swapped. Each rate is a share of its own true class."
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


def points_link(views: Sequence[View]) -> str:
    if views[0].threshold is not None:
        return view_link(views[len(views) // 2])
    return matrix_link(views[-1], pins=[view.counts for view in views] if views[1:] else ())


def points_question(
    prompt: str, views: Mapping[str, View], setting: Setting, *, joined: bool
) -> Built:
    return Built(prompt, PointsInput(tuple(views), joined), partial(_key, views, setting.notation))


def points_rule(views: Sequence[View]) -> PointsRule:
    points = [point_of(view) for view in views]
    fields = {name: expect(value) for name, value in _fields(chain(*points)).items()}
    return PointsRule(fields, tuple(_point_mistakes(views, points)))


def _key(views: Mapping[str, View], notation: Notation) -> Key:
    each = list(views.values())
    rule, points = points_rule(each), [point_text(point_of(view)) for view in each]
    rates = _rates_of(each)
    rule = replace(rule, rate_mistakes={n: partial(_rate_mistakes, *r) for n, r in rates.items()})
    ties = Ties(
        {name: quantity(*rate) for name, rate in rates.items()},
        {name: partial(_ways_to_coordinate, *rate) for name, rate in rates.items()},
    )
    counts, lights = each[0].counts, each[0].lights(("tp", "fp"), ("tp", "fp", "fn", "tn"))
    cells = (
        f"{next(iter(views))}: {counts.fp} of the {counts.negatives} negatives and "
        f"{counts.tp} of the {counts.positives} positives are flagged."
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
        ties=ties,
    )


def whose_curve(spec: CurveSpec, setting: Setting) -> str:
    return f" of {spec.system}" if spec.system and len(setting.facts.systems) > 1 else ""


def which_points(views: Mapping[str, View]) -> str:
    stops = [score_text(view.threshold) for view in views.values() if view.threshold is not None]
    if len(views) == 1:
        return f"the point for threshold {stops[0]}" if stops else "the system's point"
    return f"the points for {'thresholds ' + listing(stops) if stops else listing([*views])}"


def without_the_half(area: Expected) -> Iterator[Mistake]:
    text = "lacks the half in a strip's area: width · (left height + right height)/2."
    yield from known_mistake("no-half", 2 * area.value, text) if area.value else ()


def one_point_mistake(view: View) -> tuple[Mistake, ...]:
    at = view.system if view.threshold is None else f"threshold {score_text(view.threshold)}"
    return _one_point_mistake(view.counts, at)


@lru_cache(maxsize=1024)
def _one_point_mistake(counts: Counts, at: str) -> tuple[Mistake, ...]:
    if not (counts.positives and counts.negatives):
        return ()
    twice = counts.tp * counts.negatives + counts.tn * counts.positives
    area = Fraction(twice, 2 * counts.positives * counts.negatives)
    text = f"is the area under one point alone, that of {at}. Use them all."
    return tuple(known_mistake("one-point", area, text))
