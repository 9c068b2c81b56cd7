"""Edit a matrix until a goal holds."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain, product
from typing import Annotated

from pydantic import Field, StrictBool

from evalcore import CELLS, Counts
from evallab.core.display.formula_text import FormulaText
from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.goals import Goal, goal_in_words, teach_goal
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.model.answer_keys import EditRule, Hint, Key
from evallab.worksheets.model.conditions import Condition
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.links import matrix_link
from evallab.worksheets.model.questions import EditInput
from evallab.worksheets.model.schema.parts import Count, TomlTable
from evallab.worksheets.model.schema.question import MATRIX_FIELDS, OneMatrixSpec
from evallab.worksheets.model.tables import matrix_table

_TRIAL_COUNTS = (10, 1, 0, 2, 3, 5, 20, 100)


class Example(TomlTable):
    tp: Count
    fp: Count
    fn: Count
    tn: Count


class EditSpec(OneMatrixSpec):
    goal: Annotated[Goal, Field(min_length=1)]
    same_items: StrictBool = False
    example: Example | None = None


def _splits(size: int) -> list[int]:
    return sorted({min(1, size), max(size - 1, 0), *(size * step // 20 for step in range(21))})


def _same_items(positives: int, negatives: int) -> Iterator[Counts]:
    for fp, tp in product(_splits(negatives), _splits(positives)[::-1]):
        yield Counts(tp=tp, fp=fp, fn=positives - tp, tn=negatives - fp)


@lru_cache(maxsize=256)
def _any_items(goal: tuple[Condition, ...]) -> Counts | None:
    size = next((int(c.bound) for c in goal if (c.key, c.sign) == ("n", "=")), None)
    for tp, fp, fn in product(_TRIAL_COUNTS, repeat=3):
        for tn in _TRIAL_COUNTS if size is None else [max(size - tp - fp - fn, 0)]:
            counts = Counts(tp=tp, fp=fp, fn=fn, tn=tn)
            if all(condition.holds(counts) for condition in goal):
                return counts
    return None


def _example(spec: EditSpec, goal: tuple[Condition, ...], start: Counts) -> Counts:
    offered = [Counts(**spec.example.model_dump())] if spec.example else []
    if offered and not all(condition.holds(offered[0]) for condition in spec.goal):
        raise FieldError("This example does not meet the goal.", "example")
    trials = chain(offered, _same_items(start.positives, start.negatives))
    found = next((c for c in trials if all(condition.holds(c) for condition in goal)), None)
    if found := found or (None if spec.same_items else _any_items(goal)):
        return found
    raise FieldError(
        "No matrix was found that meets this goal. If you know one, give it as example.", "goal"
    )


def build_edit(spec: EditSpec, setting: Setting) -> Built:
    view, notation = setting.view(spec), setting.notation
    view = replace(view, label=view.positive, threshold=None)
    if not view.facts.tn_known:
        raise FieldError("A matrix to edit needs all four cells.", "ask")
    goal, start, keep = spec.goal, view.counts, ""
    if spec.same_items:
        sizes = {"positives": start.positives, "negatives": start.negatives}
        goal += tuple(Condition(key, "=", Fraction(size)) for key, size in sizes.items())
        keep = " Keep the {positives} positives and the {negatives} negatives."
        keep = keep.format(**sizes)
    example = _example(spec, goal, start)
    keys = tuple(dict.fromkeys(condition.key for condition in goal))
    formulas, cells, steps = teach_goal(keys, example, notation)
    idea = "Find a cell that changes only one of the metrics. Try very small or large values."
    key = Key(
        EditRule(goal),
        f"For example {steps[0]}",
        {cell: str(getattr(example, cell)) for cell in CELLS},
        (Hint("Idea", idea), formulas, cells),
        (
            FormulaText(
                "Any matrix that meets the goal is correct. One example is ", steps[0], "."
            ),
            *steps[1:],
        ),
        link=matrix_link(view, example),
    )
    return Built(
        f"Edit the matrix so that {goal_in_words(spec.goal)}.{keep}",
        EditInput(matrix_table(view, notation), keys),
        key,
        flaw="the goal is met before any edit" if all(c.holds(start) for c in goal) else "",
    )


KINDS = [
    QuestionKind(
        skill="edit",
        name="Editing a matrix",
        spec=EditSpec,
        build=build_edit,
        id_fields=MATRIX_FIELDS,
        outside_fingerprint=("example",),
    )
]
