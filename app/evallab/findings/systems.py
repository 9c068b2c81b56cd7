"""One system's metrics, and their 95% intervals."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from evalcore import (
    SWEEP_METRICS,
    ConfusionMatrix,
    Counts,
    Interval,
    Undefined,
    Value,
)
from evallab.data.dataset import Dataset, LabellingSystem, ScoredSystem
from evallab.data.used_classes import on_used_classes


@dataclass(frozen=True, eq=False)
class SystemFindings:
    # A scored one has the threshold at which its labels were taken.
    system: ScoredSystem | LabellingSystem
    # The class that `counts` sets against the rest.
    positive: str | None
    counts: Counts | None
    # Of a system that names classes.
    matrix: ConfusionMatrix | None
    # What each metric of labels is taken from.
    sources: Mapping[str, Counts | ConfusionMatrix]
    values: Mapping[str, Value]
    intervals: Mapping[str, Interval | Undefined] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.system.name

    @property
    def scored(self) -> ScoredSystem | None:
        return self.system if isinstance(self.system, ScoredSystem) else None

    @property
    def rule(self) -> str:
        """`≥ 0.5`, or nothing for a system that names classes."""
        if not (scored := self.scored):
            return ""
        return f"{'≤' if scored.lower_is_positive else '≥'} {scored.threshold:.15g}"

    @property
    def is_two_class(self) -> bool:
        """Whether `counts` says it all."""
        return self.counts is not None and (self.matrix is None or len(self.matrix.classes) == 2)

    def is_right(self, dataset: Dataset) -> NDArray[np.bool_]:
        if isinstance(system := self.system, LabellingSystem):
            return np.asarray(system.predicted == dataset.gold)
        return np.asarray((system.ranking >= system.sign * system.threshold) == system.is_positive)


def of_scores(system: ScoredSystem) -> SystemFindings:
    counts = system.at(system.threshold)
    values = counts.metrics
    areas = {key: getattr(system.sweep, key) for key in SWEEP_METRICS}
    sources = dict.fromkeys(values, counts)
    return SystemFindings(system, system.positive, counts, None, sources, values | areas)


def of_labels(dataset: Dataset, system: LabellingSystem, positive: str | None) -> SystemFindings:
    matrix = dataset.matrix(system)
    counts = None if positive is None else matrix.one_vs_rest(positive)
    used = on_used_classes(matrix)
    # Among many classes, accuracy and its kin stay those of the whole matrix.
    ranked = (counts, used) if len(matrix.classes) == 2 else (used, counts)
    sources: dict[str, Counts | ConfusionMatrix] = {}
    values: dict[str, Value] = {}
    for source in (each for each in ranked if each is not None):
        for key, value in source.metrics.items():
            sources.setdefault(key, source)
            values.setdefault(key, value)
    return SystemFindings(system, positive, counts, matrix, sources, values)


def of_all(dataset: Dataset, positive: str | None) -> list[SystemFindings]:
    labelling = (of_labels(dataset, system, positive) for system in dataset.labelling)
    return [*map(of_scores, dataset.scored), *labelling]
