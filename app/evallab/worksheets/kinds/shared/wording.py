"""Phrases and steps that several kinds of question use."""

from evalcore import Counts
from evalcore.formulas import over
from evallab.core.display.formula_text import FormulaText, equation, joined
from evallab.core.display.notation import Notation
from evallab.core.display.working import Working
from evallab.worksheets.model.facts import View, score_text
from evallab.worksheets.model.metric_text import exact, rounded, shown

CELL_MEANINGS = {
    "tp": "truly positive and predicted positive",
    "fp": "truly negative but predicted positive",
    "fn": "truly positive but predicted negative",
    "tn": "truly negative and predicted negative",
}

THRESHOLD_RULE = "An item is predicted positive when its score is at or above the threshold."


def scope(view: View, *, of_class: bool = True) -> str:
    """Which matrix is meant, as far as that is open: " of B for class 1 at threshold 0.5"."""
    words = f" of {view.system}" if len(view.facts.systems) > 1 else ""
    if of_class and (view.label or len(view.classes) > 2):
        words += f' for the class "{view.positive}"'
    if view.threshold is not None:
        words += f" at threshold {score_text(view.threshold)}"
    return words


def cell_values(counts: Counts, cells: tuple[str, ...], notation: Notation) -> str:
    return joined(", ", (equation(notation.symbols[c], getattr(counts, c)) for c in cells))


def worked(working: Working) -> FormulaText:
    """Like `Working.line`, but a small result keeps the two digits that an answer needs."""
    if (value := exact(working.value)) is None:
        return working.line
    return equation(*filter(None, (working.formula, working.numbers, rounded(value))))


def forms(working: Working) -> tuple[FormulaText, ...]:
    """An F-score is taught from precision and recall. Its form in counts follows from that."""
    return (*working.other_forms, working.formula)


def worked_steps(working: Working, counts: Counts) -> tuple[FormulaText, ...]:
    """From the four cells to the value."""
    if not working.other_forms or (value := exact(working.value)) is None:
        return (equation(working.name, worked(working)),)
    rates = FormulaText(
        "Precision = ", shown(counts.precision), ", recall = ", shown(counts.recall)
    )
    if working.taught:
        taught = equation(working.name, *working.taught.parts[:-1:2], rounded(value))
        return rates, taught, FormulaText("With the counts, this is ", worked(working))
    no_value = FormulaText(
        "With no true positive, ", working.other_forms[0], " gives ", over(0, 0), "."
    )
    return (
        rates,
        no_value,
        FormulaText("But the formula with counts still works: ", worked(working)),
    )


def on_the_line(threshold: float) -> str:
    return (
        f"leaves out the items with a score of exactly {score_text(threshold)}. "
        "They are predicted positive too."
    )


def takes_other_class(view: View) -> str:
    return f'treats "{view.negative}" as positive. The positive class is "{view.positive}".'
