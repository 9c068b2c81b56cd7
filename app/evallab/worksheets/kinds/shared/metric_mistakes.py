"""The known mistakes in computing one metric of one matrix.

A draw is passed over when one of these rounds to the right answer, so adding or changing a mistake
can change the numbers behind a seed. A new one goes among a rule's `further_mistakes` instead.
"""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from evalcore import CELLS, RATES, Counts, Rate, Ratio, Value, f_beta_rate
from evallab.core.display.notation import TOTAL_CELLS
from evallab.worksheets.kinds.shared.wording import on_the_line, takes_other_class
from evallab.worksheets.model.answer_keys import Mistake
from evallab.worksheets.model.facts import OTHER_CLASS, TRANSPOSED, View
from evallab.worksheets.model.metric_text import (
    COUNT_KEYS,
    COUNTED,
    capitalised,
    exact,
    in_words,
    rounded,
)
from evallab.worksheets.model.metric_values import cells_of, is_of_whole_matrix, measure, rate_with
from evallab.worksheets.model.mistakes import ERRORS_EXCHANGED, MIXED_UP, known_mistake

Weights = Mapping[str, int]
_ALL = dict.fromkeys(CELLS, 1)
_WHOLES = {
    frozenset(("tp", "fp")): "all positive predictions",
    frozenset(("tp", "fn")): "all truly positive items",
    frozenset(("fp", "tn")): "all truly negative items",
    frozenset(("fn", "tn")): "all negative predictions",
    frozenset(CELLS): "all items",
}
_WHICH_IS_WHICH = "Check which is the true class and which is the prediction."
_COMPLEMENTS = {
    "accuracy": ("error_rate", "the correct predictions"),
    "error_rate": ("accuracy", "the wrong predictions"),
    "fpr": ("specificity", "the negatives that were predicted positive"),
    "specificity": ("fpr", "the negatives that were predicted negative"),
    "fnr": ("recall", "the positives that were missed"),
}


class _Quotient(NamedTuple):
    key: str
    numerator: Weights
    denominator: Weights
    sequel: str
    name: str = ""


def _moved(weights: Weights, places: Mapping[str, str]) -> Weights:
    return {places[cell]: weight for cell, weight in weights.items()}


def _misreadings(rate: Rate, other_class: str) -> Iterator[_Quotient]:
    """The right formula on the wrong cells, and the wrong thing to divide by."""
    name, top, bottom = capitalised(in_words(rate)), rate.numerator, rate.denominator
    whole = _WHOLES.get(frozenset(bottom))
    advice = f"{name} divides by {whole}." if whole else f"{name} does not use the true negatives."
    turned = _moved(top, TRANSPOSED), _moved(bottom, TRANSPOSED)
    if whole and turned != (top, bottom):
        text = f"counts the wrong kind of error. {_WHICH_IS_WHICH}"
        if named := rate_with(*turned):
            text = f"is {in_words(named)}: you divided by {_WHOLES[frozenset(turned[1])]}. {advice}"
        mix_up = MIXED_UP if rate.key in ("precision", "recall") else ERRORS_EXCHANGED
        yield _Quotient("transposed", *turned, text, mix_up)
    other = _moved(top, OTHER_CLASS), _moved(bottom, OTHER_CLASS)
    if other != (top, bottom):
        yield _Quotient("other-class", *other, other_class)
    if bottom != _ALL and rate.key != "f_beta":
        yield _Quotient("all-items", top, _ALL, f"has the whole matrix below the line. {advice}")


def _confusions(key: str) -> Iterator[_Quotient]:
    """Other quantities that this rate is taken for."""
    positives, negatives = RATES["recall"].denominator, RATES["fpr"].denominator
    if key == "precision":
        text = "is the share of positives among all items. Precision looks only at "
        yield _Quotient("base-rate", positives, _ALL, text + "the positive predictions.")
    if key == "recall":
        text = "divides by the negatives. The true positive rate is a share of the positives."
        yield _Quotient("swapped-denominators", {"tp": 1}, negatives, text)
    if key == "fpr":
        advice = "The false positive rate is a share of all truly negative items."
        for mistake_key, bottom, what in (
            ("swapped-denominators", positives, "the positives"),
            ("share-of-flagged", RATES["precision"].denominator, "all positive predictions"),
            ("odds", {"tn": 1}, "the true negatives, without the false alarms"),
        ):
            yield _Quotient(mistake_key, {"fp": 1}, bottom, f"divides by {what}. {advice}")
    if key in _COMPLEMENTS:
        other = RATES[_COMPLEMENTS[key][0]]
        yield _Quotient("complement", other.numerator, other.denominator, _complement_text(key))


def _complement_text(key: str) -> str:
    other, counted = _COMPLEMENTS[key]
    return f"is the {in_words(other)}. The {in_words(key)} counts {counted}."


def _f_quotients(rate: Rate, beta: Fraction) -> Iterator[_Quotient]:
    if beta == 1:
        text = "is precision·recall/(precision + recall). You still have to multiply by 2."
        yield _Quotient("no-factor-2", {"tp": 1}, rate.denominator, text)
        return
    miss, alarm = beta.as_integer_ratio()
    top = {"tp": miss + alarm}
    text = "uses β where the formula has β²."
    yield _Quotient("beta-not-squared", top, top | {"fp": alarm, "fn": miss}, text)
    favoured = "recall" if beta > 1 else "precision"
    text = f"gives more weight to the wrong rate. {rate.name} gives more weight to {favoured}."
    yield _Quotient("beta-inverted", rate.numerator, _moved(rate.denominator, TRANSPOSED), text)


