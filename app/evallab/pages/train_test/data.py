"""Every run of a dataset, with the averages, gaps and intervals that the page shows."""

from collections.abc import Sequence

from evalcore import Interval, Ratio, wilson_interval
from evallab.api.encoding import Payload
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.reference import Run, TrainTestRuns, average
from evallab.core.display.notation import decimal
from evallab.pages.train_test.figures import depth_axis, gap_figure, spread_frame
from evallab.widgets.core.payload import Bulk, cache_per_object


def baseline(key: str) -> str:
    dataset = bundled_datasets()[key]
    name, size = max(dataset.class_sizes.items(), key=lambda entry: entry[1])
    return (
        f"A simple baseline always predicts “{name}”. Its accuracy is "
        f"{decimal(Ratio(size, dataset.n))} on all {dataset.n:,} items of this data. "
        "A model should have a higher accuracy than that on new items."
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
    """The splits of one setting, such as a depth and a test size."""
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
        by_depth = {float(depth): table.runs[depth, size] for depth in table.depths}
        figures[size] = gap_figure(depth_axis(table.depths), by_depth, floor)
    return Bulk(
        {
            "depths": table.depths,
            "sizes": table.test_sizes,
            "settings": {f"{d}:{size}": setting(runs) for (d, size), runs in table.runs.items()},
            "depthFigures": figures,
            "spreadFigure": spread_frame(table.test_sizes, floor),
        }
    )
