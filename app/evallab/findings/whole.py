"""All the findings on one dataset."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from evallab.data.dataset import Dataset
from evallab.data.recent import RESULTS
from evallab.findings import pairs
from evallab.findings.intervals import (
    MOST_CELLS,
    MOST_WITH_INTERVALS,
    resamples_for,
    with_intervals,
)
from evallab.findings.pairs import MOST_COMPARED, PairedTest
from evallab.findings.parts import Split, split
from evallab.findings.systems import SystemFindings, of_all

# Systems times parts.
MOST_PART_RESULTS = 1_000


@dataclass(frozen=True, eq=False)
class Findings:
    dataset: Dataset
    positive: str | None
    systems: list[SystemFindings]
    # Of each bootstrap interval; 0 if there are no intervals.
    resamples: int
    by: str
    split: Split | None

    # Not cached_property, whose one lock would make every visitor wait for this one's tests.
    @property
    @RESULTS.each
    def mcnemar(self) -> list[PairedTest]:
        return pairs.accuracy_tests(self.dataset, pairs.pairs_among(self.systems))

    @property
    def scored_pairs(self) -> list[pairs.Pair]:
        return pairs.pairs_among([each for each in self.systems if each.scored])

    @property
    @RESULTS.each
    def delong(self) -> list[PairedTest]:
        """This sorts the items twice for each of `scored_pairs`."""
        return pairs.auc_tests(self.scored_pairs)

    @property
    def limits_met(self) -> Iterator[str]:
        if pairs.are_too_many(self.systems):
            yield f"No more than {MOST_COMPARED} systems are compared."
        if not self.resamples or (self.split and not self.split.resamples):
            yield (
                f"{'The parts have' if self.resamples else 'There are'} no intervals: the limit "
                f"is {MOST_WITH_INTERVALS} rows of results, with {MOST_CELLS:,} filled cells in "
                "their matrices."
            )
        if self.by and not self.split:
            yield (
                f"The results are not split: the limit is {MOST_PART_RESULTS:,} for systems times "
                "parts."
            )


def examine(
    dataset: Dataset, positive: str | None, threshold: float | None = None, by: str = ""
) -> Findings:
    """With a positive class, the score columns of the other classes are passed over.

    `threshold` replaces every scored system's own, and `by` names one of `dataset.groups`.
    """
    scored = tuple(
        system if threshold is None else replace(system, threshold=threshold)
        for system in dataset.scored
        if positive in (None, system.positive)
    )
    dataset = replace(dataset, scored=scored)
    systems = of_all(dataset, positive)
    resamples = resamples_for(systems)
    systems = [with_intervals(dataset, each, resamples) for each in systems]
    parts = None
    if by:
        (grouping,) = (each for each in dataset.groups if each.name == by)
        if len(systems) * len(grouping.names) <= MOST_PART_RESULTS:
            parts = split(dataset, positive, grouping)
    return Findings(dataset, positive, systems, resamples, by, parts)
