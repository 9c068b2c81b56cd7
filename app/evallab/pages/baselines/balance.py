"""The guessers and one useful system, at every stop of the class-balance slider."""

from functools import cache

from evalcore import Counts
from evallab.core.display.notation import decimal
from evallab.pages.baselines.comparison import (
    ALWAYS_POSITIVE,
    Classifier,
    Comparison,
    two_class_matrix,
)
from evallab.widgets.chart.frame import axis, even_ticks, figure, line_trace, rate_axis
from evallab.widgets.core.payload import Bulk, Widget

ITEMS = 1000
# How much of each class the useful system gets right.
PERCENT_RIGHT = 80
_PERCENTS = range(1, 100)
_KEYS = ("accuracy", "balanced_accuracy", "recall")


def _comparison(percent: int) -> Comparison:
    positives = ITEMS * percent // 100
    negatives = ITEMS - positives
    tp, tn = (size * PERCENT_RIGHT // 100 for size in (positives, negatives))
    counts = Counts(tp=tp, fp=negatives - tn, fn=positives - tp, tn=tn)
    matrix = two_class_matrix(counts, ("negative", "positive"))
    useful = Classifier(f"Correct on {PERCENT_RIGHT}% of each class", "", matrix)
    return Comparison({"negative": negatives, "positive": positives}, [useful], "positive")


@cache
def _every_stop() -> Bulk:
    stops = [_comparison(percent) for percent in _PERCENTS]
    shares = [percent / 100 for percent in _PERCENTS]
    series, lines = [], []
    # Always positive is left out: half of its line would lie on the majority's.
    drawn = [(i, e) for i, e in enumerate(stops[0].classifiers) if e.name != ALWAYS_POSITIVE]
    for nth, (i, classifier) in enumerate(drawn):
        heights = [float(stop.scores["accuracy"][i]) for stop in stops]
        values = {key: [decimal(stop.scores[key][i]) for stop in stops] for key in _KEYS}
        series.append({"name": classifier.name, "heights": heights, "values": values})
        lines.append(line_trace(shares, heights, nth, classifier.name))
    across = axis("Share of the items that are positive", 0, 1, even_ticks(5, "{:.0%}"))
    return Bulk(
        {
            "shares": shares,
            "majority": [vars(stop.guessers[0].matrix.one_vs_rest("positive")) for stop in stops],
            "series": series,
            "figure": figure(lines, across, rate_axis("Accuracy"), right_margin=16),
        }
    )


def class_balance(share: float) -> Widget:
    """Opens at the stop that is nearest to `share`."""
    return Widget("pages/baselines/balance", {"share": round(share * 100) / 100}, _every_stop())
