"""Fβ at every stop of the slider, beside the arithmetic mean of precision and recall."""

from functools import cache

import numpy as np

from evalcore import Counts, Ratio, Undefined, Value, f_beta_rate
from evallab.api.encoding import Payload
from evallab.widgets.chart.frame import figure, line_trace, log_axis, rate_axis
from evallab.widgets.core.payload import Bulk
from evallab.widgets.worked.values import rate_definition

# With β to three places, weighted sums of such counts are still exact in the browser.
MOST_ITEMS = 10**6
_BELOW_ONE = (0.1, 0.12, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
BETAS = (*_BELOW_ONE, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4, 5, 6, 8, 10)
EXAMPLES = {
    "Classifier A": Counts(tp=7, fp=3, fn=13, tn=77),
    "Classifier B": Counts(tp=18, fp=12, fn=2, tn=68),
    "All positive": Counts(tp=20, fp=80, fn=0, tn=0),
    "Only one positive": Counts(tp=1, fp=0, fn=19, tn=80),
}


def arithmetic_mean(counts: Counts) -> Value:
    precision, recall = counts.precision, counts.recall
    if isinstance(precision, Undefined):
        return precision
    if isinstance(recall, Undefined):
        return recall
    return Ratio(*((precision.fraction + recall.fraction) / 2).as_integer_ratio())


def beta_stop(beta: float) -> Payload:
    return {"beta": beta, "rate": rate_definition(f_beta_rate(beta))}


def _figure() -> Payload:
    """Fβ against β, over three level lines. The browser gives them their heights."""
    x = np.log10(BETAS)
    traces = [
        line_trace(x[[0, -1]], [], 1, "Arithmetic mean", covers="arithmetic_mean"),
        line_trace(x[[0, -1]], [], 2, "Precision", covers="precision"),
        line_trace(x[[0, -1]], [], 3, "Recall", covers="recall"),
        # Its ends are precision and recall.
        line_trace(x, [], 0, "Fβ", width=2.5, covers="f_beta precision recall"),
    ]
    ticks = {beta: f"{beta:g}" for beta in (0.1, 0.2, 0.5, 1, 2, 5, 10)}
    return figure(traces, log_axis("β (logarithmic scale)", ticks), rate_axis("Value"))


@cache
def beta_bulk() -> Bulk:
    examples = {name: vars(counts) for name, counts in EXAMPLES.items()}
    stops = [*map(beta_stop, BETAS)]
    return Bulk({"stops": stops, "examples": examples, "most": MOST_ITEMS, "figure": _figure()})
