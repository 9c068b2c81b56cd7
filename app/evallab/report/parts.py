"""The results in each fold or group, and their mean and spread."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev

import numpy as np
from numpy.typing import NDArray

from evalcore import Undefined, Value
from evallab.core.data.dataset import Dataset, Grouping
from evallab.core.data.projects import Entities, LabelSets, Queries
from evallab.core.display.result_table import Estimate
from evallab.report.intervals import resamples_for, with_intervals
from evallab.report.systems import SystemReport, of_all


@dataclass(frozen=True)
class Part:
    name: str
    n: int
    systems: list[SystemReport]


@dataclass(frozen=True)
class Split:
    by: str
    parts: list[Part]
    # For each system in order, each metric's mean and deviation by its key.
    spreads: list[dict[str, Estimate]]
    resamples: int


def _only(dataset: Dataset, rows: NDArray[np.intp]) -> Dataset:
    """Each system keeps the threshold that it has on the whole."""
    scored = tuple(
        replace(each, is_positive=each.is_positive[rows], scores=each.scores[rows])
        for each in dataset.scored
    )
    labelling = tuple(replace(each, predicted=each.predicted[rows]) for each in dataset.labelling)
    gold = dataset.gold[rows]
    if isinstance(project := dataset.project, Entities):
        project = Entities(project.starts_sentence[rows] | (np.diff(rows, prepend=0) != 1))
    elif isinstance(project, Queries):
        project = replace(project, codes=project.codes[rows])
    return replace(dataset, gold=gold, scored=scored, labelling=labelling, project=project)


def _spread(key: str, values: Sequence[Value]) -> Estimate:
    """Each part counts once, whatever its size. The deviation is the sample's."""
    if lacking := sum(isinstance(value, Undefined) for value in values):
        undefined = Undefined(f"{lacking} of the {len(values)} parts have no value")
        return Estimate(key, undefined, deviation=undefined)
    numbers = list(map(float, values))
    deviation = stdev(numbers) if len(numbers) > 1 else Undefined("there is only one part")
    return Estimate(key, fmean(numbers), deviation=deviation)


def split(
    dataset: Dataset, positive: str | None, grouping: Grouping, whole: Sequence[SystemReport]
) -> Split:
    members = [np.flatnonzero(grouping.codes == code) for code in range(len(grouping.names))]
    found = [of_all(_only(dataset, rows), positive) for rows in members]
    resamples = (
        0 if dataset.project else resamples_for([each for systems in found for each in systems])
    )
    rows_an_item = len(dataset.project.labels) if isinstance(dataset.project, LabelSets) else 1

    def finished(systems: list[SystemReport]) -> list[SystemReport]:
        """Each then names the whole system, and the part's copy of its items can go."""
        pairs = zip(systems, whole, strict=True)
        return [
            replace(with_intervals(dataset, each, resamples), system=of.system, people=of.people)
            for each, of in pairs
        ]

    parts = [
        Part(name, len(rows) // rows_an_item, finished(systems))
        for name, rows, systems in zip(grouping.names, members, found, strict=True)
    ]
    spreads = [
        {key: _spread(key, [each.values[key] for each in in_parts]) for key in system.values}
        for system, *in_parts in zip(whole, *found, strict=True)
    ]
    return Split(grouping.name, parts, spreads, resamples)
