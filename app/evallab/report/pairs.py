"""Paired tests between the systems that answer the same question. Every page takes these."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from evalcore import Sweep, Undefined, gaps, holm, mcnemar
from evalcore.inputs import Floats
from evalcore.intervals import auc_gap, halves_ranked_rightly
from evallab.core.cache import RESULTS
from evallab.core.data.dataset import Dataset, LabellingSystem, Repeats, ScoredSystem
from evallab.core.data.other_pages import origin_of
from evallab.core.display.significance import Method, PairedTest

# The number of pairs grows with the square of this.
MOST_COMPARED = 20
# A test set with more of the items than this is a whole run, and no fold.
_LARGEST_FOLD = 0.9

System = ScoredSystem | LabellingSystem
Pair = tuple[System, System]


def _says_the_same(dataset: Dataset, system: System, labels: LabellingSystem) -> bool:
    if isinstance(system, LabellingSystem):
        is_of_scores = system.is_derived and not labels.is_derived
        return is_of_scores and np.array_equal(system.predicted, labels.predicted)
    # A model may put a score that equals the threshold on either side.
    is_clear = system.scores != system.threshold
    differs = dataset.is_right(system) != dataset.is_right(labels)
    return bool(is_clear.mean() > 0.5 and not differs[is_clear].any())


@RESULTS.each
def repeating_labels(dataset: Dataset) -> set[str]:
    """The systems made of scores whose predictions another system has as labels.

    The two are one model. A second test of it would only make Holm's adjustment stricter.
    """
    scored = dataset.scored if len(dataset.real_classes) == 2 else ()
    systems: list[System] = [*scored, *dataset.labelling]
    given = dataset.labelling[:MOST_COMPARED]
    return {s.name for s in systems if any(_says_the_same(dataset, s, each) for each in given)}


def _systems(dataset: Dataset, metric: str) -> dict[System, str | None]:
    """Each with the class that it sets against the rest, or None if it is over all classes."""
    if dataset.project:
        # Its rows are not independent items.
        return {}
    if metric == "roc_auc":
        return {each: each.positive for each in dataset.scored}
    two = len(dataset.real_classes) == 2
    asked: dict[System, str | None] = {s: None if two else s.positive for s in dataset.scored}
    asked |= dict.fromkeys(dataset.labelling)
    repeating = repeating_labels(dataset)
    return {each: label for each, label in asked.items() if each.name not in repeating}


def are_too_many(dataset: Dataset) -> bool:
    return max(Counter(_systems(dataset, "accuracy").values()).values(), default=0) > MOST_COMPARED


def pairs_of(dataset: Dataset, metric: str) -> list[Pair]:
    asked = _systems(dataset, metric)
    peers = Counter(asked.values())
    few = [each for each in asked if peers[asked[each]] <= MOST_COMPARED]
    return [(a, b) for a, b in combinations(few, 2) if asked[a] == asked[b]]


def _rows_an_item(dataset: Dataset) -> float:
    """How many times too small a variance over the rows is, if an item's rows are all alike."""
    if not (repeats := dataset.repeats):
        return 1
    if repeats.item is None:
        return max(repeats.count, dataset.n / repeats.items)
    return float(np.sum(np.bincount(repeats.item) ** 2)) / dataset.n


def _test_sets(repeats: Repeats) -> list[NDArray[np.intp]]:
    order = np.argsort(repeats.test_set, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(repeats.test_set[order])) + 1)


def _over_repeats(
    test: PairedTest, repeats: Repeats, in_sets: Floats, variance: float
) -> PairedTest:
    """`test` and `variance` are those of one repeat. More repeats never make its p smaller."""
    share = len(repeats.test_set) / len(in_sets) / repeats.items
    method = Method.RUNS if share > _LARGEST_FOLD else Method.FOLDS
    p: float | Undefined
    if len(in_sets) < 2:
        p = Undefined("items have several rows, but all are in one test set")
    elif np.isnan(in_sets).any():
        p = Undefined("items have several rows, and some test set has only one class")
    elif in_sets.mean() * test.difference <= 0:
        p = 1.0
    elif method is Method.RUNS:
        p = max(float(test.p_value), gaps.runs_test(in_sets, variance))
    else:
        p = max(float(test.p_value), gaps.corrected_t_test(in_sets, share / (1 - share)))
    return PairedTest(test.a, test.b, test.difference, p, method)


