"""Measure several systems by one metric, and pick the best one or find the mean."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Annotated, NamedTuple

from pydantic import Field

from evalcore import METRICS
from evallab.core.display.formula_text import equation
from evallab.core.display.working import taught_formula
from evallab.worksheets.kinds.shared.building import (
    Built,
    Setting,
    choice_key,
    expect,
    number_key,
    one_number,
)
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.ways import from_values
from evallab.worksheets.kinds.shared.wording import scope
from evallab.worksheets.model.answer_keys import ChoiceRule, Hint
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import Facts, View
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.metric_text import RANKING_KEYS, exact, in_words, listing, shown
from evallab.worksheets.model.metric_values import is_of_whole_matrix, is_unknown_metric, measure
from evallab.worksheets.model.mistakes import known_mistake
from evallab.worksheets.model.questions import ChoiceInput, NumberInput
from evallab.worksheets.model.schema.parts import Label, Number, one_of
from evallab.worksheets.model.schema.question import COMPARABLE_KEYS, QuestionSpec


class MeanSpec(QuestionSpec):
    metric: Annotated[str, one_of("metric", COMPARABLE_KEYS)]
    label: Label | None = Field(default=None, alias="class")


class CompareSpec(MeanSpec):
    threshold: Number | None = None


class _Measured(NamedTuple):
    views: list[View]
    values: list[Fraction]
    # A sentence for each system.
    steps: list[str]
    # The metric in words, with its class and threshold where they matter.
    scoped_name: str


def _measure_each(spec: MeanSpec, facts: Facts, threshold: float | None = None) -> _Measured:
    name = in_words(spec.metric)
    views = [facts.view(system.name, spec.label, threshold) for system in facts.systems]
    results = [measure(spec.metric, view) for view in views]
    values = [value for result in results if (value := exact(result)) is not None]
    if len(values) < len(views) or is_unknown_metric(spec.metric, views[0]):
        raise FieldError(f"The {name} of a system has no value for these numbers.", "metric")
    steps = [
        f"The {name} of {v.system} is {shown(r)}." for v, r in zip(views, results, strict=True)
    ]
    alone = facts.only([views[0].system]).view(None, spec.label, threshold)
    of_class = not is_of_whole_matrix(spec.metric, alone)
    where = "" if spec.metric in RANKING_KEYS else scope(alone, of_class=of_class)
    return _Measured(views, values, steps, name + where)


def _option(better: str | None, values: Sequence[Fraction]) -> Fraction:
    """The position of the best system, or that of the last option for a tie."""
    best = min(values) if better == "lower" else max(values)
    return Fraction(len(values) if values.count(best) > 1 else values.index(best))


def build_compare(spec: CompareSpec, setting: Setting) -> Built:
    if len(setting.facts.systems) < 2:
        raise FieldError("A comparison needs at least two systems.", "ask")
    threshold = None if spec.threshold is None else float(spec.threshold)
    views, values, steps, scoped_name = _measure_each(spec, setting.facts, threshold)
    metric = METRICS[spec.metric]
    choose = partial(_option, metric.better)
    right = int(choose(values))
    is_tie = right == len(views)
    options = (*(view.system for view in views), "They are equal" if len(views) == 2 else "A tie")
    reasons = (*steps, "Several have the best value." if is_tie else "Only one has the best value.")
    rule = ChoiceRule((right,), reasons)
    hints = (
        Hint("Idea", f"{metric.meaning} A {metric.better} value is better."),
        Hint("Formula", f"{metric.name} = {taught_formula(spec.metric, setting.notation)}"),
        Hint("Cells", steps[0]),
    )
    ways = partial(from_values, [(spec.metric, v) for v in views], choose, is_arithmetic=False)
    key = choice_key(options, rule, steps, hints, view_link(views[0]))
    return Built(
        f"Which has the {'better' if len(views) == 2 else 'best'} {scoped_name}?",
        ChoiceInput(options, multiple=False),
        replace(key, ways={"": ways}),
    )


def _mean(values: Sequence[Fraction]) -> Fraction:
    return sum(values, Fraction(0)) / len(values)


def build_mean(spec: MeanSpec, setting: Setting) -> Built:
    """The systems stand for the folds of cross-validation."""
    if len(setting.facts.systems) < 2:
        raise FieldError("A mean needs at least two systems, one for each fold.", "ask")
    views, values, steps, scoped_name = _measure_each(spec, setting.facts)
    name = in_words(spec.metric)
    expected = replace(expect(_mean(values)), may_exceed_one=spec.metric == "log_loss")
    best = min(values) if METRICS[spec.metric].better == "lower" else max(values)
    only_best = "is only the best value, and it was partly luck. Use all the values."
    hints = (
        Hint("Idea", "Each value depends partly on luck. Their mean is more reliable."),
        Hint("Formula", f"Find each {name}. Add them up, and divide by {len(views)}."),
        Hint("Cells", steps[0]),
    )
    solution = (*steps, equation(f"Their sum divided by {len(views)}", expected.text))
    ways = partial(from_values, [(spec.metric, view) for view in views], _mean)
    undivided = f"adds up the values. Now divide by {len(views)}."
    mistakes = (
        *known_mistake("best-fold", best, only_best),
        *known_mistake("sum-for-mean", sum(values, Fraction(0)), undivided),
    )
    return Built(
        f"Find the mean {scoped_name} over {listing([view.system for view in views])}.",
        NumberInput(f"Mean {name}"),
        number_key(one_number(expected, mistakes), hints, solution, ways=ways),
    )


KINDS = [
    QuestionKind(
        skill="compare",
        name="Comparing systems",
        spec=CompareSpec,
        build=build_compare,
        id_fields=("label", "threshold", "metric"),
    ),
    QuestionKind(
        skill="mean",
        name="The mean over folds",
        spec=MeanSpec,
        build=build_mean,
        id_fields=("label", "metric"),
    ),
]
