"""One system's tables: its classes, its matrix, and the items that it gets wrong."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from evalcore import ConfusionMatrix
from evallab.data.dataset import Dataset, LabellingSystem
from evallab.display.notation import Notation, short_name
from evallab.display.result_table import Entry, Estimate, ResultTable
from evallab.findings.systems import SystemFindings

CLASS_RATES = ("precision", "recall", "f1")
MISTAKES_LISTED = 50


def _matrix(dataset: Dataset, found: SystemFindings) -> ConfusionMatrix:
    if isinstance(system := found.system, LabellingSystem):
        return dataset.matrix(system)
    counts, classes = system.at(system.threshold), dataset.classes
    rows = [[counts.tn, counts.fp], [counts.fn, counts.tp]]
    names = [dataset.negative_name(system.positive), system.positive]
    if classes[0] == system.positive and len(classes) == 2:
        return ConfusionMatrix([row[::-1] for row in rows[::-1]], classes)
    return ConfusionMatrix(rows, names)


def _called(found: SystemFindings) -> str:
    return f"“{found.name}”" + (f" at {found.rule}" if found.scored else "")


def class_table(dataset: Dataset, found: SystemFindings) -> ResultTable:
    rows: list[list[Entry]] = [
        [str(name), *(Estimate(key, own.rate(key)) for key in CLASS_RATES), own.tp + own.fn]
        for name, own in _matrix(dataset, found).per_class.items()
    ]
    heads = ["Class", *map(short_name, CLASS_RATES), "Items"]
    return ResultTable(f"Results of {_called(found)} for each class", heads, rows)


def matrix_table(dataset: Dataset, found: SystemFindings, notation: Notation) -> ResultTable:
    matrix = _matrix(dataset, found)
    names = list(map(str, matrix.classes))
    counts: Sequence[Sequence[int]] = (
        matrix.rows if notation.rows_are_truth else list(zip(*matrix.rows, strict=True))
    )
    return ResultTable(
        f"Confusion matrix of {_called(found)}",
        [f"{notation.row_axis} ↓ {notation.column_axis} →", *names],
        [[name, *row] for name, row in zip(names, counts, strict=True)],
    )


def mistakes_table(
    dataset: Dataset, found: SystemFindings, lines: NDArray[np.integer], most: int = MISTAKES_LISTED
) -> ResultTable:
    """`lines` has each item's line in the file."""
    system, wrong = found.system, np.flatnonzero(~found.is_right(dataset))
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
        [texts[item] if texts else "", dataset.classes[dataset.gold[item]], *each, int(lines[item])]
        for item, each in zip(items, said, strict=True)
    ]
    return ResultTable(
        f"{_called(found)} gets {len(wrong):,} of {dataset.n:,} items wrong",
        ["Text", "True class", "Predicted", *["Score"] * bool(found.scored), "Line"],
        rows,
        notes if rows else [],
    )
