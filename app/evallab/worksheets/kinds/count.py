"""Find a cell or a total of one matrix."""

from evalcore import CELLS
from evallab.core.display.formula_text import equation, joined
from evallab.core.display.notation import Notation
from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.metric_spec import METRIC_FIELDS, NoBaselineSpec
from evallab.worksheets.kinds.shared.one_value import Teaching, value_key, value_rule
from evallab.worksheets.kinds.shared.wording import CELL_MEANINGS, scope
from evallab.worksheets.model.answer_keys import Hint, Lights
from evallab.worksheets.model.facts import View
from evallab.worksheets.model.metric_text import COUNTED, capitalised, in_words, with_article
from evallab.worksheets.model.metric_values import cells_of, is_of_whole_matrix
from evallab.worksheets.model.questions import NumberInput
from evallab.worksheets.model.tables import cell_label


def build_count(spec: NoBaselineSpec, setting: Setting) -> Built:
    view, count = setting.view(spec), spec.skill
    where = scope(view, of_class=not is_of_whole_matrix(count, view))
    return Built(
        f"Find {with_article(count)}{where}.",
        NumberInput(capitalised(in_words(count)), whole=True),
        lambda: value_key(spec, view, _teach_count(count, view, setting.notation)),
    )


def _teach_count(key: str, view: View, notation: Notation) -> Teaching:
    if key == "n":
        hints = (
            Hint("Idea", "Every item is in exactly one cell."),
            Hint("Formula", "Add up all the cells."),
            Hint("Cells", "You can also add up the row totals, or the column totals."),
        )
        return hints, (f"There are {view.matrix.n} items.",), Lights()
    cells = cells_of(key)[0]
    lights = view.lights(cells)
    symbols = joined(" + ", (notation.symbols[cell] for cell in cells))
    kinds = ", or ".join(CELL_MEANINGS[cell] for cell in cells)
    steps = [cell_label(key, view, notation)]
    if key not in CELLS:
        steps += [symbols, " + ".join(str(getattr(view.counts, cell)) for cell in cells)]
    return (
        (
            Hint("Idea", f'"Predicted positive" means that the system says "{view.positive}".'),
            Hint("Formula", f"Count the items that are {kinds}."),
            Hint("Cells", f"In a matrix, that is {symbols}.", lights),
        ),
        (equation(*steps, getattr(view.counts, key)),),
        lights,
    )


KINDS = [
    QuestionKind(
        skill=count,
        name=capitalised(things),
        spec=NoBaselineSpec,
        build=build_count,
        rule=lambda spec, setting: value_rule(spec, setting.view(spec)),
        id_fields=METRIC_FIELDS,
    )
    for count, things in COUNTED.items()
]
