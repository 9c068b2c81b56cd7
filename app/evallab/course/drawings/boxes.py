"""The four boxes, with a mark for each item."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from markupsafe import Markup

from evalcore import CELLS, Counts, Rate
from evallab.core.display.notation import CELL_NICKNAMES, Notation
from evallab.core.markup import tag
from evallab.course.pictures import Move


class Sides(NamedTuple):
    """The headings of the true classes and of the predictions, each positive first."""

    truly: tuple[str, str]
    said: tuple[str, str]


SPAM = Sides(("truly spam", "truly genuine"), ("flagged", "not flagged"))
# As the other pages and the worksheets head a matrix.
SPAM_ON_AXES = Sides(("spam", "genuine"), ("spam", "genuine"))


def marks(count: int) -> Markup:
    return tag("span", Markup("<i></i>") * count, class_="marks", aria_hidden="true")


def roles_of(rate: Rate) -> dict[str, str]:
    return dict.fromkeys(rate.denominator, "bottom") | dict.fromkeys(rate.numerator, "top")


def _size(items: int) -> str:
    return "few" if items <= 20 else "many" if items <= 200 else "crowd"


def boxes(
    counts: Counts,
    notation: Notation,
    *,
    sides: Sides = SPAM,
    named: Collection[str] = CELLS,
    roles: Mapping[str, str] | None = None,
    moves: Mapping[str, Move] | None = None,
    totals: Mapping[str, object] | None = None,
    room_for: int = 0,
) -> Markup:
    """`roles` rings ("bottom") or fills ("top") boxes. With `totals` it gets margins and axes."""

    def box(cell: str) -> Markup:
        count, move = getattr(counts, cell), (moves or {}).get(cell)
        place = f"{sides.truly[cell in ('fp', 'tn')]}, {sides.said[cell in ('fn', 'tn')]}: "
        name = cell in named and notation.symbols[cell]
        return tag(
            "button" if move else "div",
            tag("span", place, class_="unseen"),
            tag("span", tag("b", name, " "), tag("b", f"{count:,} "), class_="tally"),
            marks(count),
            tag("small", name and CELL_NICKNAMES[cell]),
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

    of_rows, of_columns = sides if notation.rows_are_truth else sides[::-1]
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
    if totals is None:
        return grid
    across = tag("span", notation.column_axis, class_="axis")
    down = tag("span", notation.row_axis, class_="axis upright")
    return tag("div", across, down, grid, class_="with-axes")
