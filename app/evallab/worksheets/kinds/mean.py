"""Average a metric over the data's systems, which stand for the folds of cross-validation."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Annotated

from pydantic import Field

from evalcore import METRICS
from evallab.core.display.formula_text import equation
from evallab.worksheets.kinds.shared.building import Built, Setting, expect, one_number, typed
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.ways import from_values
from evallab.worksheets.kinds.shared.wording import scope
from evallab.worksheets.model.answer_keys import Hint, Key, Ties
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.metric_text import RANKING_KEYS, exact, in_words, listing, shown
from evallab.worksheets.model.metric_values import is_of_whole_matrix, is_unknown_metric, measure
from evallab.worksheets.model.mistakes import known_mistake
from evallab.worksheets.model.questions import NumberInput
from evallab.worksheets.model.schema.parts import Label, one_of
from evallab.worksheets.model.schema.question import COMPARABLE_KEYS, QuestionSpec


class MeanSpec(QuestionSpec):
    metric: Annotated[str, one_of("metric", COMPARABLE_KEYS)]
    label: Label | None = Field(default=None, alias="class")


def _mean(values: Sequence[Fraction]) -> Fraction:
    return sum(values, Fraction(0)) / len(values)


def build_mean(spec: MeanSpec, setting: Setting) -> Built:
    facts, name = setting.facts, in_words(spec.metric)
    if len(facts.systems) < 2:
        raise FieldError("A mean needs at least two systems, one for each fold.", "ask")
    views = [facts.view(system.name, spec.label) for system in facts.systems]
    results = [measure(spec.metric, view) for view in views]
    values = [value for result in results if (value := exact(result)) is not None]
    if len(values) < len(views) or is_unknown_metric(spec.metric, views[0]):
        raise FieldError(f"The {name} of a system has no value for these numbers.", "metric")
    expected = replace(expect(_mean(values)), may_exceed_one=spec.metric == "log_loss")
    best = min(values) if METRICS[spec.metric].better == "lower" else max(values)
    flatters = "is the best one alone. That is partly luck, so it flatters: use them all."
    steps = [
        f"The {name} of {v.system} is {shown(r)}." for v, r in zip(views, results, strict=True)
    ]
    hints = (
        Hint("Idea", "Each is one estimate, with its own luck. Their mean is steadier."),
        Hint("Formula", f"Find the {name} of each, add them up, and divide by {len(views)}."),
        Hint("Cells", steps[0]),
    )
    solution = (*steps, equation(f"Their sum divided by {len(views)}", expected.text))
    ways = partial(from_values, [(spec.metric, view) for view in views], _mean)
    undivided = f"is the sum. Divide it by {len(views)}."
    mistakes = (
        *known_mistake("best-fold", best, flatters),
        *known_mistake("sum-for-mean", sum(values, Fraction(0)), undivided),
    )
    rule = one_number(expected, mistakes)
    alone = facts.only([views[0].system]).view(None, spec.label)
    of_class = not is_of_whole_matrix(spec.metric, alone)
    where = "" if spec.metric in RANKING_KEYS else scope(alone, of_class=of_class)
    return Built(
        f"Find the mean {name}{where} over {listing([view.system for view in views])}.",
        NumberInput(f"Mean {name}"),
        Key(rule, expected.text, typed(expected), hints, solution, ties=Ties(ways={"": ways})),
    )


KINDS = [
    QuestionKind(
        skill="mean",
        name="The mean over folds",
        spec=MeanSpec,
        build=build_mean,
        id_fields=("label", "metric"),
    )
]
