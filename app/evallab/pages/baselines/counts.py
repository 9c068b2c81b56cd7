"""The confusion matrix behind one row of the scoreboard, and the chosen metric worked out."""

import math
from fractions import Fraction

from markupsafe import Markup

from evalcore import Ratio, Undefined
from evallab.core.display.notation import Notation, decimal, short_name
from evallab.core.display.working import work_counts, work_matrix
from evallab.core.markup import fraction
from evallab.host.elements import html, note, tag
from evallab.host.elements.tables import table_markup
from evallab.pages.baselines.comparison import Classifier, Comparison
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


def _show_matrix(classifier: Classifier, notation: Notation, has_positive: bool) -> None:
    classes, counts = classifier.matrix.classes, classifier.matrix.rows
    order = list(range(len(classes)))
    if has_positive and notation.positive_first:
        order.reverse()

    def cell(row: int, column: int) -> Markup:
        count = counts[row][column] if notation.rows_are_truth else counts[column][row]
        return tag("span", _count(Ratio(count, classifier.scale)), class_=row == column and "right")

    heads = (tag("span", notation.row_axis, class_="note"), *(classes[i] for i in order))
    rows = ((classes[i], *(cell(i, j) for j in order)) for i in order)
    html(tag("p", notation.column_axis, class_="note column-axis"))
    style = "many" if len(classes) > _MOST_CLASSES_IN_LARGE_TYPE else ""
    html(table_markup("Confusion matrix", heads, rows), style=style)


def _accuracy(classifier: Classifier) -> Markup:
    matrix = classifier.matrix
    diagonal = [row[i] for i, row in enumerate(matrix.rows)]
    scaled = diagonal if len(diagonal) <= _MOST_TERMS_WRITTEN else [matrix.correct]
    terms = [Ratio(term, classifier.scale) for term in scaled]
    is_exact = all(Fraction(_count(term)) == term.fraction for term in terms)
    sign = " = " if is_exact else " ≈ "
    quotient = fraction(" + ".join(map(_count, terms)), matrix.n // classifier.scale)
    return tag(
        "p",
        "Accuracy",
        sign,
        tag("span", quotient, data_covers="accuracy"),
        sign,
        tag("b", decimal(matrix.accuracy), data_metric="accuracy"),
        class_="working",
    )


def _working(
    comparison: Comparison, metric: str, classifier: Classifier, notation: Notation
) -> Markup:
    if metric == "accuracy":
        return _accuracy(classifier)
    if comparison.positive is None:
        working = work_matrix(metric, classifier.matrix)
    else:
        working = work_counts(metric, classifier.matrix.one_vs_rest(comparison.positive), notation)
    # A random guesser's matrix is scaled up, so its numbers are not those on the screen.
    is_drawn = classifier.scale == 1 and len(classifier.matrix.classes) <= _MOST_CLASSES_DRAWN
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


def show_counts(comparison: Comparison, metric: str, position: int, notation: Notation) -> None:
    classifier = comparison.classifiers[position]
    how = bool(classifier.how) and tag("p", f"It {classifier.how}.", class_="note")
    html(tag("h2", classifier.name), how, style="stack")
    if (size := len(classifier.matrix.classes)) <= _MOST_CLASSES_DRAWN:
        _show_matrix(classifier, notation, has_positive=comparison.positive is not None)
    else:
        note(f"A matrix of {size} classes is too large to draw here.")
    reasons = (
        tag("p", f"{short_name(key)} is undefined: {value.reason}.", class_="note", data_covers=key)
        for key, values in comparison.scores.items()
        if isinstance(value := values[position], Undefined)
    )
    html(_working(comparison, metric, classifier, notation), *reasons, style="stack")
    if classifier.scale > 1:
        note(
            "This guesser picks at random, so these counts are averages over very many rounds. "
            "They are rounded here. The metrics use the exact counts."
        )
