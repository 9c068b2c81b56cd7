"""Compute a metric of a system's scores, which no threshold changes: an area or a loss."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

import numpy as np
from numpy.typing import NDArray

from evalcore import METRICS, Ratio, Sweep, Undefined
from evalcore.formulas import Brackets, over, plus, times
from evallab.core.display.formula_text import FormulaText, equation, joined
from evallab.core.display.working import formula
from evallab.worksheets.kinds.shared.building import Built, Setting, expect, number_key, one_number
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.metric_spec import METRIC_FIELDS, NoBaselineSpec
from evallab.worksheets.kinds.shared.roc_points import (
    MOST_POINTS,
    one_point_mistake,
    ways_to_area,
    without_the_half,
)
from evallab.worksheets.kinds.shared.ways import from_values, quantity
from evallab.worksheets.model.answer_keys import Hint, Mistake, Way
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.links import calibration_link, view_link
from evallab.worksheets.model.metric_text import in_words, plain
from evallab.worksheets.model.mistakes import known_mistake
from evallab.worksheets.model.questions import NumberInput

# A longer sum is not written out.
_MOST_TERMS = 40

Floats = NDArray[np.float64]


def _sweep(view: View) -> Sweep:
    return view.facts.scored(view.system).sweep


def _float_mistake(key: str, value: float, sequel: str) -> Iterator[Mistake]:
    # Rounded, so that the last bits of a float sum cannot decide whether a draw is kept.
    if np.isfinite(value):
        yield from known_mistake(key, round(float(value), 9), sequel)


def _pairs(sweep: Sweep) -> tuple[int, int, int]:
    """Those ranked rightly, those tied, and all."""
    gains = np.diff(sweep.tp)
    right = int(gains @ (sweep.negatives - sweep.fp[1:]))
    return right, int(gains @ np.diff(sweep.fp)), sweep.positives * sweep.negatives


def _auc_steps(view: View, answer: str) -> Iterator[str]:
    sweep = _sweep(view)
    right, tied, pairs = _pairs(sweep)
    yield equation(plus(right, times("½", tied)) / times(sweep.positives, sweep.negatives), answer)
    if 2 * right + tied < pairs:
        yield "An AUC below 0.5 means that negatives usually score higher than positives."


def _auc_mistakes(view: View) -> Iterator[Mistake]:
    right, tied, pairs = _pairs(_sweep(view))
    yield from one_point_mistake(view)
    above = 1 - Fraction(2 * right + tied, 2 * pairs)
    text = "is the area above the curve. Count the pairs in which the positive scores higher."
    yield from known_mistake("complement", above, text)
    for counted, how in ((right, "wrong"), (right + tied, "correct")) if tied else ():
        text = f"counts every tied pair as {how}. A tie counts as one half."
        yield from known_mistake("ties", Ratio(counted, pairs), text)


def _precision_sum(sweep: Sweep) -> str:
    gains = np.diff(sweep.tp)
    rows = np.flatnonzero(gains)
    if len(rows) > _MOST_TERMS:
        return f"The sum of all {len(rows)} steps"
    terms = (
        over(tp, tp + fp) if gain == 1 else times(gain, over(tp, tp + fp))
        for gain, tp, fp in zip(gains[rows], sweep.tp[rows + 1], sweep.fp[rows + 1], strict=True)
    )
    return FormulaText(plus(*terms) / sweep.positives)


def _precision_steps(view: View, answer: str) -> Iterator[str]:
    yield equation(_precision_sum(_sweep(view)), answer)


def _precision_mistakes(view: View) -> Iterator[Mistake]:
    recall, precision, _ = _sweep(view).pr_curve
    area = float(np.trapezoid([1, *precision], [0, *recall]))
    text = "joins the points directly. Average precision adds up rectangles."
    yield from _float_mistake("trapezoid", area, text)


def _level_steps(rates: Sequence[Fraction]) -> Fraction:
    recalls, precisions = rates[::2], rates[1::2]
    steps = zip((Fraction(0), *recalls), recalls, precisions, strict=False)
    return Fraction(sum((recall - before) * precision for before, recall, precision in steps))


def _precision_ways(views: Sequence[View]) -> Iterator[Way]:
    needed = [(key, view) for view in views for key in ("recall", "precision")]
    return from_values(needed, _level_steps)


def _given_to_truth(view: View) -> Floats:
    """Item by item, in the order of the exercise's table."""
    scored = view.facts.scored(view.system)
    return np.where(scored.is_positive, scored.scores, 1 - scored.scores).round(12)


def _decimals(values: Floats) -> list[str]:
    return [plain(Fraction(str(value))) for value in values.round(12).tolist()]


def _mean_step(view: View, answer: str) -> Iterator[str]:
    yield equation(f"The mean of {view.matrix.n} items", answer)


def _brier_steps(view: View, answer: str) -> Iterator[str]:
    given = _given_to_truth(view)
    yield FormulaText("The gaps between score and class: ", joined(", ", _decimals(1 - given)))
    yield equation(over(plus(*_decimals((1 - given) ** 2)), len(given)), answer)


def _log_loss_steps(view: View, answer: str) -> Iterator[str]:
    given = _given_to_truth(view)
    yield FormulaText("The probabilities given to the true class: ", joined(", ", _decimals(given)))
    logarithms = Brackets(plus(*(f"ln {each}" for each in _decimals(given))))
    yield equation(FormulaText("−", over(logarithms, len(given))), answer)


