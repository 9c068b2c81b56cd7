"""The real tests, and the populations that they are used on. population.js follows the sliders."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from evalcore import Counts, wilson_interval
from evallab.api.encoding import Payload
from evallab.core.data.reference import CountedSystem, antibody_tests
from evallab.pages.base_rates.figures import precision_frame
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


@cache
def tests_bulk() -> Bulk:
    tests = {
        letter: {
            "recall": _measured(test.counts.tp, test.counts.positives),
            "specificity": _measured(test.counts.tn, test.counts.negatives),
        }
        for letter, test in tests_by_letter().items()
    }
    return Bulk({"tests": tests, "stops": STOPS, "figure": precision_frame(STOPS)})
