"""Confusion matrices: four boxes with a drawing of each item, or a grid of several classes."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from evalcore import CELLS, RATES, ConfusionMatrix, Counts
from evallab.core.display.notation import CELL_NICKNAMES, TOTAL_CELLS, Notation
from evallab.core.markup import tag
from evallab.course.drawings.messages import drawn, folders
from evallab.course.drawings.numbers import worked_rates
from evallab.course.drawings.things import things
from evallab.course.example import COUNTS, MESSAGES, Message, counts_of
from evallab.course.pictures import Move, Picture, select_all

# The true class and the predicted one, as positions.
Place = tuple[int, int]


class Sides(NamedTuple):
    """The headings of the true classes and the predictions, and the drawings; positive first."""

    truly: tuple[str, str]
    said: tuple[str, str]
    drawings: tuple[str, str] = ("spam", "genuine")


SPAM = Sides(("really spam", "really genuine"), ("marked as spam", "not marked"))
# As the other pages and the worksheets head a matrix.
SPAM_ON_AXES = Sides(("spam", "genuine"), ("spam", "genuine"))
_NICKNAMES = {**CELL_NICKNAMES, "tp": "correct", "tn": "correct"}


def roles_of(key: str) -> dict[str, str]:
    """Says which cells are on top of this rate's fraction, and which only at its bottom."""
    rate = RATES[key]
    return dict.fromkeys(rate.denominator, "bottom") | dict.fromkeys(rate.numerator, "top")


def _with_axes(grid: Markup, notation: Notation) -> Markup:
    across = tag("span", notation.column_axis, class_="axis")
    down = tag("span", notation.row_axis, class_="axis upright")
    return tag("div", across, down, grid, class_="with-axes")


def _size(items: int) -> str:
    return "few" if items <= 20 else "many" if items <= 200 else "many crowd"


def boxes(
    items: Counts | Sequence[Message],
    notation: Notation,
    *,
    sides: Sides = SPAM,
    named: Collection[str] = CELLS,
    roles: Mapping[str, str] | None = None,
    moves: Mapping[str, Move] | None = None,
    totals: Mapping[str, object] | None = None,
    room_for: int = 0,
    each: int = 1,
) -> Markup:
    """`roles` rings ("bottom") or fills ("top") boxes. With `totals` it gets margins and axes.

    Messages move to their boxes from where they were. Of counts, a drawing stands for `each` items.
    """
    counts = items if isinstance(items, Counts) else counts_of(items)

    def heap(cell: str) -> Markup:
        if isinstance(items, Counts):
            return things(sides.drawings[cell in ("fp", "tn")], getattr(counts, cell), each)
        return Markup().join(drawn(message) for message in items if message.cell() == cell)

    def box(cell: str) -> Markup:
        count, move = getattr(counts, cell), (moves or {}).get(cell)
        place = f"{sides.truly[cell in ('fp', 'tn')]}, {sides.said[cell in ('fn', 'tn')]}: "
        name = cell in named and notation.symbols[cell]
        return tag(
            "button" if move else "div",
            tag("span", place, class_="unseen"),
            tag("span", tag("b", name, " "), tag("b", f"{count:,} "), class_="tally"),
            tag("span", heap(cell), class_="heap", aria_hidden="true"),
            tag("small", name and _NICKNAMES[cell]),
            class_="box",
            data_kind=cell,
            data_role=roles.get(cell, "out") if roles else None,
            **(move or {}),
        )

    def total(key: str) -> Markup | None:
        if totals is None:
            return None
        symbol, shown = notation.symbols[key], totals.get(key, "")
        return tag("span", tag("small", symbol, " "), tag("b", shown), class_="sum")

    def heads(pair: tuple[str, str], style: str) -> list[Markup]:
        ordered = pair if notation.positive_first else pair[::-1]
        return [tag("span", text, class_=style, aria_hidden="true") for text in ordered]

    both = sides.truly, sides.said
    of_rows, of_columns = both if notation.rows_are_truth else both[::-1]
    rows = zip(heads(of_rows, "head upright"), notation.grid, notation.row_totals, strict=True)
    grid = tag(
        "div",
        tag("span"),
        *heads(of_columns, "head"),
        *(part for head, cells, key in rows for part in (head, *map(box, cells), total(key))),
        *map(total, notation.column_totals),
        total("n"),
        class_=f"boxes {_size(room_for or counts.n)}",
    )
    return grid if totals is None else _with_axes(grid, notation)


def with_totals(
    notation: Notation, known: Collection[str] = TOTAL_CELLS, asked: str = ""
) -> Markup:
    """The ten messages' matrix. The boxes of the total that is `asked` for are ringed."""
    totals = {key: getattr(COUNTS, key) for key in known} | {asked: "?"}
    roles = dict.fromkeys(TOTAL_CELLS.get(asked, ()), "bottom")
    return boxes(MESSAGES, notation, sides=SPAM_ON_AXES, totals=totals, roles=roles)


def boxes_and_rates(counts: Counts, notation: Notation, *keys: str) -> Markup:
    return boxes(counts, notation) + worked_rates(counts, notation, *keys)


def find_the_denominator(key: str, notation: Notation, hint: str) -> Picture:
    """The student taps the boxes that a rate is a share of, and then sees it worked out."""

    def draw(found: frozenset[str], moves: Mapping[str, Move]) -> Markup:
        so_far = dict.fromkeys(CELLS, "") | dict.fromkeys(found, "bottom")
        return folders(MESSAGES, notation, roles=so_far if moves else roles_of(key), moves=moves)

    hints = {cell: None if cell in RATES[key].denominator else hint for cell in CELLS}
    return select_all(hints, draw, worked_rates(COUNTS, notation, key))


def class_grid(
    matrix: ConfusionMatrix,
    notation: Notation,
    *,
    kinds: Mapping[Place, str],
    named: bool = False,
    moves: Mapping[Place, Move] | None = None,
) -> Markup:
    """`kinds` colours cells as "tp", "fp", "fn" or "tn", and `named` writes that in them too."""
    names = matrix.classes

    def box(row: int, column: int) -> Markup:
        truly, said = place = (row, column) if notation.rows_are_truth else (column, row)
        kind, move = kinds.get(place), (moves or {}).get(place)
        where = f"{notation.row_axis} {names[row]}, {notation.column_axis} {names[column]}: "
        return tag(
            "button" if move else "div",
            tag("span", where, class_="unseen"),
            tag("small", notation.symbols[kind] if kind and named else "", " "),
            tag("b", matrix.rows[truly][said]),
            class_="box",
            data_kind=kind,
            **(move or {}),
        )

    places = range(len(names))
    heads = (tag("span", name, class_="head", aria_hidden="true") for name in names)
    rows = (
        tag("span", names[row], class_="head upright", aria_hidden="true")
        + Markup().join(box(row, column) for column in places)
        for row in places
    )
    grid = tag(
        "div", tag("span"), *heads, *rows, class_="class-grid", style=f"--classes:{len(names)}"
    )
    return _with_axes(grid, notation)
