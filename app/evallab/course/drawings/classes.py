"""A confusion matrix of several classes."""

from collections.abc import Mapping

from markupsafe import Markup

from evalcore import ConfusionMatrix
from evallab.core.display.notation import Notation
from evallab.core.markup import tag
from evallab.course.pictures import Move

# The true class and the predicted one, as positions.
Place = tuple[int, int]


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
    return tag(
        "div",
        tag("span", notation.column_axis, class_="axis"),
        tag("span", notation.row_axis, class_="axis upright"),
        tag(
            "div", tag("span"), *heads, *rows, class_="class-grid", style=f"--classes:{len(names)}"
        ),
        class_="with-axes",
    )
