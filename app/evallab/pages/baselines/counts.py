"""The confusion matrix behind one row of the scoreboard, and the chosen metric worked out."""

import math
from fractions import Fraction

import pandas as pd
from markupsafe import Markup

from evalcore import Ratio, Undefined
from evallab.core.display.notation import Notation, decimal, short_name
from evallab.core.display.working import work_counts, work_matrix
from evallab.core.markup import fraction
from evallab.host.elements import html, note, table, tag
from evallab.pages.baselines.contest import Contest, Entrant
from evallab.widgets.core.covers import metrics_in_working

_MOST_CLASSES_DRAWN = 12
_MOST_CLASSES_IN_LARGE_TYPE = 5
_MOST_TERMS_WRITTEN = 4


def _count(count: Ratio) -> str:
    """To one place, or to two digits if it is below 1: a rare event must not read as 0.0."""
    if count.fraction.denominator == 1:
        return decimal(count, 0)
    if count > 1:
        return decimal(count, 1)
    written = decimal(count, 1 - math.floor(math.log10(count)))
    return written.removesuffix("0")


def _show_matrix(entrant: Entrant, notation: Notation, has_positive: bool) -> None:
    cells = [
        [
            tag("span", _count(Ratio(cell, entrant.scale)), class_=i == j and "right")
            for j, cell in enumerate(row)
        ]
        for i, row in enumerate(entrant.matrix.rows)
    ]
    classes = list(entrant.matrix.classes)
    frame = pd.DataFrame(cells, classes, classes, dtype=object)
    if not notation.rows_are_truth:
        frame = frame.T
    if has_positive and notation.positive_first:
        frame = frame.iloc[::-1, ::-1]
    frame = frame.rename_axis(index=tag("span", notation.row_axis, class_="note"))
    html(tag("p", notation.column_axis, class_="note column-axis"))
    style = "many" if len(classes) > _MOST_CLASSES_IN_LARGE_TYPE else ""
    table(frame, "Confusion matrix", style=style)


def _accuracy(entrant: Entrant) -> Markup:
    matrix = entrant.matrix
    diagonal = [row[i] for i, row in enumerate(matrix.rows)]
    scaled = diagonal if len(diagonal) <= _MOST_TERMS_WRITTEN else [matrix.correct]
    terms = [Ratio(term, entrant.scale) for term in scaled]
    is_exact = all(Fraction(_count(term)) == term.fraction for term in terms)
    sign = " = " if is_exact else " ≈ "
    quotient = fraction(" + ".join(map(_count, terms)), matrix.n // entrant.scale)
    return tag(
        "p",
        "Accuracy",
        sign,
        tag("span", quotient, data_covers="accuracy"),
        sign,
        tag("b", decimal(matrix.accuracy), data_metric="accuracy"),
        class_="working",
    )


def _working(contest: Contest, metric: str, entrant: Entrant, notation: Notation) -> Markup:
    if metric == "accuracy":
        return _accuracy(entrant)
    if contest.positive is None:
        working = work_matrix(metric, entrant.matrix, notation)
    else:
        working = work_counts(metric, entrant.matrix.one_vs_rest(contest.positive), notation)
    # A random guesser's matrix is scaled up, so its numbers are not those on the screen.
    is_drawn = entrant.scale == 1 and len(entrant.matrix.classes) <= _MOST_CLASSES_DRAWN
    covers = f"{metric} {metrics_in_working(metric)}"
    return tag(
        "p",
        f"{short_name(metric)} = ",
        working.formula,
        is_drawn
        and bool(working.numbers)
        and tag("span", " = ", working.numbers, data_covers=covers),
        " = ",
        tag("b", working.result, data_metric=metric),
        class_="working",
    )


def show_counts(contest: Contest, metric: str, position: int, notation: Notation) -> None:
    entrant = contest.entrants[position]
    how = bool(entrant.how) and tag("p", f"It {entrant.how}.", class_="note")
    html(tag("h2", entrant.name), how, style="stack")
    if (size := len(entrant.matrix.classes)) <= _MOST_CLASSES_DRAWN:
        _show_matrix(entrant, notation, has_positive=contest.positive is not None)
    else:
        note(f"A matrix of {size} classes is too large to draw here.")
    reasons = (
        tag("p", f"{short_name(key)} is undefined: {value.reason}.", class_="note", data_covers=key)
        for key, values in contest.scores.items()
        if isinstance(value := values[position], Undefined)
    )
    html(_working(contest, metric, entrant, notation), *reasons, style="stack")
    if entrant.scale > 1:
        note(
            "These are expected counts: the average over endless rounds of guessing. They are "
            "rounded here, and the metrics come from the exact ones."
        )
