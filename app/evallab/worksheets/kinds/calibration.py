"""Compute the Brier score or the log loss of a system's scores."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from evalcore import METRICS, Sweep
from evalcore.formulas import Brackets, over, plus
from evallab.core.display.formula_text import FormulaText, equation, joined
from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.metric_spec import METRIC_FIELDS, NoBaselineSpec
from evallab.worksheets.kinds.shared.ranking import ranking_question
from evallab.worksheets.model.answer_keys import Mistake
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.links import calibration_link
from evallab.worksheets.model.metric_text import in_words, plain
from evallab.worksheets.model.mistakes import known_mistake

_MOST_TERMS = 40
_ADVICE = {
    "brier": "A positive item adds (1 − score)², and a negative item adds score².",
    "log_loss": "The true class was given the score if the item is positive, and 1 − score if it "
    "is negative. Use the natural logarithm, and keep four decimals until the end.",
}

Floats = NDArray[np.float64]


def _given_to_truth(view: View) -> Floats:
    """Item by item, in the order of the exercise's table."""
    scored = view.facts.scored(view.system)
    return np.where(scored.is_positive, scored.scores, 1 - scored.scores).round(12)


def _decimals(values: Floats) -> list[str]:
    return [plain(Fraction(str(value))) for value in values.round(12).tolist()]


def _brier_steps(given: Floats, answer: str) -> Iterator[str]:
    yield FormulaText("The gaps between score and class: ", joined(", ", _decimals(1 - given)))
    yield equation(over(plus(*_decimals((1 - given) ** 2)), len(given)), answer)


def _log_loss_steps(given: Floats, answer: str) -> Iterator[str]:
    yield FormulaText("The probabilities given to the true class: ", joined(", ", _decimals(given)))
    logarithms = Brackets(plus(*(f"ln {each}" for each in _decimals(given))))
    yield equation(FormulaText("−", over(logarithms, len(given))), answer)


def _slip(key: str, value: float, sequel: str) -> Iterator[Mistake]:
    # Rounded, so that the last bits of a float sum cannot decide whether a draw is kept.
    if np.isfinite(value):
        yield from known_mistake(key, round(float(value), 9), sequel)


def _shared_slips(loss: Callable[[Floats], Floats], given: Floats) -> Iterator[Mistake]:
    yield from _slip(
        "sum-for-mean", loss(given).sum(), "is the sum. Divide by the number of items."
    )
    text = "takes each score as the probability of the negative class."
    yield from _slip("other-class", loss(1 - given).mean(), text)


def _brier_mistakes(sweep: Sweep, view: View) -> Iterator[Mistake]:
    given = _given_to_truth(view)
    yield from _shared_slips(lambda each: (1 - each) ** 2, given)
    yield from _slip("not-squared", (1 - given).mean(), "is the mean gap. Square each gap first.")


def _surprise(probabilities: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        return -np.log(probabilities)


def _log_loss_mistakes(sweep: Sweep, view: View) -> Iterator[Mistake]:
    given, loss = _given_to_truth(view), float(sweep.log_loss)
    yield from _shared_slips(_surprise, given)
    for base in (10, 2):
        text = f"uses logarithms to base {base}. Use the natural logarithm, ln."
        yield from _slip("other-logarithm", loss / np.log(base), text)
    yield from _slip("minus-forgotten", -loss, "lacks the minus: a loss is never negative.")
    text = "uses the score for every item. A negative item's true class was given 1 − score."
    scores = view.facts.scored(view.system).scores.astype(np.float64)
    yield from _slip("score-for-negatives", _surprise(scores).mean(), text)


_WORKING = {
    "brier": (_brier_steps, _brier_mistakes),
    "log_loss": (_log_loss_steps, _log_loss_mistakes),
}


def build_loss(spec: NoBaselineSpec, setting: Setting) -> Built:
    view, (listed_steps, mistakes) = setting.view(spec), _WORKING[spec.skill]

    def steps(sweep: Sweep, answer: str) -> Iterator[str]:
        given = _given_to_truth(view)
        if len(given) > _MOST_TERMS:
            yield equation(f"The mean over {len(given)} items", answer)
        else:
            yield from listed_steps(given, answer)

    name, advice = in_words(spec.skill), _ADVICE[spec.skill]
    # No table or curve holds the scores themselves, so nothing follows through from one.
    built = ranking_question(spec, setting, name, advice, steps, mistakes, lambda views: ())
    return replace(built, key=replace(built.written_key(), link=calibration_link(view)))


KINDS = [
    QuestionKind(
        skill=skill,
        name=METRICS[skill].name,
        spec=NoBaselineSpec,
        build=build_loss,
        id_fields=METRIC_FIELDS,
        needs_scores=True,
        has_long_working=True,
    )
    for skill in _WORKING
]
