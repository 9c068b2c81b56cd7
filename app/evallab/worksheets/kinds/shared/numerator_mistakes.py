"""A rate with the right denominator and the wrong cells on top. These are further mistakes."""

from collections.abc import Iterator

from evalcore import RATES, Ratio
from evallab.worksheets.model.answer_keys import Mistake
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.metric_text import COUNTED, capitalised, in_words
from evallab.worksheets.model.metric_values import is_of_whole_matrix
from evallab.worksheets.model.mistakes import known_mistake

# For the other rates of one cell, the wrong one on top is the mistake "complement".
_OF_ONE_CELL = {
    "precision": "the flagged items that are truly positive",
    "recall": "the positives that were found",
    "npv": "the items that were left alone and are truly negative",
}
_OF_TWO_CELLS = {
    "accuracy": "both kinds of right decision",
    "error_rate": "both kinds of error",
    "prevalence": "every positive, flagged or not",
}


def numerator_mistakes(key: str, view: View) -> Iterator[Mistake]:
    counted = _OF_ONE_CELL.get(key) or _OF_TWO_CELLS.get(key)
    if not counted or is_of_whole_matrix(key, view):
        return
    top, bottom = tuple(RATES[key].numerator), tuple(RATES[key].denominator)
    if not (whole := sum(getattr(view.counts, cell) for cell in bottom)):
        return

    def with_on_top(cell: str, mistake_key: str, fault: str) -> Iterator[Mistake]:
        text = f"{fault}. {capitalised(in_words(key))} counts {counted}."
        value = Ratio(getattr(view.counts, cell), whole)
        return known_mistake(mistake_key, value, text, view.lights((cell,), bottom))

    if key in _OF_ONE_CELL:
        (other,) = {*bottom} - {*top}
        yield from with_on_top(other, "wrong-cell", f"has the {COUNTED[other]} on top")
    else:
        for kept, lost in (top, top[::-1]):
            yield from with_on_top(kept, f"{lost}-forgotten", f"leaves out the {COUNTED[lost]}")