def _loss_mistakes(loss: Callable[[Floats], Floats], given: Floats) -> Iterator[Mistake]:
    yield from _float_mistake(
        "sum-for-mean", loss(given).sum(), "adds up the values. Now divide by the number of items."
    )
    text = "treats each score as the probability of the negative class."
    yield from _float_mistake("other-class", loss(1 - given).mean(), text)


def _brier_mistakes(view: View) -> Iterator[Mistake]:
    given = _given_to_truth(view)
    yield from _loss_mistakes(lambda each: (1 - each) ** 2, given)
    yield from _float_mistake(
        "not-squared", (1 - given).mean(), "is the mean gap. Square each gap first."
    )


def _negative_log(probabilities: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        return -np.log(probabilities)


def _log_loss_mistakes(view: View) -> Iterator[Mistake]:
    given, loss = _given_to_truth(view), float(_sweep(view).log_loss)
    yield from _loss_mistakes(_negative_log, given)
    for base in (10, 2):
        text = f"uses logarithms to base {base}. Use the natural logarithm, ln."
        yield from _float_mistake("other-logarithm", loss / np.log(base), text)
    yield from _float_mistake("minus-forgotten", -loss, "is below 0, but a loss is never negative.")
    text = "uses the score for every item. For a negative item, use 1 − score."
    scores = view.facts.scored(view.system).scores.astype(np.float64)
    yield from _float_mistake("score-for-negatives", _negative_log(scores).mean(), text)


@dataclass(frozen=True)
class _Method:
    """How one metric is worked out by hand. No function is called for an undefined value."""

    advice: str
    # They lead to the answer, whose text is the second argument.
    steps: Callable[[View, str], Iterable[str]]
    mistakes: Callable[[View], Iterable[Mistake]]
    # An area follows from the matrices at every score. A loss needs the scores themselves.
    ways_from_curve: Callable[[list[View]], Iterable[Way]] | None = None


_METHODS = {
    "roc_auc": _Method(
        "For each positive, count the negatives that score lower. A tie counts as one half.",
        _auc_steps,
        _auc_mistakes,
        ways_to_area,
    ),
    "average_precision": _Method(
        "Use the score of each positive as a threshold, and find the precision there.",
        _precision_steps,
        _precision_mistakes,
        _precision_ways,
    ),
    "brier": _Method(
        "A positive item adds (1 − score)², and a negative item adds score².",
        _brier_steps,
        _brier_mistakes,
    ),
    "log_loss": _Method(
        "For a positive item, use the score. For a negative item, use 1 − score. "
        "Use the natural logarithm, and keep four decimals until the end.",
        _log_loss_steps,
        _log_loss_mistakes,
    ),
}


def _ways(view: View, method: _Method) -> Iterable[Way]:
    """From the matrices at every score, where a table or a curve could have asked for them."""
    scored = view.facts.scored(view.system)
    stops = scored.sign * scored.sweep.thresholds[1:]
    if not method.ways_from_curve or len(stops) > MOST_POINTS:
        return ()
    return method.ways_from_curve([view.facts.view(view.system, None, float(at)) for at in stops])


def build_score_metric(spec: NoBaselineSpec, setting: Setting) -> Built:
    view, metric, method = setting.view(spec), METRICS[spec.skill], _METHODS[spec.skill]
    sweep, is_auc = _sweep(view), spec.skill == "roc_auc"
    if view.positive != setting.facts.positive:
        raise FieldError("This metric always uses the class that the scores are for.", "class")
    value = getattr(sweep, spec.skill)
    expected = replace(expect(value), may_exceed_one=spec.skill == "log_loss")
    sizes = f"Positives: {sweep.positives}. Negatives: {sweep.negatives}."
    sides = (metric.name, formula(spec.skill, setting.notation))
    rule = equation(*sides)
    solution: tuple[str, ...]
    if isinstance(value, Undefined):
        solution, mistakes = (sizes, f"It is undefined: {value.reason}."), []
    else:
        is_long_loss = not method.ways_from_curve and view.matrix.n > _MOST_TERMS
        steps = _mean_step if is_long_loss else method.steps
        solution, mistakes = (sizes, rule, *steps(view, expected.text)), [*method.mistakes(view)]
    hints = (
        Hint("Idea", metric.meaning),
        Hint("Formula", rule),
        Hint("Cells", f"{sizes} {method.advice}"),
    )
    further = without_the_half(expected.value) if is_auc and expected.value else ()
    key = number_key(
        one_number(expected, mistakes, further),
        hints,
        solution,
        link=view_link(view) if method.ways_from_curve else calibration_link(view),
        formula=sides,
        quantity=quantity(spec.skill, view),
        ways=tuple if expected.value is None else partial(_ways, view, method),
    )
    name = "area under the ROC curve (AUC)" if is_auc else in_words(spec.skill)
    whose = f" of {view.system}" if len(setting.facts.systems) > 1 else ""
    return Built(f"Compute the {name}{whose}.", NumberInput(metric.name), key)


KINDS = [
    QuestionKind(
        skill=skill,
        name=METRICS[skill].name,
        spec=NoBaselineSpec,
        build=build_score_metric,
        id_fields=METRIC_FIELDS,
        needs_scores=True,
        has_long_working=True,
    )
    for skill in _METHODS
]