@lru_cache(maxsize=1024)
def _wrong_quotients(
    key: str, beta: Decimal | int, other_class: str
) -> tuple[tuple[_Quotient, str], ...]:
    """They are the same for every draw. Each comes with the name of the rate that it is, if any."""
    rate = RATES.get(key) or f_beta_rate(Fraction(beta))
    quotients = [*_misreadings(rate, other_class), *_confusions(key)]
    if key in ("f1", "f_beta"):
        quotients += _f_quotients(rate, Fraction(beta))
    named = [(one, rate_with(one.numerator, one.denominator)) for one in quotients]
    return tuple((one, in_words(other) if other else "") for one, other in named)


def _total(weights: Weights, counts: Counts) -> int:
    return sum(weight * getattr(counts, cell) for cell, weight in weights.items())


def _rate_mistakes(rate: Rate, view: View, beta: Decimal | int) -> Iterator[Mistake]:
    counts = view.counts
    if rate.key in ("f1", "f_beta"):
        precision, recall = exact(counts.precision), exact(counts.recall)
        if beta == 1 and precision is not None and recall is not None:
            text = (
                f"is the arithmetic mean of precision {counts.precision} and recall "
                f"{counts.recall}. F1 is their harmonic mean, which is closer to the lower one."
            )
            yield from known_mistake("arithmetic-mean", (precision + recall) / 2, text)
    quotients = _wrong_quotients(rate.key, beta, takes_other_class(view))
    for (key, top, bottom, sequel, name), gives in quotients:
        if (view.facts.tn_known or "tn" not in {*top, *bottom}) and (by := _total(bottom, counts)):
            value, lights = Ratio(_total(top, counts), by), view.lights(tuple(top), tuple(bottom))
            yield from known_mistake(key, value, sequel, lights, gives, name)


def _count_mistakes(key: str, view: View) -> Iterator[Mistake]:
    own = cells_of(key)[0]
    for mistake_key, places, advice, name in (
        ("transposed", TRANSPOSED, _WHICH_IS_WHICH, ERRORS_EXCHANGED),
        ("other-class", OTHER_CLASS, f'The positive class is "{view.positive}".', ""),
    ):
        cells = {places[cell] for cell in own}
        other = next(k for k in COUNT_KEYS if set(TOTAL_CELLS.get(k, (k,))) == cells)
        if other != key and (view.facts.tn_known or "tn" not in cells):
            text = f"is the number of {COUNTED[other]}. {advice}"
            count, lights = getattr(view.counts, other), view.lights(sorted(cells))
            yield from known_mistake(mistake_key, count, text, lights, name=name)


def _decimal(mean: Value) -> Value | Fraction:
    """No student would know their mean of classes by its fraction, such as 1587/2510."""
    return mean.fraction if isinstance(mean, Ratio) else mean


def _matrix_mistakes(key: str, view: View) -> Iterator[Mistake]:
    matrix = view.matrix
    way, _, rate = key.partition("_")
    if key in _COMPLEMENTS:
        yield from known_mistake(
            "complement", getattr(matrix, _COMPLEMENTS[key][0]), _complement_text(key)
        )
    if way in ("macro", "balanced"):
        text = "is the micro average, which treats all items equally. Treat all classes equally."
        yield from known_mistake("other-average", matrix.accuracy, text)
    if way in ("micro", "weighted"):
        text = "is the macro average, which treats all classes equally. Treat all items equally."
        yield from known_mistake("other-average", _decimal(getattr(matrix, f"macro_{rate}")), text)
    if way == "macro" and rate != "f1":
        other = "recall" if rate == "precision" else "precision"
        value, text = _decimal(getattr(matrix, f"macro_{other}")), f"is macro {other}."
        yield from known_mistake("transposed", value, f"{text} {_WHICH_IS_WHICH}", name=MIXED_UP)
    if key == "macro_f1":
        precision, recall = exact(matrix.macro_precision), exact(matrix.macro_recall)
        if precision and recall:
            text = (
                f"is the F1 of macro precision {rounded(precision)} and macro recall "
                f"{rounded(recall)}. First find the F1 of each class, and then take their mean."
            )
            yield from known_mistake(
                "f1-of-averages", 2 * precision * recall / (precision + recall), text
            )


def metric_mistakes(metric: str | Rate, view: View, beta: Decimal | int = 1) -> Iterator[Mistake]:
    rate = RATES.get(metric) if isinstance(metric, str) else metric
    if isinstance(metric, str) and (
        is_of_whole_matrix(metric, view) or metric == "balanced_accuracy"
    ):
        yield from _matrix_mistakes(metric, view)
    elif rate:
        yield from _rate_mistakes(rate, view, beta)
    elif isinstance(metric, str) and metric in COUNT_KEYS:
        yield from _count_mistakes(metric, view)
    if view.strict and view.threshold is not None:
        value = measure(metric, view.strict)
        # The item on the line may lie in a cell that this metric does not use.
        if exact(value) != exact(measure(metric, view)):
            lights = view.lights(*cells_of(metric))
            yield from known_mistake("strict-threshold", value, on_the_line(view.threshold), lights)
