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
from evallab.report.systems import SystemReport

MISTAKES_LISTED = 50


def _matrix(dataset: Dataset, result: SystemReport) -> ConfusionMatrix:
    if result.matrix:
        return result.matrix
    system = result.scored
    assert system
    counts, classes = system.at(system.threshold), dataset.real_classes
    rows = [[counts.tn, counts.fp], [counts.fn, counts.tp]]
    names = [dataset.negative_name(system.positive), system.positive]
    if classes[0] == system.positive and len(classes) == 2:
        return ConfusionMatrix([row[::-1] for row in rows[::-1]], classes)
    return ConfusionMatrix(rows, names)


def _called(result: SystemReport) -> str:
    return f"“{result.name}”" + (f" at {result.rule}" if result.scored else "")


def _by_row(dataset: Dataset) -> str:
    return {Entities: ", by token", Queries: ", pooled"}.get(type(dataset.project), "")


def details_table(result: SystemReport, detail: str) -> ResultTable:
    rows: list[list[Entry]] = [
        [name, *(Estimate(key, own.rate(key)) for key in CLASS_RATES), own.tp, own.fp, own.fn]
        for name, own in (*result.details.items(), ("Together", added_up(result.details.values())))
    ]
    heads = [detail, *map(short_name, CLASS_RATES), "TP", "FP", "FN"]
    return ResultTable(f"Results of {_called(result)} for each {detail.lower()}", heads, rows)


def class_table(dataset: Dataset, result: SystemReport) -> ResultTable:
    rows: list[list[Entry]] = [
        [str(name), *(Estimate(key, own.rate(key)) for key in CLASS_RATES), own.tp + own.fn]
        for name, own in _matrix(dataset, result).per_class.items()
    ]
    heads = ["Class", *map(short_name, CLASS_RATES), row_noun(dataset).capitalize()]
    return ResultTable(
        f"Results of {_called(result)} for each class{_by_row(dataset)}", heads, rows
    )


def matrix_table(dataset: Dataset, result: SystemReport, notation: Notation) -> ResultTable:
    matrix = _matrix(dataset, result)
    across = list(map(str, matrix.classes))
    down = [name for name in across if name != NO_CLASS]
    counts: Sequence[Sequence[int]] = matrix.rows[: len(down)]
    title = f"Confusion matrix of {_called(result)}{_by_row(dataset)}"
    axes = [notation.row_axis, notation.column_axis]
    if result.people:
        title, axes = f"The labels of {result.name}", [each.name for each in result.people]
    elif not notation.rows_are_truth:
        down, across, counts = across, down, list(zip(*counts, strict=True))
    return ResultTable(
        title,
        [f"{axes[0]} ↓ {axes[1]} →", *across],
        [[name, *row] for name, row in zip(down, counts, strict=True)],
    )


def mistakes_table(
    dataset: Dataset, result: SystemReport, lines: NDArray[np.integer], most: int = MISTAKES_LISTED
) -> ResultTable:
    """`lines` has each item's line in the file."""
    system, gold = result.system, dataset.gold
    if people := result.people:
        gold, other = (each.predicted for each in people)
        both_labelled = np.maximum(gold, other) < len(dataset.real_classes)
        wrong = np.flatnonzero(both_labelled & (gold != other))
        title = f"{result.name} differ on {len(wrong):,} of {both_labelled.sum():,}"
        heads = [each.name for each in people]
    else:
        wrong = np.flatnonzero(~dataset.is_right(result.system))
        title = f"{_called(result)} gets {len(wrong):,} of {dataset.n:,}"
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
        notes.insert(0, "The items furthest from the threshold come first.")
    texts = dataset.texts
    rows: list[list[Entry]] = [
        [texts[item] if texts else "", dataset.classes[gold[item]], *each, int(lines[item])]
        for item, each in zip(items, said, strict=True)
    ]
    return ResultTable(
        f"{title} {row_noun(dataset)}{'' if people else ' wrong'}",
        ["Text", *heads, *["Score"] * bool(result.scored), "Line"],
        rows,
        notes if rows else [],
    )
