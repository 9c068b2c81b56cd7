"""Accuracy against a tree's depth, and the frame for the spread of test scores."""

from collections.abc import Mapping, Sequence

from evallab.api.encoding import Payload
from evallab.core.data.reference import Run
from evallab.widgets.chart.frame import axis, even_ticks, figure, line_trace


def depth_frame(depths: Sequence[int], floor: float, traces: Sequence[Payload] = ()) -> Payload:
    x = axis("Depth of the tree", depths[0], depths[-1], {depth: str(depth) for depth in depths})
    return figure(traces, x, axis("Accuracy", floor, 1, even_ticks(10)))


def depth_figure(
    splits: Mapping[int, Sequence[Run]], averages: Sequence[Run], floor: float
) -> Payload:
    """The two averages at each depth, over a dot for each split's test score."""
    depths = list(splits)
    across = [depth for depth, runs in splits.items() for _ in runs]
    scores = [float(run.test) for runs in splits.values() for run in runs]
    train, test = [float(run.train) for run in averages], [float(run.test) for run in averages]
    traces = [
        line_trace(across, scores, 1, dots=True, covers="test_accuracy"),
        line_trace(depths, train, 0, "Training items", width=2.5, covers="train_accuracy"),
        line_trace(depths, test, 1, "Test items", width=2.5, covers="test_accuracy"),
    ]
    return depth_frame(depths, floor, traces)


def spread_frame(sizes: Sequence[int], floor: float) -> Payload:
    """A row for each test size, the first on top. The dots are an overlay, so that they move."""
    rows = {float(row): str(size) for row, size in enumerate(sizes)}
    y = axis("Test items, m", len(sizes) - 0.6, -0.5, rows)
    return figure([], axis("Accuracy on the test items", floor, 1, even_ticks(10)), y)
