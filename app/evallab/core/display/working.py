"""A metric's working: its formula, the numbers put in, and the result. All come from its record."""

from dataclasses import dataclass, field, replace

from evalcore import METRICS, ConfusionMatrix, Counts, Metric, Rate, Sweep, Undefined, Value
from evalcore.evaluation import evaluate, numbers_put_in
from evalcore.formulas import Brackets, Cell, Named, Operation, Part, as_quotient, substituted
from evalcore.metrics import as_counts_metric
from evalcore.records import MatrixSteps, Steps
from evallab.core.display.formula_text import FormulaText, equation
from evallab.core.display.notation import Notation, decimal


@dataclass(frozen=True)
class Working:
    """Prints as `TP/(TP+FP) = 7/(7+3) = 0.700`."""

    key: str
    name: str
    formula: FormulaText
    numbers: FormulaText
    value: Value
    other_forms: tuple[FormulaText, ...] = ()
    # F1 and Fβ worked from precision and recall, like `line`. Empty where that runs into 0/0.
    taught: FormulaText = field(default_factory=FormulaText)

    @property
    def result(self) -> str:
        return decimal(self.value)

    @property
    def reason(self) -> str:
        return self.value.reason if isinstance(self.value, Undefined) else ""

    @property
    def line(self) -> FormulaText:
        steps = equation(*filter(None, (self.formula, self.numbers, self.result)))
        return FormulaText(steps, f" ({self.reason})") if self.reason else steps

    def __str__(self) -> str:
        return str(self.line)


def _record(metric: str | Metric) -> Metric:
    return METRICS[metric] if isinstance(metric, str) else metric


def _notated(form: Part, notation: Notation) -> FormulaText:
    symbols = notation.symbols
    return FormulaText(substituted(form, lambda t: symbols[t.key] if isinstance(t, Cell) else t))


def formula(metric: str | Metric, notation: Notation) -> FormulaText:
    """The formula of any metric, by key, or of a rate such as Fβ."""
    return _notated(_record(metric).formula, notation)


def other_forms(metric: Metric, notation: Notation) -> tuple[Part, ...]:
    """The metric's other formulas, with P and R for precision and recall if P is not a total."""

    def letter(term: Cell | Named) -> Part:
        return notation.letters.get(term.name, term) if isinstance(term, Named) else term

    return tuple(substituted(form, letter) for form in metric.other_forms)


def taught_formula(metric: str | Metric, notation: Notation) -> FormulaText:
    """Like `formula`, but F1 and Fβ in precision and recall."""
    record = _record(metric)
    return _notated((*other_forms(record, notation), record.formula)[0], notation)


def _factors_bracketed(part: Part) -> Part:
    """2·(7/10)·(7/20) is easier to read than 2·7/10·7/20."""
    if not isinstance(part, Operation):
        return part

    def written(term: Part) -> Part:
        is_fraction = not isinstance(term, Operation) and isinstance(as_quotient(term), Operation)
        return Brackets(term) if is_fraction and part.operator == "·" else _factors_bracketed(term)

    return replace(part, terms=tuple(map(written, part.terms)))


def _taught(record: Metric, counts: Counts, value: Value, notation: Notation) -> FormulaText:
    cells = vars(counts)
    if not record.other_forms or isinstance(evaluate(record.other_forms[0], cells, ""), Undefined):
        return FormulaText()
    numbers = _factors_bracketed(numbers_put_in(record.other_forms[0], cells))
    return equation(taught_formula(record, notation), numbers, decimal(value))


def work_counts(metric: str | Rate, counts: Counts, notation: Notation) -> Working:
    """The working of a metric of a 2×2 matrix."""
    record = as_counts_metric(metric)
    value = counts.rate(record) if isinstance(record, Rate) else getattr(counts, record.key)
    numbers = FormulaText(numbers_put_in(record.formula, vars(counts)))
    others = tuple(map(FormulaText, other_forms(record, notation)))
    taught = _taught(record, counts, value, notation)
    return Working(
        record.key, record.name, formula(record, notation), numbers, value, others, taught
    )


def _work(key: str, steps: Steps | MatrixSteps | None, source: ConfusionMatrix | Sweep) -> Working:
    if steps is None:
        raise ValueError(f"{key!r} is not a metric of a {type(source).__name__}.")
    numbers = FormulaText(steps.numbers(source))
    return Working(
        key, METRICS[key].name, FormulaText(steps.formula), numbers, getattr(source, key)
    )


def work_matrix(key: str, matrix: ConfusionMatrix) -> Working:
    """The working of a metric of a whole k×k matrix. It reads the same in every notation."""
    return _work(key, METRICS[key].of_matrix, matrix)


def work_sweep(key: str, sweep: Sweep) -> Working:
    """The working of a metric of a whole ranking."""
    return _work(key, METRICS[key].of_sweep, sweep)
