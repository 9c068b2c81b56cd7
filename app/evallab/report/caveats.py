"""What the results themselves give reason to doubt."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from evalcore import ConfusionMatrix, Counts
from evallab.core.data.dataset import Dataset
from evallab.core.data.projects import Annotators
from evallab.report.systems import MOST_ANNOTATORS, SystemReport

_MOST_NAMED = 3
# A result is far below chance if it is under this share of what guessing gives.
_FAR = 0.75
_TURNED = "Perhaps the other class is the positive one, or a low score means positive."
_LOW_AUC = f"AUC is below 0.5 for {{}}: worse than chance. {_TURNED}"
_VERY_LOW_AUC = f"AUC is below 0.5 for {{}}: far below chance. {_TURNED}"
_LOW_ACCURACY = "The result of {} is far below chance. Perhaps its class names are swapped."


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(f"“{name}”" for name in names[:_MOST_NAMED]) + f" and {more} more" * (more > 0)


def _is_far_below_chance(matrix: ConfusionMatrix, items: int) -> bool:
    """By its balanced accuracy, and by more than luck: two standard errors of a guesser's MCC."""
    recalls = [float(own.recall) for own in matrix.per_class.values() if own.positives]
    errors = float(matrix.mcc) * math.sqrt(items * (len(recalls) - 1))
    return errors < -2 and fmean(recalls) < _FAR / len(recalls)


def _is_more_than_luck(area: float, counts: Counts | None) -> bool:
    """Whether an AUC is two standard errors of a guesser's below 0.5."""
    pairs = counts.positives * counts.negatives if counts else 0
    return counts is not None and (0.5 - area) ** 2 * 12 * pairs > 4 * (counts.n + 1)


def _never_predicted(dataset: Dataset, system: SystemReport) -> list[str]:
    counts: Mapping[Any, Counts] = system.details
    if not dataset.project and system.matrix:
        counts = system.matrix.per_class
    return [name for name, own in counts.items() if own.positives and not own.predicted_positives]


def _names_by_doubt(systems: Sequence[SystemReport], items: int) -> dict[str, list[str]]:
    names = defaultdict(list)
    for system in systems:
        if (area := float(system.values.get("roc_auc", 1))) < 0.5:
            is_far = area < _FAR / 2 and _is_more_than_luck(area, system.counts)
            names[_VERY_LOW_AUC if is_far else _LOW_AUC].append(system.name)
        if system.matrix and _is_far_below_chance(system.matrix, items):
            names[_LOW_ACCURACY].append(system.name)
    return names


def caveats_of(dataset: Dataset, systems: Sequence[SystemReport]) -> Iterator[str]:
    """Each table carries them all, so they are few however many the systems are."""
    if isinstance(dataset.project, Annotators):
        if len(dataset.labelling) > MOST_ANNOTATORS:
            yield f"Only the first {MOST_ANNOTATORS} annotators are compared."
        return
    for doubt, names in _names_by_doubt(systems, dataset.items).items():
        yield doubt.format(_listed(names))
    gaps = [(each.name, lacks) for each in systems if (lacks := _never_predicted(dataset, each))]
    for name, lacks in gaps[:_MOST_NAMED]:
        yield f"“{name}” never predicts {_listed(lacks)}."
    if others := [name for name, _ in gaps[_MOST_NAMED:]]:
        yield f"These systems also never predict one of the true classes: {_listed(others)}."
