"""Compute a metric of one matrix."""

from dataclasses import replace
from functools import partial

from evalcore import CELLS, METRICS, RATES, Rate
from evallab.core.display.formula_text import FormulaText, equation, joined
from evallab.core.display.notation import Notation
from evallab.core.display.working import Working, work_counts
from evallab.worksheets.kinds.shared.baseline import build_baseline
from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.metric_spec import METRIC_FIELDS, MetricSpec
from evallab.worksheets.kinds.shared.one_value import (
    Teaching,
    meaning,
    metric_of,
    value_key,
    value_rule,
    work,
)
from evallab.worksheets.kinds.shared.wording import cell_values, forms, scope, worked, worked_steps
from evallab.worksheets.model.answer_keys import Hint, Key, Lights, Rule
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.metric_text import (
    TWO_CLASS_KEYS,
    WHOLE_MATRIX_KEYS,
    capitalised,
    in_words,
    shown,
    with_article,
)
from evallab.worksheets.model.metric_values import cells_of, is_of_whole_matrix
from evallab.worksheets.model.questions import NumberInput


def build_metric(spec: MetricSpec, setting: Setting) -> Built:
    if spec.baseline:
        return build_baseline(spec, spec.baseline, setting)
    view, metric = setting.view(spec), metric_of(spec)
    is_whole = is_of_whole_matrix(metric, view)
    return Built(
        f"Compute {with_article(metric)}{scope(view, of_class=not is_whole)}.",
        NumberInput(capitalised(in_words(metric))),
        partial(_key, spec, view, setting.notation),
    )


def _rule(spec: MetricSpec, setting: Setting) -> Rule:
    if spec.baseline:
        return build_metric(spec, setting).written_key().rule
    return value_rule(spec, setting.view(spec))


def _key(spec: MetricSpec, view: View, notation: Notation) -> Key:
    metric = metric_of(spec)
    working = work(metric, view, notation)
    key = value_key(spec, view, _teach_metric(metric, working, view, notation))
    return replace(key, formula=(working.name, *forms(working)))


def _teach_metric(metric: str | Rate, working: Working, view: View, notation: Notation) -> Teaching:
    formula = equation(working.name, joined(", which is ", forms(working)))
    if is_of_whole_matrix(metric, view):
        facts, lights = _whole_matrix_facts(str(metric), view, notation)
        steps: tuple[str, ...] = (equation(working.name, worked(working)),)
    else:
        top, bottom = cells_of(metric)
        facts, lights = (cell_values(view.counts, bottom, notation),), view.lights(top, bottom)
        steps = worked_steps(working, view.counts)
    hints = (
        Hint("Idea", meaning(metric)),
        Hint("Formula", formula),
        Hint("Cells", "\n\n".join(facts), lights),
    )
    return hints, (*facts, *steps), lights


def _class_step(rate: str, label: str, view: View, notation: Notation) -> str:
    working = work_counts(rate, view.matrix.one_vs_rest(label), notation)
    sides = (*working.taught.parts[:-1:2], shown(working.value))
    return FormulaText(f'{working.name} of "{label}": ', equation(*sides))


def _whole_matrix_facts(key: str, view: View, notation: Notation) -> tuple[tuple[str, ...], Lights]:
    matrix, size = view.matrix, range(len(view.classes))
    way, _, rate = ("macro_recall" if key == "balanced_accuracy" else key).partition("_")
    if view.is_two_by_two and len(size) == 2:
        lights = view.lights(("tp", "tn"), CELLS)
    else:
        above = (f"g{g}s{s}" for g in size for s in size if (g == s) != (key == "error_rate"))
        lights = Lights(view.system, tuple(above), tuple(f"g{g}s{s}" for g in size for s in size))
    if way in ("macro", "weighted"):
        return tuple(_class_step(rate, label, view, notation) for label in view.classes), lights
    if way == "micro":
        sums = cell_values(matrix.pooled, CELLS[:3], notation)
        return (FormulaText("Added up for all classes: ", sums),), lights
    return (f"The system is correct on {matrix.correct} of the {matrix.n} items.",), lights


_NAMES = {key: METRICS[key].name for key in (*TWO_CLASS_KEYS, *WHOLE_MATRIX_KEYS)}
KINDS = [
    QuestionKind(
        skill=skill,
        name=name,
        spec=MetricSpec,
        build=build_metric,
        rule=_rule,
        id_fields=METRIC_FIELDS,
        prefers_easy_fractions=skill in RATES,
        has_long_working=skill not in (*RATES, "f_beta"),
    )
    for skill, name in (_NAMES | {"f_beta": "Fβ"}).items()
]
