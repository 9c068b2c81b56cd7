"""The pictures of the lesson on ROC curves."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from markupsafe import Markup

from evalcore import Counts, Ratio, Value, area_under_points
from evallab.core.data.bundled import bundled_datasets
from evallab.core.markup import tag
from evallab.course.drawings import plots
from evallab.course.drawings.messages import KEY, queue
from evallab.course.drawings.numbers import caption, metric
from evallab.course.drawings.plots import roc_point, roc_space, spot
from evallab.course.example import COUNTS, RANKED, SWEEP, Message, counts_of, sweep_of
from evallab.course.pictures import Picture, buttons, choices, next_button, pick, sequence, slide
from evallab.course.prose import number
from evallab.widgets.chart.curves import outline_rows

PERFECT = Counts(tp=COUNTS.positives, fp=0, fn=0, tn=COUNTS.negatives)
_UP, _RIGHT = "↑ Up", "→ Right"
# A filter that ranks all spam first, but is never sure.
TIMID = tuple(
    message._replace(score=round(0.46 - 0.04 * place, 2))
    for place, message in enumerate(sorted(RANKED, key=lambda message: not message.is_spam))
)
TIMID_STOPS = (0.1, 0.2, 0.24, 0.28, 0.32, 0.36, 0.4, 0.44, 0.5)
_KNOWN = ((Fraction(1, 5), Fraction(3, 5)), (Fraction(1, 2), Fraction(9, 10)))
_CORNERS = ((Fraction(0), Fraction(0)), *_KNOWN, (Fraction(1), Fraction(1)))


def as_pair(counts: Counts) -> str:
    return f"({number(counts.fpr, 2)}, {number(counts.recall, 2)})"


def _curve(ranked: Sequence[Message]) -> list[plots.Point]:
    thresholds = (float("inf"), *(message.score for message in ranked))
    return [roc_point(counts_of(ranked, threshold)) for threshold in thresholds]


def placing() -> Picture:
    across, up = roc_point(COUNTS)
    places = {
        (across, up): None,
        (
            up,
            across,
        ): "You have mixed up the axes. The false positive rate goes from left to right.",
        (
            float(COUNTS.precision),
            up,
        ): "That point uses precision. This chart uses the false positive rate.",
        (across, 1 - up): "The false positive rate is correct, but recall is higher.",
    }
    targets = [
        plots.target(place, f"{place[0]:.2f} across, {place[1]:.2f} up", move)
        for place, move in sorted(choices(places).items())
    ]
    rates = caption(f"False positive rate {number(COUNTS.fpr, 2)}, recall {number(COUNTS.recall)}")
    placed = roc_space(spots=[spot(roc_point(COUNTS))])
    return sequence(rates + roc_space(spots=targets), rates + placed)


def corners() -> Picture:
    filters = {
        "Ours": COUNTS,
        "Mark none": SWEEP.at(1),
        "Mark all": SWEEP.at(0),
        "Perfect": PERFECT,
    }
    diagonal = plots.path([(0, 0), (1, 1)], "chance")
    return pick(
        {
            name: caption(f"{c.tp} of {c.positives} found, {c.fp} false alarms: {as_pair(c)}")
            + roc_space([diagonal], [spot(roc_point(c))])
            for name, c in filters.items()
        }
    )


def building() -> Picture:
    curve = _curve(RANKED)

    def drawing(flagged: int, between: Markup) -> Markup:
        so_far = plots.path(curve[: flagged + 1], "curve")
        space = roc_space([so_far], [spot(curve[flagged])], grid_of=COUNTS)
        return queue(RANKED, flagged, pointer=True) + between + space

    def frame(turn: int, message: Message) -> Markup:
        hints = (
            {_UP: None, _RIGHT: "This is one more true positive, so recall rises."}
            if message.is_spam
            else {_UP: "This is one more false alarm, so the FPR rises.", _RIGHT: None}
        )
        asked = caption(
            f"The next message ({message.score:.2f}) is ", tag("b", message.true_class), "."
        )
        return drawing(turn, asked + buttons(hints))

    end = drawing(len(RANKED), caption("All are marked. The curve is complete."))
    return sequence(*(frame(*each) for each in enumerate(RANKED)), end)


def _shaded(ranked: Sequence[Message], *spots: Markup) -> Markup:
    curve = _curve(ranked)
    return roc_space([plots.area_under(curve), plots.path(curve, "curve")], spots, grid_of=COUNTS)


def tiles_under(ranked: Sequence[Message]) -> Ratio:
    every = COUNTS.positives * COUNTS.negatives
    return Ratio(round(float(sweep_of(ranked).roc_auc) * every), every)


def _as_pairs() -> Markup:
    """The shaded curve, with a message's score at each row and column."""
    spam, genuine = ([m.score for m in RANKED if m.is_spam == wanted] for wanted in (True, False))
    columns, rows = (
        {(i + 0.5) / len(scores): score for i, score in enumerate(scores)}
        for scores in (genuine, spam)
    )
    signs = [
        spot((x, y), "✓" if rows[y] > columns[x] else "✕", "written") for x in columns for y in rows
    ]
    names = [
        *(spot((x, 0), f"{score:.2f}", "tick below") for x, score in columns.items()),
        *(spot((0, y), f"{score:.2f}", "tick beside") for y, score in rows.items()),
    ]
    across, up = (
        {i / len(scores): "" for i in range(len(scores) + 1)} for scores in (genuine, spam)
    )
    curve = _curve(RANKED)
    return plots.plot(
        ("Score of a genuine message", across),
        ("Score of a spam message", up),
        [plots.area_under(curve), plots.path(curve, "curve")],
        [*names, *signs],
        style="square tiled",
    )


