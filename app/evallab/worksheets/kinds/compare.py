"""Pick the system that is best by a metric."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Annotated

from pydantic import Field

from evalcore import METRICS
from evallab.core.display.working import taught_formula
from evallab.worksheets.kinds.shared.building import Built, Setting, choice_key
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.ways import from_values
from evallab.worksheets.kinds.shared.wording import scope
from evallab.worksheets.model.answer_keys import ChoiceRule, Hint, Ties
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.metric_text import RANKING_KEYS, exact, in_words, shown
from evallab.worksheets.model.metric_values import is_of_whole_matrix, is_unknown_metric, measure
from evallab.worksheets.model.questions import ChoiceInput
from evallab.worksheets.model.schema.parts import Label, Number, one_of
from evallab.worksheets.model.schema.question import COMPARABLE_KEYS, QuestionSpec


class CompareSpec(QuestionSpec):
    metric: Annotated[str, one_of("metric", COMPARABLE_KEYS)]
    label: Label | None = Field(default=None, alias="class")
    threshold: Number | None = None


def _option(better: str | None, values: Sequence[Fraction]) -> Fraction:
    """The position of the best system, or that of the last option for a tie."""
    best = min(values) if better == "lower" else max(values)
    return Fraction(len(values) if values.count(best) > 1 else values.index(best))


def build_compare(spec: CompareSpec, setting: Setting) -> Built:
    facts, metric, name = setting.facts, METRICS[spec.metric], in_words(spec.metric)
    if len(facts.systems) < 2:
        raise FieldError("A comparison needs at least two systems.", "ask")
    threshold = None if spec.threshold is None else float(spec.threshold)
    views = [facts.view(system.name, spec.label, threshold) for system in facts.systems]
    results = [measure(spec.metric, view) for view in views]
    values = [value for result in results if (value := exact(result)) is not None]
    if len(values) < len(views) or is_unknown_metric(spec.metric, views[0]):
        raise FieldError(f"The {name} of a system has no value for these numbers.", "metric")
    choose = partial(_option, metric.better)
    right = int(choose(values))
    is_tie = right == len(views)
    steps = [
        f"The {name} of {v.system} is {shown(r)}." for v, r in zip(views, results, strict=True)
    ]
    options = (*(view.system for view in views), "They are equal" if len(views) == 2 else "A tie")
    reasons = (*steps, "The best value is shared." if is_tie else "One value is the best.")
    rule = ChoiceRule((right,), reasons)
    hints = (
        Hint("Idea", f"{metric.meaning} The {metric.better}, the better."),
        Hint("Formula", f"{metric.name} = {taught_formula(spec.metric, setting.notation)}"),
        Hint("Cells", steps[0]),
    )
    alone = facts.only([views[0].system]).view(None, spec.label, threshold)
    of_class = not is_of_whole_matrix(spec.metric, alone)
    where = "" if spec.metric in RANKING_KEYS else scope(alone, of_class=of_class)
    ways = partial(from_values, [(spec.metric, v) for v in views], choose, is_arithmetic=False)
    key = choice_key(options, rule, steps, hints, view_link(views[0]))
    return Built(
        f"Which has the {'better' if len(views) == 2 else 'best'} {name}{where}?",
        ChoiceInput(options, multiple=False),
        replace(key, ties=Ties(ways={"": ways})),
    )


KINDS = [
    QuestionKind(
        skill="compare",
        name="Comparing systems",
        spec=CompareSpec,
        build=build_compare,
        id_fields=("label", "threshold", "metric"),
    )
]
