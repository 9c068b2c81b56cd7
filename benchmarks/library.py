"""evalcore on large inputs, in CPU seconds. Where scikit-learn does the same job, against it.

Run `python -m benchmarks.library [CASE…] [--scale 0.1]`. The scale multiplies each case's size.
"""

import time
import timeit
from collections.abc import Callable
from typing import Any, NamedTuple

import click
import numpy as np
from sklearn import metrics

from evalcore import Bootstrap, ConfusionMatrix, Pairing, Sweep, metric_intervals

RUNS = 3


class Case(NamedTuple):
    title: str
    work: Callable[[], object]
    alternative: Callable[[], object] | None = None


def _labels(items: int, classes: int, systems: int) -> list[Any]:
    """The true classes, then systems that are correct on about 70% of the items."""
    random = np.random.default_rng(0)
    gold = random.integers(classes, size=items)
    guesses = random.integers(classes, size=(systems, items))
    return [gold, *np.where(random.random(guesses.shape) < 0.7, gold, guesses)]


def intervals(scale: float) -> Case:
    items = round(20_000 * scale)
    matrix = ConfusionMatrix.from_labels(*_labels(items, 50, 1))
    return Case(
        f"Every interval, 50 classes, {items:,} items",
        lambda: metric_intervals(matrix, widened=True),
    )


def paired(scale: float) -> Case:
    items = round(20_000 * scale)
    pairing = Pairing.from_labels(*_labels(items, 50, 2))
    return Case(
        f"A paired bootstrap of macro F1, 50 classes, {items:,} items",
        lambda: Bootstrap(pairing).interval("macro_f1"),
    )


def to_dict(scale: float) -> Case:
    classes = round(1_000 * scale)
    gold, predicted = _labels(100 * classes, classes, 1)

    def with_scikit_learn() -> object:
        averages = [
            metrics.precision_recall_fscore_support(gold, predicted, average=way)
            for way in ("macro", "micro", "weighted")
        ]
        others = (metrics.accuracy_score, metrics.matthews_corrcoef, metrics.cohen_kappa_score)
        return averages, [each(gold, predicted) for each in others]

    return Case(
        f"ConfusionMatrix.from_labels and to_dict, {classes:,} classes, {len(gold):,} items",
        lambda: ConfusionMatrix.from_labels(gold, predicted).to_dict(),
        with_scikit_learn,
    )


def to_records(scale: float) -> Case:
    items, random = round(500_000 * scale), np.random.default_rng(0)
    sweep = Sweep.from_scores(random.random(items) < 0.3, random.random(items))
    return Case(f"Sweep.to_records, {items:,} scores", sweep.to_records)


CASES = {case.__name__: case for case in (intervals, paired, to_dict, to_records)}


def _seconds(work: Callable[[], object]) -> float:
    timer = timeit.Timer(work, "import gc; gc.enable()", time.process_time)
    return min(timer.repeat(RUNS, number=1))


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(CASES)))
@click.option("--scale", default=1.0)
def main(names: tuple[str, ...], scale: float) -> None:
    for name in names or CASES:
        title, work, alternative = CASES[name](scale)
        ours = _seconds(work)
        against = f", {ours / _seconds(alternative):.2f} of scikit-learn's" if alternative else ""
        print(f"{title}: {ours:.3f} s{against}", flush=True)


if __name__ == "__main__":
    main()
