"""A rate with the wrong cells on one side of the line, or upside down: further mistakes."""

from collections.abc import Iterator
from dataclasses import replace

from evalcore import CELLS, RATES, Ratio, Value
from evallab.worksheets.model.answer_keys import Mistake
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.metric_text import COUNTED, capitalised, exact, in_words, listing
from evallab.worksheets.model.metric_values import is_of_whole_matrix, measure
from evallab.worksheets.model.mistakes import known_mistake

_ON_TOP = {
    "precision": "the positive predictions that are correct",
    "recall": "the positives that were found",
    "npv": "the negative predictions that are correct",
    "fpr": "the negatives that were predicted positive",
    "specificity": "the negatives that were predicted negative",
    "fnr": "the positives that were missed",
    "accuracy": "both kinds of correct prediction",
    "error_rate": "both kinds of error",
    "prevalence": "all positives, both found and missed",
}
# For these, `metric_mistakes` names the other cell of the denominator on top as the complement.
_WITH_COMPLEMENT = ("fpr", "specificity", "fnr")


def upside_down(share: Value | int) -> Iterator[Mistake]:
    if isinstance(share, Ratio) and share.numerator:
        text = "is upside down. The part goes above the line, and the total goes below it."
        turned = Ratio(share.denominator, share.numerator)
        for mistake in known_mistake("upside-down", turned, text):
            # 14 is more likely a percentage than 100/7.
            yield replace(mistake, needs_counts=turned >= 10)


def _wrong_tops(key: str, view: View) -> Iterator[Mistake]:
    top, bottom = tuple(RATES[key].numerator), tuple(RATES[key].denominator)
    whole = sum(getattr(view.counts, cell) for cell in bottom)

    def with_on_top(cell: str, mistake_key: str, fault: str) -> Iterator[Mistake]:
        text = f"{fault}. {capitalised(in_words(key))} counts {_ON_TOP[key]}."
        value = Ratio(getattr(view.counts, cell), whole)
        return known_mistake(mistake_key, value, text, view.lights((cell,), bottom))

    if len(top) > 1:
        for kept, lost in (top, top[::-1]):
            yield from with_on_top(kept, f"{lost}-forgotten", f"leaves out the {COUNTED[lost]}")
        return
    for cell in CELLS if view.facts.tn_known else CELLS[:3]:
        if cell not in (bottom if key in _WITH_COMPLEMENT else top):
            for mistake in with_on_top(cell, "wrong-cell", f"has the {COUNTED[cell]} on top"):
                yield replace(mistake, needs_counts=cell not in bottom)


def _odds(key: str, view: View) -> Iterator[Mistake]:
    top = tuple(RATES[key].numerator)
    rest = [cell for cell in RATES[key].denominator if cell not in top]
    part, others = (sum(getattr(view.counts, cell) for cell in side) for side in (top, rest))
    below, missing = (listing([COUNTED[cell] for cell in side]) for side in (rest, top))
    text = f"divides only by the {below}. Also add the {missing} below the line."
    if part and others:
        for mistake in known_mistake("odds", Ratio(part, others), text, view.lights(top, rest)):
            yield replace(mistake, needs_counts=part >= 10 * others)


def _plain_average(view: View) -> Iterator[Mistake]:
    """For Fβ. That for F1 is in `metric_mistakes`."""
    precision, recall = exact(view.counts.precision), exact(view.counts.recall)
    if precision and recall:
        text = "is the arithmetic mean of precision and recall. Fβ is a weighted harmonic mean."
        yield from known_mistake("arithmetic-mean", (precision + recall) / 2, text)


def fraction_mistakes(key: str, view: View) -> Iterator[Mistake]:
    yield from _plain_average(view) if key == "f_beta" else ()
    if key not in RATES or not isinstance(value := measure(key, view), Ratio):
        return
    yield from upside_down(value)
    if key in _ON_TOP and not is_of_whole_matrix(key, view):
        yield from _wrong_tops(key, view)
        # That of the false positive rate is in `metric_mistakes`.
        yield from _odds(key, view) if key != "fpr" else ()
