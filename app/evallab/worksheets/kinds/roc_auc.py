"""Compute the area under a scored system's ROC curve."""

from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from evalcore import METRICS, Ratio, Sweep
from evalcore.formulas import plus, times
from evallab.core.display.formula_text import equation
from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.metric_spec import METRIC_FIELDS, NoBaselineSpec
from evallab.worksheets.kinds.shared.ranking import ranking_question
from evallab.worksheets.kinds.shared.roc_points import (
    one_point_mistake,
    ways_to_area,
    without_the_half,
)
from evallab.worksheets.model.answer_keys import Mistake
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.mistakes import known_mistake


def _pairs(sweep: Sweep) -> tuple[int, int, int]:
    """Those ranked rightly, those tied, and all."""
    gains = np.diff(sweep.tp)
    right = int(gains @ (sweep.negatives - sweep.fp[1:]))
    return right, int(gains @ np.diff(sweep.fp)), sweep.positives * sweep.negatives


def _auc_steps(sweep: Sweep, answer: str) -> Iterator[str]:
    right, tied, pairs = _pairs(sweep)
    yield equation(plus(right, times("½", tied)) / times(sweep.positives, sweep.negatives), answer)
    if 2 * right + tied < pairs:
        yield "Below 0.5, the scores tend to rank the negatives above the positives."


def _auc_mistakes(sweep: Sweep, view: View) -> Iterator[Mistake]:
    right, tied, pairs = _pairs(sweep)
    yield from one_point_mistake(view)
    above = 1 - Fraction(2 * right + tied, 2 * pairs)
    text = "is the area above the curve. A pair is ranked rightly when the positive scores higher."
    yield from known_mistake("complement", above, text)
    for counted, how in ((right, "wrong"), (right + tied, "right")) if tied else ():
        text = f"counts every tied pair as {how}. A tie counts half."
        yield from known_mistake("ties", Ratio(counted, pairs), text)


def build_roc_auc(spec: NoBaselineSpec, setting: Setting) -> Built:
    advice = "For each positive, count the negatives that score lower, and half of those tied."
    name = "area under the ROC curve (AUC)"
    return ranking_question(
        spec, setting, name, advice, _auc_steps, _auc_mistakes, ways_to_area, without_the_half
    )


KINDS = [
    QuestionKind(
        skill="roc_auc",
        name=METRICS["roc_auc"].name,
        spec=NoBaselineSpec,
        build=build_roc_auc,
        id_fields=METRIC_FIELDS,
        needs_scores=True,
        has_long_working=True,
    )
]
