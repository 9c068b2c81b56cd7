"""Recover a matrix's cells from some of its metrics and totals."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from evalcore import CELLS, RATES, Counts, Ratio
from evalcore.formulas import Brackets, times
from evallab.core.display.formula_text import FormulaText, equation, joined
from evallab.core.display.notation import Notation
from evallab.core.display.working import formula
from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.kinds.shared.grids import blanks_of, matrix_key, matrix_rule
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.wording import cell_values, scope
from evallab.worksheets.model.answer_keys import Hint
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.metric_text import COUNT_KEYS, capitalised, exact, in_words, plain
from evallab.worksheets.model.metric_values import cells_of, is_unknown_metric
from evallab.worksheets.model.questions import GridInput
from evallab.worksheets.model.schema.question import MATRIX_FIELDS, CountsKeys, OneMatrixSpec
from evallab.worksheets.model.tables import matrix_table, text_table

# One linear equation's left side: a weight for each cell in it.
Sum = Mapping[str, Fraction | int]


class RecoverSpec(OneMatrixSpec):
    given: CountsKeys


def _rank(sums: Iterable[Sum]) -> int:
    rows = [[Fraction(weights.get(cell, 0)) for cell in CELLS] for weights in sums]
    rank = 0
    for column in range(len(CELLS)):
        if pivot := next((row for row in rows if row[column]), None):
            rank += 1
            rows = [
                [a - b * row[column] / pivot[column] for a, b in zip(row, pivot, strict=True)]
                if row[column]
                else row
                for row in rows
            ]
    return rank


def _equation(key: str, value: Fraction) -> Sum:
    if key in COUNT_KEYS:
        return dict.fromkeys(cells_of(key)[0], 1)
    rate = RATES[key]
    return {c: rate.numerator.get(c, 0) - value * rate.denominator.get(c, 0) for c in CELLS}


def _written(weights: Sum, notation: Notation) -> str:
    terms = (
        notation.symbols[cell] if weight == 1 else times(weight, notation.symbols[cell])
        for cell, weight in weights.items()
    )
    return joined(" + ", terms)


def _steps(given: Mapping[str, Fraction], counts: Counts, notation: Notation) -> Sequence[str]:
    """Takes next whichever rate has one side known, since that gives its other side."""
    known = [_equation(key, value) for key, value in given.items() if key in COUNT_KEYS]
    left = [key for key in given if key in RATES]
    steps = [
        equation(_written(_equation(key, value), notation), value)
        for key, value in given.items()
        if key in COUNT_KEYS
    ]
    for _ in range(len(left)):
        for key in left:
            rate, value, ratio = RATES[key], plain(given[key]), counts.rate(key)
            assert isinstance(ratio, Ratio)
            top, bottom = ratio.numerator, ratio.denominator
            if _rank([*known, rate.denominator]) == _rank(known):
                found, how = rate.numerator, FormulaText(value, f" · {bottom} = {top}")
            elif top and _rank([*known, rate.numerator]) == _rank(known):
                # Keyed in without brackets, 12 ÷ 2/3 is 2.
                divisor = Brackets(value) if isinstance(value, FormulaText) else value
                found, how = rate.denominator, FormulaText(f"{top} ÷ ", divisor, f" = {bottom}")
            else:
                continue
            steps.append(
                FormulaText(f"From the {in_words(key)}: ", equation(_written(found, notation), how))
            )
            known.append(found)
            left.remove(key)
            break
    return steps + [
        FormulaText("Now solve this equation: ", formula(k, notation), " = ", plain(given[k]))
        for k in left
    ]


def build_recover(spec: RecoverSpec, setting: Setting) -> Built:
    view, notation = setting.view(spec), setting.notation
    view = replace(view, label=view.label if view.is_two_by_two else view.positive, strict=None)
    given = {}
    for key in spec.given:
        if key not in RATES and key not in COUNT_KEYS:
            raise FieldError(f"Give only rates and counts. You cannot use {key}.", "given")
        value = exact(getattr(view.counts, key))
        if value is None or is_unknown_metric(key, view):
            raise FieldError(f"The {in_words(key)} has no value for these numbers.", "given")
        given[key] = value
    fields = blanks_of(view, cells=True, totals=False)
    if _rank(_equation(key, value) for key, value in given.items()) < len(fields):
        raise FieldError(
            f"More than one matrix has these values. Give {len(fields)} values that do not follow "
            "from each other. At least one must be a count.",
            "given",
        )
    steps = _steps(given, view.counts, notation)
    rates = [key for key in given if key in RATES]
    formulas = " ".join(f"{RATES[key].name} = {formula(key, notation)}." for key in rates)
    hints = (
        Hint(
            "Idea", "A rate is a part divided by a total. If you know one, you can find the other."
        ),
        Hint("Formula", formulas or "Each total is the sum of two cells."),
        Hint("Cells", "To start: " + "; ".join(steps[: len(given) - len(rates) + 1])),
    )
    table = matrix_table(view, notation, blanks=fields)
    together = FormulaText("Together: ", cell_values(view.counts, tuple(fields), notation))
    values = {capitalised(in_words(key)): [plain(value)] for key, value in given.items()}
    return Built(
        f"Find the matrix{scope(view)} that has these values.",
        GridInput(table),
        matrix_key(view, table, matrix_rule(view, fields, notation), hints, [*steps, together]),
        tables=(text_table("", ["Value"], values),),
        matrix=view,
    )


KINDS = [
    QuestionKind(
        skill="recover",
        name="Finding the cells from metrics",
        spec=RecoverSpec,
        build=build_recover,
        id_fields=MATRIX_FIELDS,
        has_long_working=True,
    )
]
