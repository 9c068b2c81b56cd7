"""Drag a threshold until a goal holds."""

from fractions import Fraction
from typing import Annotated, Self

from pydantic import model_validator

from evalcore import METRICS
from evallab.core.display.formula_text import FormulaText
from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.goals import Goal, goal_in_words, teach_goal
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.roc_points import chosen_threshold
from evallab.worksheets.kinds.shared.wording import THRESHOLD_RULE
from evallab.worksheets.model.answer_keys import Hint, Key, ThresholdRule
from evallab.worksheets.model.conditions import Condition
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import score_text
from evallab.worksheets.model.links import threshold_link
from evallab.worksheets.model.metric_text import TWO_CLASS_KEYS, exact
from evallab.worksheets.model.questions import ThresholdInput
from evallab.worksheets.model.schema.parts import one_of
from evallab.worksheets.model.schema.question import COMPARABLE_KEYS, OneSystemSpec

# A bundled dataset has too many distinct scores to stop at each, so it has hundredths.
_DATASET_STOPS = tuple(hundredths / 100 for hundredths in range(101))


class ThresholdSpec(OneSystemSpec):
    goal: Goal = ()
    best: (
        Annotated[str, one_of("metric", [k for k in TWO_CLASS_KEYS if k in COMPARABLE_KEYS])] | None
    ) = None

    @model_validator(mode="after")
    def _has_aim(self) -> Self:
        if not (self.goal or self.best):
            raise FieldError('Give "goal", "best", or both.', "goal")
        return self


def build_threshold(spec: ThresholdSpec, setting: Setting) -> Built:
    facts = setting.facts
    system = facts.scored(spec.system)
    scores = () if facts.dataset else tuple(system.scores.tolist())
    stops = tuple(sorted(set(scores))) or _DATASET_STOPS
    at_stops = ((stop, system.at(stop)) for stop in reversed(stops))
    good = {stop: counts for stop, counts in at_stops if all(c.holds(counts) for c in spec.goal)}
    best = None
    if spec.best:
        values = [v for c in good.values() if (v := exact(getattr(c, spec.best))) is not None]
        is_lower = METRICS[spec.best].better == "lower"
        bound = (min if is_lower else max)(values, default=Fraction(0))
        best = Condition(spec.best, "<=" if is_lower else ">=", bound)
        good = {stop: counts for stop, counts in good.items() if best.holds(counts)}
    if not good:
        raise FieldError("No threshold meets this goal.", "goal")
    answer, counts = next(iter(good.items()))
    keys = tuple(dict.fromkeys(c.key for c in (*spec.goal, best) if c))
    formulas, cells, steps = teach_goal(keys, counts, setting.notation)
    idea = f"{THRESHOLD_RULE} A lower threshold finds more positives, but gives more false alarms."
    others = "Any other threshold with an equally good result is correct too."
    view = facts.view(spec.system)
    start = view.threshold or 0.0
    whose = f" of {system.name}" if len(facts.systems) > 1 else ""
    return Built(
        f"Set the threshold{whose} so that {goal_in_words(spec.goal, spec.best)}.",
        ThresholdInput(
            start,
            stops,
            keys,
            dataset=facts.dataset.key if facts.dataset else "",
            system=system.name,
            gold=() if facts.dataset else tuple(system.is_positive.tolist()),
            scores=scores,
            positive=view.positive,
            negative=view.negative,
        ),
        Key(
            ThresholdRule(system, spec.goal, best),
            f"For example {score_text(answer)}",
            score_text(answer),
            (Hint("Idea", idea), formulas, cells),
            (FormulaText(f"At {score_text(answer)}: ", steps[0]), *steps[1:], others),
            link=threshold_link(facts, system.name, answer),
            quantities={"": chosen_threshold(view.system, answer)},
        ),
        flaw="the goal is met before the threshold is moved"
        if all(c.holds(system.at(start)) for c in (*spec.goal, best) if c)
        else "",
    )


KINDS = [
    QuestionKind(
        skill="threshold",
        name="Choosing a threshold",
        spec=ThresholdSpec,
        build=build_threshold,
        id_fields=("system",),
        needs_scores=True,
    )
]
