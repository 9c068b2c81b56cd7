"""A question whose answer is one metric or count of one matrix."""

from fractions import Fraction
from functools import partial

from evalcore import METRICS, Rate, f_beta_rate
from evallab.core.display.notation import Notation
from evallab.core.display.working import Working, work_counts, work_matrix
from evallab.worksheets.kinds.shared.building import expect, one_number, typed, with_further
from evallab.worksheets.kinds.shared.fraction_mistakes import fraction_mistakes
from evallab.worksheets.kinds.shared.metric_mistakes import metric_mistakes
from evallab.worksheets.kinds.shared.metric_spec import MetricSpec
from evallab.worksheets.kinds.shared.ways import quantity, ways_to
from evallab.worksheets.model.answer_keys import (
    NO_TIES,
    Expected,
    Hint,
    Key,
    Lights,
    NumbersRule,
    Ties,
)
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.metric_values import is_of_whole_matrix, is_unknown_metric, measure
from evallab.worksheets.model.mistakes import known_mistake

_NEEDS_TN = "The number of true negatives is not given, so this cannot be known."
Teaching = tuple[tuple[Hint, ...], tuple[str, ...], Lights]


def metric_of(spec: MetricSpec) -> str | Rate:
    return spec.skill if spec.beta is None else f_beta_rate(Fraction(spec.beta))


def meaning(metric: str | Rate) -> str:
    return (METRICS[metric] if isinstance(metric, str) else metric).meaning


def work(metric: str | Rate, view: View, notation: Notation) -> Working:
    if isinstance(metric, str) and is_of_whole_matrix(metric, view):
        return work_matrix(metric, view.matrix, notation)
    return work_counts(metric, view.counts, notation)


def ties_of(spec: MetricSpec, view: View) -> Ties:
    metric, beta = metric_of(spec), Fraction(spec.beta or 1)
    if is_unknown_metric(metric, view):
        return NO_TIES
    gives = {} if spec.beta else {"": quantity(spec.skill, view)}
    return Ties(gives, {"": partial(ways_to, metric, view, beta)})


def value_rule(spec: MetricSpec, view: View) -> NumbersRule:
    """The answer is "unknown" where it needs true negatives that the data does not give."""
    metric = metric_of(spec)
    value = measure(metric, view)
    if is_unknown_metric(metric, view):
        text = "counts no true negatives at all. Does the exercise say how many there are?"
        unknown = Expected(None, "unknown", is_unknown=True)
        return one_number(unknown, known_mistake("tn-as-zero", value, text))
    return one_number(expect(value), metric_mistakes(metric, view, spec.beta or 1))


def value_key(spec: MetricSpec, view: View, teaching: Teaching) -> Key:
    metric = metric_of(spec)
    rule = with_further(value_rule(spec, view), fraction_mistakes(spec.skill, view))
    expected, (hints, solution, lights) = rule.fields[""], teaching
    if expected.is_unknown:
        hints = (*hints[:2], Hint("Cells", "Is every cell of the formula given?", lights))
        solution = (hints[1].text, _NEEDS_TN)
    is_average = spec.skill.startswith(("macro_", "micro_", "weighted_"))
    link, ties = view_link(view, averages=is_average or metric == "kappa"), ties_of(spec, view)
    return Key(rule, expected.text, typed(expected), hints, solution, lights, link, ties=ties)
