"""One system's tables: its classes, its matrix, and the items that it gets wrong."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from evalcore import ConfusionMatrix
from evallab.core.data.dataset import NO_CLASS, Dataset, LabellingSystem
from evallab.core.data.projects import Entities, Queries
from evallab.core.display.notation import Notation, short_name
from evallab.core.display.result_table import Entry, Estimate, ResultTable
from evallab.report.headlines import row_noun
from evallab.report.projects import CLASS_RATES, added_up
from evallab.report.systems import SystemFindings

MISTAKES_LISTED = 50


def _matrix(dataset: Dataset, found: SystemFindings) -> ConfusionMatrix:
    if found.matrix:
        return found.matrix
    system = found.scored
    assert system
    counts, classes = system.at(system.threshold), dataset.real_classes
    rows = [[counts.tn, counts.fp], [counts.fn, counts.tp]]
    names = [dataset.negative_name(system.positive), system.positive]
    if classes[0] == system.positive and len(classes) == 2:
        return ConfusionMatrix([row[::-1] for row in rows[::-1]], classes)
    return ConfusionMatrix(rows, names)


def _called(found: SystemFindings) -> str:
    return f"“{found.name}”" + (f" at {found.rule}" if found.scored else "")


def _by_row(dataset: Dataset) -> str:
    return {Entities: ", by token", Queries: ", pooled"}.get(type(dataset.project), "")


def details_table(found: SystemFindings, detail: str) -> ResultTable:
    rows: list[list[Entry]] = [
        [name, *(Estimate(key, own.rate(key)) for key in CLASS_RATES), own.tp, own.fp, own.fn]
        for name, own in (*found.details.items(), ("Together", added_up(found.details.values())))
    ]
    heads = [detail, *map(short_name, CLASS_RATES), "TP", "FP", "FN"]
    return ResultTable(f"Results of {_called(found)} for each {detail.lower()}", heads, rows)


def class_table(dataset: Dataset, found: SystemFindings) -> ResultTable:
    rows: list[list[Entry]] = [
        [str(name), *(Estimate(key, own.rate(key)) for key in CLASS_RATES), own.tp + own.fn]
        for name, own in _matrix(dataset, found).per_class.items()
    ]
    heads = ["Class", *map(short_name, CLASS_RATES), row_noun(dataset).capitalize()]
    return ResultTable(f"Results of {_called(found)} for each class{_by_row(dataset)}", heads, rows)


def matrix_table(dataset: Dataset, found: SystemFindings, notation: Notation) -> ResultTable:
    matrix = _matrix(dataset, found)
    across = list(map(str, matrix.classes))
    down = [name for name in across if name != NO_CLASS]
    counts: Sequence[Sequence[int]] = matrix.rows[: len(down)]
    title = f"Confusion matrix of {_called(found)}{_by_row(dataset)}"
    axes = [notation.row_axis, notation.column_axis]
    if found.people:
        title, axes = f"The labels of {found.name}", [each.name for each in found.people]
    elif not notation.rows_are_truth:
        down, across, counts = across, down, list(zip(*counts, strict=True))
    return ResultTable(
        title,
        [f"{axes[0]} ↓ {axes[1]} →", *across],
        [[name, *row] for name, row in zip(down, counts, strict=True)],
    )


def mistakes_table(
    dataset: Dataset, found: SystemFindings, lines: NDArray[np.integer], most: int = MISTAKES_LISTED
) -> ResultTable:
    """`lines` has each item's line in the file."""
    system, gold = found.system, dataset.gold
    if people := found.people:
        gold, other = (each.predicted for each in people)
        both_labelled = np.maximum(gold, other) < len(dataset.real_classes)
        wrong = np.flatnonzero(both_labelled & (gold != other))
        title = f"{found.name} differ on {len(wrong):,} of {both_labelled.sum():,}"
        heads = [each.name for each in people]
    else:
        wrong = np.flatnonzero(~dataset.is_right(found.system))
        title = f"{_called(found)} gets {len(wrong):,} of {dataset.n:,}"
        heads = ["True class", "Predicted"]
    notes = [f"These are the first {most:,}."] * (len(wrong) > most)
    said: list[list[Entry]]
    if isinstance(system, LabellingSystem):
        items = wrong[:most]
        said = [[dataset.classes[code]] for code in system.predicted[items]]
    else:
        distance = np.abs(system.ranking[wrong] - system.sign * system.threshold)
        items = wrong[np.argsort(-distance, kind="stable")[:most]]
        answers = (system.positive, dataset.negative_name(system.positive))
        said = [[answers[int(system.is_positive[i])], f"{system.scores[i]:.6g}"] for i in items]
        notes.insert(0, "Those furthest from the threshold come first.")
    texts = dataset.texts
    rows: list[list[Entry]] = [
        [texts[item] if texts else "", dataset.classes[gold[item]], *each, int(lines[item])]
        for item, each in zip(items, said, strict=True)
    ]
    return ResultTable(
        f"{title} {row_noun(dataset)}{'' if people else ' wrong'}",
        ["Text", *heads, *["Score"] * bool(found.scored), "Line"],
        rows,
        notes if rows else [],
        dataset.caveats,
    )
