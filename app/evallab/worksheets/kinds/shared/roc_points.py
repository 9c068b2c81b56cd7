"""What the questions about points in ROC space share."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from evalcore import area_under_points
from evallab.core.data.dataset import ScoredSystem
from evallab.worksheets.kinds.shared.building import Setting
from evallab.worksheets.kinds.shared.ways import from_values
from evallab.worksheets.kinds.shared.wording import on_the_line
from evallab.worksheets.model.answer_keys import Mistake, Quantity, Way
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import View, score_text
from evallab.worksheets.model.links import matrix_link, view_link
from evallab.worksheets.model.metric_text import listing
from evallab.worksheets.model.mistakes import known_mistake
from evallab.worksheets.model.schema.question import OneSystemSpec, Thresholds

Point = tuple[Fraction, Fraction]

MOST_POINTS = 21


class CurveSpec(OneSystemSpec):
    thresholds: Thresholds | None = None


def point_of(view: View) -> Point:
    counts = view.counts
    if not (view.facts.tn_known and counts.positives and counts.negatives):
        raise FieldError("ROC space needs all four cells, with positives and negatives.", "ask")
    return Fraction(counts.fp, counts.negatives), Fraction(counts.tp, counts.positives)


def _area(coordinates: Sequence[Fraction]) -> Fraction:
    return area_under_points(zip(coordinates[::2], coordinates[1::2], strict=True)).fraction


def ways_to_area(views: Sequence[View]) -> Iterator[Way]:
    """From the points, from the counts of positive predictions, or from the whole matrices."""

    def of_predicted_positives(counts: Sequence[Fraction]) -> Fraction | None:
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
        (("fp", "tp"), of_predicted_positives),
        (("fp", "tn", "tp", "fn"), of_cells),
    ):
        yield from from_values([(key, view) for view in views for key in keys], combine)


def chosen_threshold(system: str, threshold: float) -> Quantity:
    """The answer to a question for a threshold, where this one is its key."""
    return Quantity("threshold", system, threshold)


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
        raise FieldError(
            f"There are more than {MOST_POINTS} scores. List the ones to use.", "thresholds"
        )
    return {f"Threshold {score_text(t)}": facts.view(spec.system, None, t) for t in stops}


def points_link(views: Sequence[View]) -> str:
    if views[0].threshold is not None:
        return view_link(views[len(views) // 2])
    return matrix_link(views[-1], pins=[view.counts for view in views] if views[1:] else ())


def whose_curve(spec: CurveSpec, setting: Setting) -> str:
    return f" of {spec.system}" if spec.system and len(setting.facts.systems) > 1 else ""


def which_points(views: Mapping[str, View]) -> str:
    stops = [score_text(view.threshold) for view in views.values() if view.threshold is not None]
    if len(views) == 1:
        return f"the point for threshold {stops[0]}" if stops else "the system's point"
    return f"the points for {'thresholds ' + listing(stops) if stops else listing([*views])}"


def without_the_half(area: Fraction) -> Iterator[Mistake]:
    text = "is twice the area. The area of a strip is width · (left height + right height)/2."
    yield from known_mistake("no-half", 2 * area, text) if area else ()


def one_point_mistake(view: View) -> Iterator[Mistake]:
    at = view.system if view.threshold is None else f"threshold {score_text(view.threshold)}"
    counts = view.counts
    if counts.positives and counts.negatives:
        twice = counts.tp * counts.negatives + counts.tn * counts.positives
        area = Fraction(twice, 2 * counts.positives * counts.negatives)
        text = f"uses only the point for {at}. Use all the points."
        yield from known_mistake("one-point", area, text)
