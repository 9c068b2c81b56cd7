"""Pairs two of a dataset's systems by the labels that they give."""

from dataclasses import replace

import numpy as np

from evallab.core.data.dataset import Codes, Dataset, LabellingSystem, ScoredSystem
from evallab.core.data.system_pair import SystemPair, system_pair
from evallab.report.pairs import System, paired_test, repeating_labels
from evallab.widgets.core.payload import cache_per_object


def systems_with_labels(dataset: Dataset) -> list[System]:
    """With two classes, scored systems count too: their threshold gives each item a label."""
    scored = dataset.scored if len(dataset.classes) == 2 else ()
    systems: list[System] = [*dataset.labelling, *scored]
    repeating = repeating_labels(dataset)
    return [each for each in systems if each.name not in repeating]


def _labels(dataset: Dataset, system: System) -> Codes:
    if isinstance(system, LabellingSystem):
        return system.predicted
    flags = system.is_flagged.astype(np.int8)
    return flags if system.positive == dataset.classes[1] else 1 - flags


@cache_per_object
def system_pair_on(dataset: Dataset, a: System, b: System) -> SystemPair:
    """Pairs two of `systems_with_labels`, or two systems with scores for the same class."""
    if isinstance(a, ScoredSystem) and isinstance(b, ScoredSystem) and a.positive == b.positive:
        classes = (dataset.negative_name(a.positive), a.positive)
        flags = {system.name: system.is_flagged.astype(np.int8) for system in (a, b)}
        found = system_pair(
            classes, a.is_positive.astype(np.int8), flags, dataset.texts, a.positive
        )
    else:
        outputs = {system.name: _labels(dataset, system) for system in (a, b)}
        found = system_pair(dataset.classes, dataset.gold, outputs, dataset.texts)
    return replace(found, test=paired_test(dataset, "accuracy", a, b))
