"""A question whose answer is one metric or count of one matrix."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from evalcore import METRICS, Rate, f_beta_rate
from evallab.core.display.notation import Notation
from evallab.core.display.working import Working, work_counts, work_matrix
from evallab.worksheets.kinds.shared.building import expect, number_key, one_number
from evallab.worksheets.kinds.shared.fraction_mistakes import fraction_mistakes
from evallab.worksheets.kinds.shared.metric_mistakes import metric_mistakes
from evallab.worksheets.kinds.shared.metric_spec import MetricSpec
from evallab.worksheets.kinds.shared.ways import quantity, ways_to
from evallab.worksheets.model.answer_keys import (
    Expected,
    Hint,
    Key,
    Lights,
    Mistake,
    NumbersRule,
    Quantity,
    Way,
)
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.metric_values import is_of_whole_matrix, is_unknown_metric, measure
from evallab.worksheets.model.mistakes import known_mistake

_NEEDS_TN = "The number of true negatives is not given, so the answer is unknown."
Teaching = tuple[tuple[Hint, ...], tuple[str, ...], Lights]


def metric_of(spec: MetricSpec) -> str | Rate:
    return spec.skill if spec.beta is None else f_beta_rate(Fraction(spec.beta))


def meaning(metric: str | Rate) -> str:
    return (METRICS[metric] if isinstance(metric, str) else metric).meaning


def work(metric: str | Rate, view: View, notation: Notation) -> Working:
    if isinstance(metric, str) and is_of_whole_matrix(metric, view):
        return work_matrix(metric, view.matrix)
    return work_counts(metric, view.counts, notation)


def ways_to_value(spec: MetricSpec, view: View) -> Iterable[Way]:
    metric = metric_of(spec)
    if is_unknown_metric(metric, view):
        return ()
    return ways_to(metric, view, Fraction(spec.beta or 1))


def quantity_of(spec: MetricSpec, view: View) -> Quantity | None:
    """None where no later answer can follow from this one."""
    return None if spec.beta or is_unknown_metric(spec.skill, view) else quantity(spec.skill, view)


def value_rule(spec: MetricSpec, view: View, further: Iterable[Mistake] = ()) -> NumbersRule:
    """The answer is "unknown" where it needs true negatives that the data does not give."""
    metric = metric_of(spec)
    value = measure(metric, view)
    if is_unknown_metric(metric, view):
        text = "assumes that there are no true negatives. Does the exercise say how many there are?"
        unknown = Expected(None, "unknown", is_unknown=True)
        return one_number(unknown, known_mistake("tn-as-zero", value, text))
    return one_number(expect(value), metric_mistakes(metric, view, spec.beta or 1), further)


def value_key(spec: MetricSpec, view: View, teaching: Teaching) -> Key:
    rule = value_rule(spec, view, fraction_mistakes(spec.skill, view))
    hints, solution, lights = teaching
    if rule.fields[""].is_unknown:
        hints = (*hints[:2], Hint("Cells", "Is every cell of the formula given?", lights))
        solution = (hints[1].text, _NEEDS_TN)
    is_average = spec.skill.startswith(("macro_", "micro_", "weighted_"))
    link = view_link(view, averages=is_average or spec.skill == "kappa")
    asked, ways = quantity_of(spec, view), partial(ways_to_value, spec, view)
    return number_key(rule, hints, solution, lights=lights, link=link, quantity=asked, ways=ways)
