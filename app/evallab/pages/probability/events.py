"""Events as sets of cells, and the metric that each conditional probability is."""

from typing import NamedTuple

from evalcore import CELLS, RATES, Rate
from evallab.core.display.notation import TOTAL_CELLS

EVENTS = {
    "positive": TOTAL_CELLS["positives"],
    "negative": TOTAL_CELLS["negatives"],
    "flagged": TOTAL_CELLS["predicted_positives"],
    "unflagged": TOTAL_CELLS["predicted_negatives"],
}
GIVENS = {"all": CELLS, **EVENTS}
WORDS = {event: event for event in EVENTS} | {"unflagged": "not flagged"}


class Conditional(NamedTuple):
    """Its cells with their weights, as a rate has them."""

    numerator: dict[str, int]
    denominator: dict[str, int]

    @property
    def metric(self) -> Rate | None:
        return next((r for r in RATES.values() if (r.numerator, r.denominator) == self), None)


def conditional(event: str, given: str) -> Conditional:
    bottom = dict.fromkeys(GIVENS[given], 1)
    return Conditional({cell: 1 for cell in EVENTS[event] if cell in bottom}, bottom)
