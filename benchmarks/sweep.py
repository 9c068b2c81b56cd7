"""Both curves and both areas of a million scores, against scikit-learn's four calls."""

import time
import timeit
from collections.abc import Callable
from typing import Any

import numpy as np
from sklearn import metrics

from evalcore import Sweep

SIZE = 1_000_000
RUNS = 7


def with_evalcore(gold: Any, scores: Any) -> tuple[Any, ...]:
    sweep = Sweep.from_scores(gold, scores)
    roc, pr = sweep.roc_curve, sweep.pr_curve
    return roc.x, roc.y, pr.x, pr.y, float(sweep.roc_auc), float(sweep.average_precision)


def with_scikit_learn(gold: Any, scores: Any) -> tuple[Any, ...]:
    fpr, tpr, _ = metrics.roc_curve(gold, scores, drop_intermediate=False)
    precision, recall, _ = metrics.precision_recall_curve(gold, scores)
    areas = metrics.roc_auc_score(gold, scores), metrics.average_precision_score(gold, scores)
    # It lists the points backwards, and adds one where nothing is flagged.
    return fpr, tpr, recall[-2::-1], precision[-2::-1], *areas


def _seconds(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, timer=time.process_time, number=1, repeat=RUNS))


def main() -> None:
    random = np.random.default_rng(0)
    gold = (random.random(SIZE) < 0.3).astype(int)
    scores = random.normal(size=SIZE) + gold
    pairs = zip(with_evalcore(gold, scores), with_scikit_learn(gold, scores), strict=True)
    for ours, theirs in pairs:
        np.testing.assert_allclose(ours, theirs, rtol=1e-12)
    fast = _seconds(lambda: with_evalcore(gold, scores))
    slow = _seconds(lambda: with_scikit_learn(gold, scores))
    print(f"evalcore {fast * 1000:.0f} ms, scikit-learn {slow * 1000:.0f} ms, equal values")
    print(f"{slow / fast:.1f}× faster")


if __name__ == "__main__":
    main()
