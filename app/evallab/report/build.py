"""Builds the report on one dataset."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from evallab.core.data.dataset import Dataset
from evallab.core.data.projects import Annotators, LabelSets
from evallab.core.display.significance import PairedTest
from evallab.report import pairs
from evallab.report.caveats import caveats_of
from evallab.report.headlines import Headline, headline_of
from evallab.report.intervals import MOST_CELLS, MOST_WITH_INTERVALS, resamples_for, with_intervals
from evallab.report.pairs import MOST_COMPARED
from evallab.report.parts import Split, split
from evallab.report.systems import SystemReport, of_all

# Systems times parts.
MOST_PART_RESULTS = 1_000


@dataclass(frozen=True, eq=False)
class Report:
    dataset: Dataset
    positive: str | None
    systems: list[SystemReport]
    # Of each bootstrap interval; 0 if there are no intervals.
    resamples: int
    by: str
    split: Split | None
    # Of a project.
    headline: Headline | None
    # With the scores that `positive` passes over too, so that no verdict depends on that choice.
    tested: Dataset

    @property
    def caveats(self) -> tuple[str, ...]:
        """The dataset's own, and those that its results give."""
        return self.dataset.caveats

    @property
    def has_results_by_row(self) -> bool:
        return not self.headline or bool(self.headline.by_row)

    def _tests(self, metric: str) -> list[PairedTest]:
        shown = {each.name for each in self.systems}
        return [
            test for test in pairs.paired_tests(self.tested, metric) if {test.a, test.b} <= shown
        ]

    @property
    def mcnemar(self) -> list[PairedTest]:
        return self._tests("accuracy")

    @property
    def scored_pairs(self) -> Sequence[object]:
        """Those that `delong` has to work out, if it shows any."""
        return pairs.pairs_of(self.dataset, "roc_auc") and pairs.pairs_of(self.tested, "roc_auc")

    @property
    def delong(self) -> list[PairedTest]:
        return self._tests("roc_auc") if self.scored_pairs else []

    @property
    def limits_met(self) -> Iterator[str]:
        if pairs.are_too_many(self.dataset):
            yield f"At most {MOST_COMPARED} systems can be compared."
        if not self.dataset.project and (
            not self.resamples or (self.split and not self.split.resamples)
        ):
            yield (
                f"{'The parts have' if self.resamples else 'There are'} no intervals. The limit is "
                f"{MOST_WITH_INTERVALS} rows of results, with {MOST_CELLS:,} non-zero cells in "
                "their matrices."
            )
        if self.by and not self.split:
            yield (
                "The results are not split. The number of systems times the number of parts must "
                f"be at most {MOST_PART_RESULTS:,}."
            )


def build_report(dataset: Dataset, positive: str | None, by: str = "") -> Report:
    """Evaluates each system, on the whole and split `by` one of `dataset.groups`.

    With a positive class, the score columns of the other classes are passed over.
    """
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
    shown = replace(
        dataset,
        scored=tuple(each.scored for each in systems if each.scored),
        caveats=(*dataset.caveats, *caveats_of(dataset, systems)),
    )
    return Report(shown, positive, systems, resamples, by, parts, headline_of(shown), dataset)
