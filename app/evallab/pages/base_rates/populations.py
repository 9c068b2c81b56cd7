"""The real tests, and the populations that they are used on. population.js follows the sliders."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

import numpy as np

from evalcore import Counts, wilson_interval
from evallab.api.encoding import Payload
from evallab.core.data.reference import CountedSystem, antibody_tests
from evallab.widgets.chart.frame import figure, line_trace, log_axis, rate_axis
from evallab.widgets.core.payload import Bulk

_THOUSANDTHS = (*range(1, 20), *range(20, 100, 5), *range(100, 300, 10), *range(300, 1000, 50), 999)
STOPS = tuple(each / 1000 for each in _THOUSANDTHS)


@cache
def tests_by_letter() -> Mapping[str, CountedSystem]:
    return {test.name.removeprefix("Test "): test for test in antibody_tests()}


def population(recall: Fraction, specificity: Fraction, prevalence: Fraction) -> Counts:
    """A population so large that every cell is whole, which makes its rates exact."""
    size = recall.denominator * specificity.denominator * prevalence.denominator
    positives, negatives = int(size * prevalence), int(size * (1 - prevalence))
    tp, tn = int(positives * recall), int(negatives * specificity)
    return Counts(tp=tp, fp=negatives - tn, fn=positives - tp, tn=tn)


def _measured(right: int, samples: int) -> Payload:
    return {"fraction": (right, samples), "interval": wilson_interval(right, samples)}


def _figure() -> Payload:
    """The browser gives the heights: of the two curves around precision, and of precision."""
    x = np.log10(STOPS)
    bound = line_trace(x, [], 1, width=1.25)
    ticks = {share: f"{share * 100:g}%" for share in (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1)}
    traces = [bound, bound, line_trace(x, [], 0, "Precision", width=2.5)]
    across = log_axis("Prevalence (logarithmic scale)", ticks)
    return figure(traces, across, rate_axis("Precision"), right_margin=14)


@cache
def tests_bulk() -> Bulk:
    tests = {
        letter: {
            "recall": _measured(test.counts.tp, test.counts.positives),
            "specificity": _measured(test.counts.tn, test.counts.negatives),
        }
        for letter, test in tests_by_letter().items()
    }
    return Bulk({"tests": tests, "stops": STOPS, "figure": _figure()})
