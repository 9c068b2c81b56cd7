"""Small plots. Places are shares of the plot, from its lower left corner."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from evalcore import Counts
from evallab.core.markup import tag
from evallab.course.drawings.numbers import caption
from evallab.course.pictures import Move

Point = tuple[float, float]


def _at(point: Point) -> str:
    return f"left:{point[0]:.1%};bottom:{point[1]:.1%}"


def path(points: Iterable[Point], style: str) -> Markup:
    corners = " ".join(f"{x:.4g},{1 - y:.4g}" for x, y in points)
    return tag("polyline", points=corners, class_=style)


def area_under(points: Sequence[Point], style: str = "shade") -> Markup:
    return path([(points[0][0], 0), *points, (points[-1][0], 0)], style)


def spot(point: Point, label: str = "", style: str = "spot") -> Markup:
    return tag("span", label, class_=style, style=_at(point))


def target(point: Point, name: str, move: Move) -> Markup:
    return tag("button", type="button", class_="target", style=_at(point), aria_label=name, **move)


def plot(
    across: tuple[str, Mapping[float, str]],
    up: tuple[str, Mapping[float, str]],
    shapes: Iterable[Markup] = (),
    spots: Iterable[Markup] = (),
    *,
    style: str = "",
) -> Markup:
    """Each axis is its title and its ticks."""
    lines = [
        *(path([(x, 0), (x, 1)], "rule") for x in across[1]),
        *(path([(0, y), (1, y)], "rule") for y in up[1]),
    ]
    ticks = [
        *(spot((x, 0), text, "tick below") for x, text in across[1].items()),
        *(spot((0, y), text, "tick beside") for y, text in up[1].items()),
    ]
    drawn = tag("svg", *lines, *shapes, viewBox="0 0 1 1", preserveAspectRatio="none")
    return tag(
        "div",
        tag("span", up[0], class_="axis upright"),
        tag("div", tag("span", drawn, *ticks, aria_hidden="true"), *spots, class_="plot-area"),
        tag("span", across[0], class_="axis"),
        class_=f"sketch {style}",
    )


def two_lines(
    across: tuple[str, Mapping[float, str]],
    up: tuple[str, Mapping[float, str]],
    lines: Mapping[str, Sequence[Point]],
) -> Markup:
    """A dashed line and a solid one, by their captions, each with a spot at its end."""
    (dashed_name, dashed), (solid_name, solid) = lines.items()
    shapes = path(dashed, "curve other"), path(solid, "curve")
    spots = spot(dashed[-1], style="spot other"), spot(solid[-1])
    names = tag("b", f"◇ {dashed_name}"), " · ", tag("b", f"● {solid_name}", class_="accent")
    return plot(across, up, shapes, spots) + caption(*names)


def roc_point(counts: Counts) -> Point:
    return float(counts.fpr), float(counts.recall)


def tenths(step: int = 2) -> dict[float, str]:
    return {tenth / 10: f"{tenth / 10:g}" for tenth in range(0, 11, step)}


def _parts(count: int) -> dict[float, str]:
    inner = {part / count: f"{part}/{count}" for part in range(1, count)}
    return {0: "0", **inner, 1: "1"}


def roc_space(
    shapes: Iterable[Markup] = (), spots: Iterable[Markup] = (), *, grid_of: Counts | None = None
) -> Markup:
    """With `grid_of`, a column stands for each negative item and a row for each positive one."""
    across = _parts(grid_of.negatives) if grid_of else tenths()
    up = _parts(grid_of.positives) if grid_of else tenths()
    style = "square tiled" if grid_of else "square"
    return plot(("False positive rate", across), ("Recall", up), shapes, spots, style=style)
