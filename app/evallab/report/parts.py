"""The results in each fold or group, and their mean and spread."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evalcore import Undefined, Value
from evallab.core.data.dataset import Dataset, Grouping
from evallab.core.data.projects import Entities, LabelSets, Queries
from evallab.report.intervals import resamples_for, with_intervals
from evallab.report.systems import SystemReport, of_all


@dataclass(frozen=True)
class Part:
    name: str
    n: int
    systems: list[SystemReport]


class Spread(NamedTuple):
    """Each part counts once, whatever its size. The deviation divides by one less than them."""

    mean: float | Undefined
    deviation: float | Undefined


@dataclass(frozen=True)
class Split:
    by: str
    parts: list[Part]
    # By metric key, for each system in order.
    spreads: list[Mapping[str, Spread]]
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


def _spread(values: Sequence[Value]) -> Spread:
    if lacking := sum(isinstance(value, Undefined) for value in values):
        undefined = Undefined(f"{lacking} of the {len(values)} parts lack a value")
        return Spread(undefined, undefined)
    numbers = list(map(float, values))
    deviation = stdev(numbers) if len(numbers) > 1 else Undefined("there is only one part")
    return Spread(fmean(numbers), deviation)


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
    spreads: list[Mapping[str, Spread]] = [
        {key: _spread([each.values[key] for each in in_parts]) for key in system.values}
        for system, *in_parts in zip(whole, *found, strict=True)
    ]
    return Split(grouping.name, parts, spreads, resamples)
