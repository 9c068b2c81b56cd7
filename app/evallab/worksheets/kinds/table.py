"""Fill in a row for each threshold."""

from dataclasses import replace
from functools import partial

from evalcore import CELLS
from evallab.core.display.formula_text import FormulaText, equation, joined
from evallab.core.display.notation import short_name
from evallab.core.display.working import taught_formula
from evallab.worksheets.kinds.shared.building import Built, Setting, expect
from evallab.worksheets.kinds.shared.grids import grid_key
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.ways import quantity, ways_to
from evallab.worksheets.kinds.shared.wording import THRESHOLD_RULE, cell_values, on_the_line
from evallab.worksheets.model.answer_keys import Hint, Mistake, NumbersRule
from evallab.worksheets.model.facts import score_text
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.metric_text import COUNT_KEYS, exact, listing
from evallab.worksheets.model.mistakes import MISTAKE_NAMES
from evallab.worksheets.model.questions import Cell, GridInput, Table
from evallab.worksheets.model.schema.question import CountsKeys, OneSystemSpec, Thresholds
from evallab.worksheets.model.tables import cell_label


class TableSpec(OneSystemSpec):
    thresholds: Thresholds
    columns: CountsKeys = ("tp", "fp", "recall", "fpr")


def build_table(spec: TableSpec, setting: Setting) -> Built:
    facts, notation = setting.facts, setting.notation
    facts.scored(spec.system)
    stops = dict.fromkeys(map(float, spec.thresholds))
    views = {score_text(stop): facts.view(spec.system, None, stop) for stop in stops}
    first = next(iter(views.values()))
    headings = {
        key: cell_label(key, first, notation) if key in COUNT_KEYS else short_name(key)
        for key in spec.columns
    }
    rows = tuple(
        tuple(
            Cell(f"{key}@{at}", label=f"{name} at {at}", is_rate=key not in COUNT_KEYS)
            for key, name in headings.items()
        )
        for at in views
    )
    table = Table("plain", "", (*views,), (*headings.values(),), rows, row_axis="Threshold")
    places = {f"{key}@{at}": (key, view) for at, view in views.items() for key in headings}
    fields = {name: expect(getattr(view.counts, key)) for name, (key, view) in places.items()}
    strict = {
        name: value
        for name, (key, view) in places.items()
        if (value := exact(getattr((view.strict or view).counts, key))) is not None
    }
    mistakes = []
    if any(value != fields[name].value for name, value in strict.items()):
        met = next(view.threshold for view in views.values() if view.strict)
        mistake_key, text = "strict-threshold", f"Your table {on_the_line(met or 0.0)}"
        mistakes.append(Mistake(mistake_key, MISTAKE_NAMES[mistake_key], strict, text))
    rates = [key for key in headings if key not in COUNT_KEYS]
    formulas = [f"{headings[key]} = {taught_formula(key, notation)}." for key in rates]
    solution = [
        joined(
            "; ",
            [FormulaText(f"At {at}: ", cell_values(view.counts, CELLS, notation))]
            + [equation(headings[key], fields[f"{key}@{at}"].text) for key in rates],
        )
        for at, view in views.items()
    ]
    hints = (
        Hint("Idea", f"{THRESHOLD_RULE} Each threshold gives its own matrix."),
        Hint("Formula", " ".join(formulas) or "Count the positives and the negatives separately."),
        Hint("Cells", f"At {next(iter(views))}: {cell_values(first.counts, CELLS, notation)}."),
    )
    whose = f" of {first.system}" if len(facts.systems) > 1 else ""
    prompt = f"Fill in {listing([*headings.values()])}{whose} at each threshold."
    answer_key = replace(
        grid_key(table, NumbersRule(fields, tuple(mistakes)), hints, solution, view_link(first)),
        quantities={name: quantity(*place) for name, place in places.items()},
        ways={name: partial(ways_to, *place) for name, place in places.items()},
    )
    return Built(prompt, GridInput(table), answer_key)


KINDS = [
    QuestionKind(
        skill="table",
        name="Threshold tables",
        spec=TableSpec,
        build=build_table,
        id_fields=("system",),
        needs_scores=True,
    )
]
