"""Every run of a dataset, with the averages, gaps and intervals that the page shows."""

from collections.abc import Sequence

from evalcore import Interval, Ratio, wilson_interval
from evallab.api.encoding import Payload
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.reference import Run, TrainTestRuns, pooled
from evallab.core.display.notation import decimal
from evallab.pages.train_test.figures import depth_figure, spread_frame
from evallab.widgets.core.payload import Bulk, cache_per_object


def average(runs: Sequence[Run]) -> Run:
    return Run(pooled([run.train for run in runs]), pooled([run.test for run in runs]))


def baseline(key: str) -> str:
    dataset = bundled_datasets()[key]
    name, size = max(dataset.class_sizes.items(), key=lambda entry: entry[1])
    return (
        f"The baseline to beat: always answering “{name}” has accuracy "
        f"{decimal(Ratio(size, dataset.n))} on all {dataset.n:,} items of this data. By accuracy, "
        "a tree that scores less on new items is worse than no tree at all."
    )


def _score(accuracy: Ratio) -> tuple[int, int, float]:
    return accuracy.numerator, accuracy.denominator, float(decimal(accuracy))


def _scores(run: Run) -> Payload:
    gap = decimal(run.train - run.test)
    return {"train": _score(run.train), "test": _score(run.test), "gap": gap}


def _interval(score: Ratio) -> list[str]:
    interval = wilson_interval(score.numerator, score.denominator)
    assert isinstance(interval, Interval)
    return [decimal(end) for end in interval]


def setting(runs: Sequence[Run]) -> Payload:
    """The splits of one depth and test size."""
    tests = [run.test for run in runs]
    return {
        "average": _scores(average(runs)),
        "splits": [{**_scores(run), "interval": _interval(run.test)} for run in runs],
        "range": [decimal(min(tests)), decimal(max(tests))],
    }


@cache_per_object
def runs_bulk(table: TrainTestRuns) -> Bulk:
    lowest = min(float(min(run.train, run.test)) for runs in table.runs.values() for run in runs)
    floor = int(lowest * 10) / 10
    figures = {}
    for size in table.test_sizes:
        by_depth = {depth: table.runs[depth, size] for depth in table.depths}
        figures[size] = depth_figure(by_depth, [*map(average, by_depth.values())], floor)
    return Bulk(
        {
            "depths": table.depths,
            "sizes": table.test_sizes,
            "settings": {f"{d}:{size}": setting(runs) for (d, size), runs in table.runs.items()},
            "depthFigures": figures,
            "spreadFigure": spread_frame(table.test_sizes, floor),
        }
    )
