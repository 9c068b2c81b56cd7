"""What the questions that set a goal share."""

from collections.abc import Sequence
from itertools import chain
from typing import Annotated

from pydantic import Field, PlainValidator

from evalcore import CELLS, METRICS, Counts
from evallab.core.display.notation import Notation
from evallab.core.display.working import taught_formula, work_counts
from evallab.worksheets.kinds.shared.wording import cell_values, worked_steps
from evallab.worksheets.model.answer_keys import Hint
from evallab.worksheets.model.conditions import Condition, read_condition
from evallab.worksheets.model.metric_text import capitalised, listing, with_article
from evallab.worksheets.model.metric_values import cells_of

Goal = Annotated[
    tuple[Annotated[Condition, PlainValidator(read_condition)], ...], Field(max_length=6)
]


def goal_in_words(goal: Sequence[Condition], best: str | None = None) -> str:
    """What follows "so that". `best` is the key of a metric to make best."""
    demands = listing([str(condition) for condition in goal]) if goal else ""
    if not best:
        return demands
    extreme = f"{with_article(best)} is as {'low' if METRICS[best].better == 'lower' else 'high'}"
    return f"{demands}, and {extreme} as possible" if goal else f"{extreme} as possible"


def teach_goal(
    keys: Sequence[str], counts: Counts, notation: Notation
) -> tuple[Hint, Hint, tuple[str, ...]]:
    """The formula and cell hints for a goal, and the working of a matrix that meets it."""
    metrics = [key for key in keys if key in METRICS]
    formulas = " ".join(
        f"{METRICS[key].name} = {taught_formula(key, notation)}." for key in metrics
    )
    uses = (
        f"{capitalised(with_article(key))} depends on "
        + listing([notation.symbols[cell] for cell in CELLS if cell in chain(*cells_of(key))])
        + "."
        for key in keys
    )
    steps = (
        step for key in metrics for step in worked_steps(work_counts(key, counts, notation), counts)
    )
    return (
        Hint("Formula", formulas or "Each total is the sum of its cells."),
        Hint("Cells", " ".join(uses)),
        (cell_values(counts, CELLS, notation), *steps),
    )
