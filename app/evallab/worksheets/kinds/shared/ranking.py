"""A question on a metric of a system's scores, which no threshold changes."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from evalcore import METRICS, Sweep, Undefined
from evallab.core.display.formula_text import equation
from evallab.core.display.working import formula
from evallab.worksheets.kinds.shared.building import (
    Built,
    Setting,
    expect,
    one_number,
    typed,
    with_further,
)
from evallab.worksheets.kinds.shared.metric_spec import NoBaselineSpec
from evallab.worksheets.kinds.shared.roc_points import MOST_POINTS
from evallab.worksheets.kinds.shared.ways import quantity
from evallab.worksheets.model.answer_keys import Expected, Hint, Key, Mistake, Ties, Way
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.questions import NumberInput


def _ways(view: View, from_curve: Callable[[list[View]], Iterable[Way]]) -> Iterable[Way]:
    """From the matrices at every score, where a table or a curve could have asked for them."""
    scored = view.facts.scored(view.system)
    stops = scored.sign * scored.sweep.thresholds[1:]
    if len(stops) > MOST_POINTS:
        return ()
    return from_curve([view.facts.view(view.system, None, float(stop)) for stop in stops])


def ranking_question(
    spec: NoBaselineSpec,
    setting: Setting,
    name: str,
    advice: str,
    steps: Callable[[Sweep, str], Iterable[str]],
    find_mistakes: Callable[[Sweep, View], Iterable[Mistake]],
    from_curve: Callable[[list[View]], Iterable[Way]],
    find_further: Callable[[Expected], Iterable[Mistake]] = lambda _: (),
) -> Built:
    """`steps` leads to the answer that it is given. None is called for an undefined value."""
    view = setting.view(spec)
    sweep, metric = setting.facts.scored(spec.system).sweep, METRICS[spec.skill]
    if view.positive != setting.facts.positive:
        raise FieldError(
            "This metric is always that of the class that the scores are for.", "class"
        )
    value = getattr(sweep, spec.skill)
    expected = replace(expect(value), may_exceed_one=spec.skill == "log_loss")
    sizes = f"Positives: {sweep.positives}. Negatives: {sweep.negatives}."
    sides = (metric.name, formula(spec.skill, setting.notation))
    rule = equation(*sides)
    solution: tuple[str, ...]
    ways = {}
    if isinstance(value, Undefined):
        solution, mistakes = (sizes, f"It is undefined: {value.reason}."), []
    else:
        solution = (sizes, rule, *steps(sweep, expected.text))
        mistakes = list(find_mistakes(sweep, view))
        ways[""] = partial(_ways, view, from_curve)
    hints = (
        Hint("Idea", metric.meaning),
        Hint("Formula", rule),
        Hint("Cells", f"{sizes} {advice}"),
    )
    whose = f" of {view.system}" if len(setting.facts.systems) > 1 else ""
    key = Key(
        with_further(one_number(expected, mistakes), find_further(expected)),
        expected.text,
        typed(expected),
        hints,
        solution,
        link=view_link(view),
        formula=sides,
        ties=Ties({"": quantity(spec.skill, view)}, ways),
    )
    return Built(f"Compute the {name}{whose}.", NumberInput(metric.name), key)