def shading() -> Picture:
    bare = roc_space([plots.path(_curve(RANKED), "curve")], grid_of=COUNTS)
    tiles = tiles_under(RANKED)
    text = caption(f"{tiles.numerator} of the {tiles.denominator} tiles are under the curve.")
    return sequence(
        bare + next_button("Colour the area"),
        _shaded(RANKED) + text + next_button("What does a tile mean?"),
        _as_pairs() + caption("✓ means that the spam has the higher score"),
    )


def real_filters() -> Picture:
    curves: dict[str, list[plots.Point]] = {"Guessing": [(0, 0), (1, 1)]}
    areas: dict[str, Value | Fraction] = {"Guessing": Fraction(1, 2)}
    for system in sorted(bundled_datasets()["spam"].scored, key=lambda s: float(s.sweep.roc_auc)):
        rows, curve = outline_rows(system.sweep)[::4], system.sweep.roc_curve
        points = zip(curve.x[rows].round(3), curve.y[rows].round(3), strict=True)
        curves[system.name], areas[system.name] = [*points, (1, 1)], system.sweep.roc_auc
    names = list(curves)

    def drawing(name: str) -> Markup:
        others = [plots.path(curves[worse], "chance") for worse in names[: names.index(name)]]
        shapes = [*others, plots.area_under(curves[name]), plots.path(curves[name], "curve")]
        return roc_space(shapes) + caption(tag("b", "AUC ", metric("roc_auc", areas[name])))

    return slide("Filter", names, drawing, write=str)


def sweeping(
    ranked: Sequence[Message], stops: Sequence[float], start: float, goal: Sequence[float]
) -> Picture:
    area = metric("roc_auc", sweep_of(ranked).roc_auc)

    def drawing(threshold: float) -> Markup:
        counts = counts_of(ranked, threshold)
        mistakes = f"Misses {counts.fn} · False alarms {counts.fp} · "
        return (
            queue(ranked, counts.predicted_positives)
            + KEY
            + _shaded(ranked, spot(roc_point(counts)))
            + caption(mistakes, tag("b", "AUC ", area))
        )

    return slide("Threshold", stops, drawing, start=start, goal=goal)


def adding_strips() -> Picture:
    corners = [(float(x), float(y)) for x, y in _CORNERS]
    areas = [(x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in pairwise(_CORNERS)]

    def drawing(turn: int) -> Markup:
        strips = [
            plots.area_under(pair, "shade" if i < turn else "asked" if i == turn else "unshaded")
            for i, pair in enumerate(pairwise(corners))
        ]
        sums = [
            spot(((left[0] + right[0]) / 2, 0.1), number(areas[i]) * (i < turn), "written")
            for i, (left, right) in enumerate(pairwise(corners))
        ]
        known = [
            spot(point, f"({point[0]:g}, {point[1]:g})", "spot named") for point in corners[1:-1]
        ]
        return roc_space([*strips, plots.path(corners, "curve")], [*sums, *known])

    def frame(turn: int) -> Markup:
        (x1, y1), (x2, y2) = _CORNERS[turn : turn + 2]
        width, left, right = number(x2 - x1), number(y1), number(y2)
        hint = (
            f"The width is {number(x2)} − {number(x1)} = {width}. The average height is "
            f"({left} + {right})/2 = {number((y1 + y2) / 2)}. Multiply them."
        )
        mistakes = [(x2 - x1) * y2, (x2 - x1) * y1, x2 * (y1 + y2) / 2, (y1 + y2) / 2]
        options = sorted({areas[turn], *mistakes} - {0})[:4]
        hints = {number(each): None if each == areas[turn] else hint for each in options}
        asked = caption(f"What is the area from ({number(x1)}, {left}) to ({number(x2)}, {right})?")
        return drawing(turn) + asked + buttons(hints)

    total = tag("b", number(area_under_points(_CORNERS)))
    end = drawing(len(areas)) + caption(" + ".join(map(number, areas)), " = ", total)
    return sequence(*map(frame, range(len(areas))), end)
