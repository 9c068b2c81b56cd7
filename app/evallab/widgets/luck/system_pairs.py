"""Pairs two of a dataset's systems by the labels that they give."""

from dataclasses import replace

import numpy as np

from evallab.core.data.dataset import Codes, Dataset, LabellingSystem, ScoredSystem
from evallab.core.data.system_pair import SystemPair, system_pair
from evallab.report.pairs import System, paired_test
from evallab.widgets.core.payload import cache_per_object


def _flags(system: ScoredSystem) -> Codes:
    return (system.ranking >= system.sign * system.threshold).astype(np.int8)


def systems_with_labels(dataset: Dataset) -> list[System]:
    """With two classes, scored systems count too: their threshold gives each item a label."""
    return [*dataset.labelling, *(dataset.scored if len(dataset.classes) == 2 else ())]


def _labels(dataset: Dataset, system: System) -> Codes:
    if isinstance(system, LabellingSystem):
        return system.predicted
    return _flags(system) if system.positive == dataset.classes[1] else 1 - _flags(system)


@cache_per_object
def system_pair_on(dataset: Dataset, a: System, b: System) -> SystemPair:
    """Either two of `systems_with_labels`, or two systems with scores for the same class."""
    if isinstance(a, ScoredSystem) and isinstance(b, ScoredSystem) and a.positive == b.positive:
        classes = (dataset.negative_name(a.positive), a.positive)
        flags = {a.name: _flags(a), b.name: _flags(b)}
        found = system_pair(
            classes, a.is_positive.astype(np.int8), flags, dataset.texts, a.positive
        )
    else:
        outputs = {system.name: _labels(dataset, system) for system in (a, b)}
        found = system_pair(dataset.classes, dataset.gold, outputs, dataset.texts)
    return replace(found, test=paired_test(dataset, "accuracy", a, b))
