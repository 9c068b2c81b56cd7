"""Simulated results of two systems that are equally good, so that any winner is false."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from sklearn.naive_bayes import GaussianNB
from sklearn.tree import DecisionTreeClassifier

from evalcore import AucComparison, Interval, auc_interval, compare_aucs
from evalcore.intervals import widened_auc_interval
from evallab.core.data.dataset import Dataset, Repeats, ScoredSystem
from evallab.report.pairs import paired_tests

Array = NDArray[Any]


def scored(gold: Array, scores: Array, repeats: Repeats | None = None) -> Dataset:
    """`scores` has a row for each system, and its threshold is 0.5."""
    systems = (ScoredSystem("abcd"[at], "1", gold == 1, each) for at, each in enumerate(scores))
    codes = gold.astype(np.int8)
    return Dataset("yours", "", "", "", ("0", "1"), codes, tuple(systems), repeats=repeats)


class Ranking(NamedTuple):
    positives: int
    negatives: int
    auc: float
    # The standard deviation of each system's scores for positives. For negatives it is 1.
    spreads: tuple[float, float] = (1, 1)
    correlation: float = 0


RANKINGS = {
    "3 / 200, 0.80": Ranking(3, 200, 0.8),
    "5 / 200, 0.80": Ranking(5, 200, 0.8),
    "10 / 200, 0.95": Ranking(10, 200, 0.95),
    "50 / 1,000, 0.99": Ranking(50, 1000, 0.99),
    "200 / 200, 0.80": Ranking(200, 200, 0.8, correlation=0.5),
    "5 / 200, 0.60, unequal variances": Ranking(5, 200, 0.6, (3, 0.3), 0.5),
    "10 / 200, 0.95, unequal variances": Ranking(10, 200, 0.95, (3, 0.3), 0.8),
    "50 / 500, 0.99, unequal variances": Ranking(50, 500, 0.99, (3, 1), 0.9),
    "80 / 800, 0.80, unequal variances": Ranking(80, 800, 0.8, (3, 0.3), 0.5),
    "300 / 3,000, 0.95, unequal variances": Ranking(300, 3000, 0.95, (3, 0.3), 0.8),
}


def of_rankings(case: Ranking, runs: int) -> dict[str, float]:
    """How often there is a winner, and how often the first system's interval holds its AUC."""
    generator, found = np.random.default_rng(0), Counter[str]()
    gold = np.repeat([1, 0], [case.positives, case.negatives])
    spreads = np.array(case.spreads)[:, None]
    means = NormalDist().inv_cdf(case.auc) * np.hypot(1, spreads)
    covariance = [[1, case.correlation], [case.correlation, 1]]
    for _ in range(runs):
        noise = generator.multivariate_normal([0, 0], covariance, len(gold)).T
        scores = np.where(gold, means + spreads * noise, noise)
        dataset, plain = scored(gold, scores), compare_aucs(gold, scores[0], scores[1])
        found["wins"] += bool(paired_tests(dataset, "roc_auc")[0].winner)
        found["delong_wins"] += isinstance(plain, AucComparison) and plain.p_value < 0.05
        for key, method in (("holds", widened_auc_interval), ("delong_holds", auc_interval)):
            interval = method(dataset.scored[0].sweep)
            found[key] += (
                isinstance(interval, Interval) and interval.low <= case.auc <= interval.high
            )
    return {key: count / runs for key, count in found.items()}


def _folds(generator: Generator, gold: Array, folds: int) -> Array:
    """Each item's fold, with the classes shared out evenly."""
    return np.argsort(np.lexsort((generator.random(len(gold)), gold))) % folds


def stacked(gold: Array, scores: list[Array], folds: list[Array]) -> Dataset:
    """From each repeat's scores and folds."""
    test_set = np.concatenate([at * (each.max() + 1) + each for at, each in enumerate(folds)])
    repeats = Repeats(len(gold), len(folds), np.tile(np.arange(len(gold)), len(folds)), test_set)
    return scored(np.tile(gold, len(folds)), np.hstack(scores), repeats)


def made_up(
    generator: Generator,
    folds: int = 5,
    repeats: int = 10,
    noise: float = 0,
    luck_of_runs: float = 0,
    reshuffled: bool = True,
    lead: float = 0,
) -> Dataset:
    """An item keeps its score in each repeat, but for `noise`. Some runs may be better overall."""
    gold = np.arange(200) % 2
    own = generator.normal(size=(2, 200))
    skills = 0.6 + generator.normal(0, luck_of_runs, (repeats, 2, 1)) + [[lead], [0]]
    scores = [0.5 + s * (2 * gold - 1) + generator.normal(own, noise) for s in skills]
    parts = [_folds(generator, gold, folds) for _ in range(repeats)]
    return stacked(gold, scores, parts if reshuffled else parts[:1] * repeats)


def trained(generator: Generator, model: Callable[[], Any], folds_known: bool = True) -> Dataset:
    """5 folds, 10 repeats. Each system has five features of its own, all equally useful."""
    gold = np.arange(200) % 2
    features = generator.normal(0.5 * gold[:, None], 1, (2, 200, 5))
    parts = [_folds(generator, gold, 5) for _ in range(10)]
    scores = [np.empty((2, 200)) for _ in parts]
    for part, into in zip(parts, scores, strict=True):
        for test in (part == fold for fold in range(5)):
            for system, x in enumerate(features):
                into[system, test] = model().fit(x[~test], gold[~test]).predict_proba(x[test])[:, 1]
    return stacked(gold, scores, [each * folds_known for each in parts])


_TREE = partial(DecisionTreeClassifier, random_state=0)
REPEATS: dict[str, Callable[[Generator], Dataset]] = {
    "5 × 10, the same in each repeat": made_up,
    "5 × 10, nearly the same": partial(made_up, noise=0.3),
    "5 × 10, the same folds too": partial(made_up, reshuffled=False),
    "2 seeds on one test set": partial(made_up, folds=1, repeats=2, noise=0.2, luck_of_runs=0.3),
    "5 seeds on one test set": partial(made_up, folds=1, repeats=5, noise=0.2, luck_of_runs=0.2),
    "5 × 10, trained naive Bayes": partial(trained, model=GaussianNB),
    "5 × 10, trained trees": partial(trained, model=_TREE),
    "5 × 10, trained trees, no column of folds": partial(trained, model=_TREE, folds_known=False),
}


def of_repeats(draw: Callable[[Generator], Dataset], runs: int) -> dict[tuple[str, str], float]:
    """How often there is a winner as shown, and if the rows were taken as independent items."""
    generator, found = np.random.default_rng(0), Counter[tuple[str, str]]()
    for _ in range(runs):
        dataset = draw(generator)
        for way, each in (("shown", dataset), ("pooled", replace(dataset, repeats=None))):
            for metric in ("accuracy", "roc_auc"):
                found[way, metric] += bool(paired_tests(each, metric)[0].winner)
    return {key: count / runs for key, count in found.items()}
