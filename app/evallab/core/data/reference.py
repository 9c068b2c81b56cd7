"""Bundled results that are counts rather than items: tests, a rule, and train-test runs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from evalcore import CELLS, Counts, Ratio
from evallab.core.data.bundled import read_catalogue, read_table


@dataclass(frozen=True)
class CountedSystem:
    """A system of which only the confusion matrix is known."""

    name: str
    counts: Counts
    story: str
    credit: str


@dataclass(frozen=True)
class Run:
    """One model's accuracy, as correct over total, on its training items and on held-out items."""

    train: Ratio
    test: Ratio


@dataclass(frozen=True)
class ValidatedRun:
    """One tree's accuracy on the three parts of a split, and on the items that are in none."""

    train: Ratio
    validation: Ratio
    test: Ratio
    unused: Ratio


@dataclass(frozen=True, eq=False)
class TrainTestRuns:
    """Decision trees of growing depth, each trained afresh on several random splits of a dataset.

    A split trains on the same items whatever the test size, so only the test score depends on it.
    """

    key: str
    title: str
    story: str
    credit: str
    # One run for each split, always in the same order, by (depth, test size).
    runs: Mapping[tuple[int, int], tuple[Run, ...]]

    @property
    def depths(self) -> tuple[int, ...]:
        return tuple(sorted({depth for depth, _ in self.runs}))

    @property
    def test_sizes(self) -> tuple[int, ...]:
        return tuple(sorted({size for _, size in self.runs}))


@dataclass(frozen=True)
class SpamRuns:
    """Naive Bayes, trained on more and more messages of several random splits."""

    title: str
    story: str
    credit: str
    # One run for each split, by the number of training messages.
    runs: Mapping[int, tuple[Run, ...]]


@cache
def antibody_tests() -> tuple[CountedSystem, ...]:
    """Separate evaluations of real tests. They share samples, so never add their counts up."""
    return _counted_systems("antibody-tests")


@cache
def noun_rule() -> CountedSystem:
    (rule,) = _counted_systems("noun-rule")
    return rule


@cache
def train_test_runs() -> Mapping[str, TrainTestRuns]:
    """The runs on each dataset, by its key; the first shows overfitting most clearly."""
    runs: dict[str, dict[tuple[int, int], tuple[Run, ...]]] = defaultdict(dict)
    for row in _rows("train-test"):
        by_setting, setting = runs[row["data"]], (int(row["depth"]), int(row["test_size"]))
        by_setting[setting] = (*by_setting.get(setting, ()), _run(row))
    entries = read_catalogue("reference")["train-test"]
    return MappingProxyType(
        {key: TrainTestRuns(key=key, runs=runs[key], **entry) for key, entry in entries.items()}
    )


@cache
def spam_runs() -> SpamRuns:
    runs: dict[int, tuple[Run, ...]] = defaultdict(tuple)
    for row in _rows("training-size"):
        runs[int(row["train_size"])] += (_run(row),)
    return SpamRuns(runs=dict(runs), **read_catalogue("reference")["training-size"])


@cache
def validated_runs(key: str) -> Mapping[tuple[int, int], Mapping[int, ValidatedRun]]:
    """The trees of `train_test_runs`, by (size of the validation and test parts, split), by depth.

    Splits count from 0.
    """
    tested = train_test_runs()[key].runs
    runs: dict[tuple[int, int], dict[int, ValidatedRun]] = defaultdict(dict)
    for row in _numbers("validation", key):
        size, split, depth = row["size"], row["split"], row["depth"]
        run = tested[depth, size][split]
        runs[size, split][depth] = ValidatedRun(
            train=run.train,
            validation=Ratio(row["validation_right"], size),
            test=run.test,
            unused=Ratio(row["unused_right"], row["unused_size"]),
        )
    return MappingProxyType(dict(runs))


@cache
def fold_scores(key: str) -> Mapping[tuple[int, int], tuple[Ratio, ...]]:
    """By (number of folds, depth), the accuracy on each fold of a tree trained on the others."""
    scores: dict[tuple[int, int], tuple[Ratio, ...]] = defaultdict(tuple)
    for row in _numbers("cross-validation", key):
        scores[row["k"], row["depth"]] += (Ratio(row["right"], row["size"]),)
    return MappingProxyType(dict(scores))


def _run(row: Mapping[str, str]) -> Run:
    return Run(*(Ratio(int(row[f"{p}_right"]), int(row[f"{p}_size"])) for p in ("train", "test")))


def _numbers(table: str, key: str) -> Iterator[dict[str, int]]:
    own = (row for row in _rows(table) if row.pop("data") == key)
    return ({name: int(cell) for name, cell in row.items()} for row in own)


def _counted_systems(table: str) -> tuple[CountedSystem, ...]:
    entry = read_catalogue("reference")[table]
    return tuple(
        CountedSystem(row["name"], Counts(**{cell: int(row[cell]) for cell in CELLS}), **entry)
        for row in _rows(table)
    )


def _rows(table: str) -> Iterator[dict[str, str]]:
    columns = read_table(table)
    return (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))


def pooled(scores: Sequence[Ratio]) -> Ratio:
    """The mean of splits or folds that are all of one size."""
    return Ratio(sum(s.numerator for s in scores), sum(s.denominator for s in scores))


def average(runs: Sequence[Run]) -> Run:
    return Run(pooled([run.train for run in runs]), pooled([run.test for run in runs]))
