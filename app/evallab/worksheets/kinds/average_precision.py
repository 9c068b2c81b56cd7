"""Compute the area under a scored system's precision-recall curve."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import numpy as np

from evalcore import METRICS, Sweep
from evalcore.formulas import over, plus, times
from evallab.core.display.formula_text import FormulaText, equation
from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.metric_spec import METRIC_FIELDS, NoBaselineSpec
from evallab.worksheets.kinds.shared.ranking import ranking_question
from evallab.worksheets.kinds.shared.ways import from_values
from evallab.worksheets.model.answer_keys import Mistake, Way
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.metric_text import in_words
from evallab.worksheets.model.mistakes import known_mistake

_MOST_TERMS = 40


def _precision_sum(sweep: Sweep) -> str:
    gains = np.diff(sweep.tp)
    rows = np.flatnonzero(gains)
    if len(rows) > _MOST_TERMS:
        return f"The sum over {len(rows)} rises in recall"
    terms = (
        over(tp, tp + fp) if gain == 1 else times(gain, over(tp, tp + fp))
        for gain, tp, fp in zip(gains[rows], sweep.tp[rows + 1], sweep.fp[rows + 1], strict=True)
    )
    return FormulaText(plus(*terms) / sweep.positives)


def _precision_steps(sweep: Sweep, answer: str) -> Iterator[str]:
    yield equation(_precision_sum(sweep), answer)


def _precision_mistakes(sweep: Sweep, view: View) -> Iterator[Mistake]:
    recall, precision, _ = sweep.pr_curve
    # Rounded, so that the last bits of a float sum cannot decide whether a draw is kept.
    area = round(float(np.trapezoid([1, *precision], [0, *recall])), 9)
    text = "joins the points with straight lines. Average precision adds up level steps."
    yield from known_mistake("trapezoid", area, text)


def _level_steps(rates: Sequence[Fraction]) -> Fraction:
    recalls, precisions = rates[::2], rates[1::2]
    steps = zip((Fraction(0), *recalls), recalls, precisions, strict=False)
    return Fraction(sum((recall - before) * precision for before, recall, precision in steps))


def _ways(views: Sequence[View]) -> Iterator[Way]:
    needed = [(key, view) for view in views for key in ("recall", "precision")]
    return from_values(needed, _level_steps)


def build_average_precision(spec: NoBaselineSpec, setting: Setting) -> Built:
    advice = "For each positive, note the precision of the items that score at least as high."
    return ranking_question(
        spec, setting, in_words(spec.skill), advice, _precision_steps, _precision_mistakes, _ways
    )


KINDS = [
    QuestionKind(
        skill="average_precision",
        name=METRICS["average_precision"].name,
        spec=NoBaselineSpec,
        build=build_average_precision,
        id_fields=METRIC_FIELDS,
        needs_scores=True,
        has_long_working=True,
    )
]
