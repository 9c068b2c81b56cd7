"""All the findings on one dataset."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from evallab.data.dataset import Dataset
from evallab.data.projects import Annotators, LabelSets
from evallab.data.recent import RESULTS
from evallab.findings import pairs
from evallab.findings.caveats import caveats_of
from evallab.findings.headlines import Headline, headline_of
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
    # Of a project.
    headline: Headline | None

    @property
    def caveats(self) -> tuple[str, ...]:
        """The dataset's own, and those that its results give."""
        return self.dataset.caveats

    @property
    def has_results_by_row(self) -> bool:
        return not self.headline or bool(self.headline.by_row)

    @property
    def compared(self) -> list[SystemFindings]:
        """The tests take rows as independent, which those of a project are not."""
        return [] if self.dataset.project else self.systems

    # Not cached_property, whose one lock would make every visitor wait for this one's tests.
    @property
    @RESULTS.each
    def mcnemar(self) -> list[PairedTest]:
        return pairs.accuracy_tests(self.dataset, pairs.pairs_among(self.compared))

    @property
    def scored_pairs(self) -> list[pairs.Pair]:
        return pairs.pairs_among([each for each in self.compared if each.scored])

    @property
    @RESULTS.each
    def delong(self) -> list[PairedTest]:
        """This sorts the items twice for each of `scored_pairs`."""
        return pairs.auc_tests(self.scored_pairs)

    @property
    def limits_met(self) -> Iterator[str]:
        if pairs.are_too_many(self.compared):
            yield f"No more than {MOST_COMPARED} systems are compared."
        if self.compared and (not self.resamples or (self.split and not self.split.resamples)):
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
    if threshold is not None:
        scored = tuple(replace(system, threshold=threshold) for system in dataset.scored)
        dataset = replace(dataset, scored=scored)
    if isinstance(dataset.project, LabelSets | Annotators):
        positive = None
    systems = of_all(dataset, positive)
    resamples = 0 if dataset.project else resamples_for(systems)
    systems = [with_intervals(dataset, each, resamples) for each in systems]
    parts = None
    if by:
        (grouping,) = (each for each in dataset.groups if each.name == by)
        if len(systems) * len(grouping.names) <= MOST_PART_RESULTS:
            parts = split(dataset, positive, grouping, systems)
    dataset = replace(
        dataset,
        scored=tuple(each.scored for each in systems if each.scored),
        caveats=(*dataset.caveats, *caveats_of(dataset, systems)),
    )
    return Findings(dataset, positive, systems, resamples, by, parts, headline_of(dataset))
