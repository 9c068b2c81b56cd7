"""Accuracy against a tree's depth, and the frame for the spread of test scores."""

from collections.abc import Mapping, Sequence

from evallab.api.encoding import Payload
from evallab.core.data.reference import Run
from evallab.widgets.chart.frame import axis, colour, covered_with, figure, line_trace


def depth_figure(
    splits: Mapping[int, Sequence[Run]], averages: Sequence[Run], floor: float
) -> Payload:
    """The two averages at each depth, over a dot for each split's test score."""
    depths = list(splits)
    dots = {
        "mode": "markers",
        "x": [depth for depth, runs in splits.items() for _ in runs],
        "y": [round(float(run.test), 4) for runs in splits.values() for run in runs],
        "marker": {"color": colour("series-1"), "size": 4, "opacity": 0.3},
    }
    train = line_trace(
        depths, [float(run.train) for run in averages], 0, "Training items", width=2.5
    )
    test = line_trace(depths, [float(run.test) for run in averages], 1, "Test items", width=2.5)
    traces = [
        covered_with("test_accuracy", dots),
        covered_with("train_accuracy", train),
        covered_with("test_accuracy", test),
    ]
    x = axis("Depth of the tree", depths[0], depths[-1], tickvals=depths)
    return figure(traces, x, axis("Accuracy", floor, 1, dtick=0.1))


def spread_frame(sizes: Sequence[int], floor: float) -> Payload:
    """A row for each test size, the first on top. The dots are an overlay, so that they move."""
    rows = {"tickvals": list(range(len(sizes))), "ticktext": [*map(str, sizes)]}
    y = axis("Test items, m", len(sizes) - 0.6, -0.5, **rows)
    return figure([], axis("Accuracy on the test items", floor, 1, dtick=0.1), y)


def choosing_frame(depths: Sequence[int], floor: float) -> Payload:
    """One split's curves are an overlay, so that they follow the slider."""
    x = axis("Depth of the tree", depths[0], depths[-1], tickvals=depths)
    return figure([], x, axis("Accuracy", floor, 1, dtick=0.1))