def _of_accuracy(dataset: Dataset, pairs: Iterable[Pair]) -> Iterator[PairedTest]:
    is_right, copies = lru_cache(MOST_COMPARED)(dataset.is_right), _rows_an_item(dataset)
    test_sets = _test_sets(dataset.repeats) if dataset.repeats else []
    for a, b in pairs:
        lead = is_right(a).astype(np.int8) - is_right(b)
        only_a, only_b = (int(np.count_nonzero(lead == side)) for side in (1, -1))
        gap = (only_a - only_b) / dataset.n
        p = mcnemar(round(only_a / copies), round(only_b / copies))
        test = PairedTest(a.name, b.name, gap, p, Method.MCNEMAR, (only_a, only_b))
        if dataset.repeats:
            in_sets = np.array([lead[rows].mean() for rows in test_sets])
            test = _over_repeats(test, dataset.repeats, in_sets, lead.var() * copies / dataset.n)
        yield test


def _of_auc(dataset: Dataset, pairs: Iterable[Pair]) -> Iterator[PairedTest]:
    copies = _rows_an_item(dataset)
    test_sets = _test_sets(dataset.repeats) if dataset.repeats else []

    @lru_cache(MOST_COMPARED)
    def ranked(system: ScoredSystem) -> tuple[NDArray[np.int32], float, Floats]:
        """Each item's pairs in the right order, the AUC, and the AUC in each test set."""
        halves = halves_ranked_rightly(system.is_positive, system.ranking).astype(np.int32)
        parts = (
            Sweep.from_scores(system.is_positive[r], system.ranking[r], True) for r in test_sets
        )
        in_sets = np.array([float(each.roc_auc) for each in parts])
        return halves, float(system.sweep.roc_auc), in_sets

    for a, b in pairs:
        assert isinstance(a, ScoredSystem)
        (halves_a, auc_a, in_sets_a), (halves_b, auc_b, in_sets_b) = ranked(a), ranked(b)
        positives = int(np.count_nonzero(a.is_positive))
        if isinstance(found := auc_gap(halves_a - halves_b, positives), Undefined):
            yield PairedTest(a.name, b.name, auc_a - auc_b, found, Method.DELONG)
            continue
        gap, variance, method = found[0], found[1] * copies, Method.DELONG
        smaller = min(positives, dataset.n - positives) / copies
        misranked = smaller * min(auc_a, auc_b, 1 - auc_a, 1 - auc_b)
        if misranked < gaps.ENOUGH_MISRANKED or not variance:
            variance, method = gaps.widened_variance(gap, variance, smaller), Method.WIDENED_DELONG
        test = PairedTest(a.name, b.name, gap, gaps.normal_p(gap, variance), method)
        if dataset.repeats:
            test = _over_repeats(test, dataset.repeats, in_sets_a - in_sets_b, variance)
        yield test


_TESTS = {"accuracy": _of_accuracy, "roc_auc": _of_auc}


@RESULTS.each
def paired_tests(dataset: Dataset, metric: str) -> list[PairedTest]:
    """Of "accuracy" or "roc_auc", for each of `pairs_of`, adjusted together by Holm's method."""
    tests = list(_TESTS[metric](dataset, pairs_of(dataset, metric)))
    if len(tests) < 2:
        return tests
    adjusted = holm(test.p_value for test in tests)
    made = sum(not isinstance(p, Undefined) for p in adjusted)
    return [replace(test, adjusted=p, among=made) for test, p in zip(tests, adjusted, strict=True)]


@RESULTS.each
def paired_test(dataset: Dataset, metric: str, a: System, b: System) -> PairedTest:
    """The one of `paired_tests` that is about these two, who may be in either order in it.

    Among too many systems for those, it is adjusted as if its p were the smallest of them.
    """
    dataset = origin_of(dataset)
    for test in paired_tests(dataset, metric):
        if {test.a, test.b} == {a.name, b.name}:
            return test
    (test,) = _TESTS[metric](dataset, [(a, b)])
    peers = Counter(_systems(dataset, metric).values())
    p, among = test.p_value, max(1, sum(math.comb(n, 2) for n in peers.values()))
    return replace(test, adjusted=p if isinstance(p, Undefined) else min(1, p * among), among=among)
