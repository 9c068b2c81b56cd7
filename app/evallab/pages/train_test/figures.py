"""Training and test accuracy as curves, and the frame for the spread of test scores."""

from collections.abc import Mapping, Sequence

from evallab.api.encoding import Payload
from evallab.core.data.reference import Run, average
from evallab.widgets.chart.frame import axis, even_ticks, figure, line_trace


def depth_axis(depths: Sequence[int]) -> Payload:
    return axis("Depth of the tree", depths[0], depths[-1], {depth: str(depth) for depth in depths})


def accuracy_frame(x: Payload, floor: float, traces: Sequence[Payload] = ()) -> Payload:
    ticks = even_ticks(10 if floor < 0.75 else 20)
    return figure(traces, x, axis("Accuracy", floor, 1, ticks), right_margin=14)


def gap_figure(x: Payload, splits: Mapping[float, Sequence[Run]], floor: float) -> Payload:
    """The two averages at each place on `x`, over a dot for each split's test accuracy."""
    places = list(splits)
    across = [place for place, runs in splits.items() for _ in runs]
    scores = [float(run.test) for runs in splits.values() for run in runs]
    averages = [average(runs) for runs in splits.values()]
    train, test = [float(run.train) for run in averages], [float(run.test) for run in averages]
    traces = [
        line_trace(across, scores, 1, dots=True, covers="test_accuracy"),
        line_trace(places, train, 0, "Training items", width=2.5, covers="train_accuracy"),
        line_trace(places, test, 1, "Test items", width=2.5, covers="test_accuracy"),
    ]
    return accuracy_frame(x, floor, traces)


def spread_frame(sizes: Sequence[int], floor: float) -> Payload:
    """A row for each test size, the first on top. The dots are an overlay, so that they move."""
    rows = {float(row): str(size) for row, size in enumerate(sizes)}
    y = axis("Test items, m", len(sizes) - 0.6, -0.5, rows)
    return figure([], axis("Accuracy on the test items", floor, 1, even_ticks(10)), y)
