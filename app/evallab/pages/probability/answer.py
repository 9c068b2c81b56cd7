"""A conditional probability, worked out and put in words."""

from collections.abc import Collection

from markupsafe import Markup

from evalcore import Counts, Ratio
from evallab.core.display.notation import Notation, decimal
from evallab.core.markup import fraction
from evallab.host.elements import tag, term
from evallab.pages.probability.events import WORDS, conditional

_KEY = "probability"
_OPPOSITES = {
    "positive": "negative",
    "negative": "positive",
    "flagged": "unflagged",
    "unflagged": "flagged",
}


def _sum(cells: Collection[str], notation: Notation) -> Markup:
    return Markup(" + ").join(term(cell, notation) for cell in cells) or Markup("0")


def _in_words(event: str, given: str, wanted: int, left: int) -> str:
    if not left:
        return f"No item is {WORDS[given]}, so there is nothing to draw from."
    if given != "all":
        space = (
            f"You know that the item is {WORDS[given]}, so you count only {left:,} of the items."
        )
    elif left > 1:
        space = f"There is no condition, so all {left:,} items can be drawn."
    else:
        space = "There is only one item to draw."
    if left == 1:
        return f"{space} That one is {WORDS[event if wanted else _OPPOSITES[event]]}."
    return f"{space} Of these, {wanted:,} {'is' if wanted == 1 else 'are'} {WORDS[event]}."


def answer(event: str, given: str, counts: Counts, notation: Notation) -> tuple[Markup, Markup]:
    """Returns the equation, and the same in words."""
    found = conditional(event, given)
    wanted, left = (sum(getattr(counts, cell) for cell in cells) for cells in found)
    name = f"P({WORDS[event]})" if given == "all" else f"P({WORDS[event]} | {WORDS[given]})"
    in_cells = fraction(*(_sum(cells, notation) for cells in found))
    steps = (" = ", in_cells, " = ", fraction(wanted, left))
    result = decimal(Ratio(wanted, left)) if left else "undefined"
    metric = found.metric
    covers = f"{_KEY} {metric.key}" if metric else _KEY
    value = tag("span", result, class_="value", data_metric=_KEY)
    equation = (
        tag("b", name),
        tag("span", *steps, class_="equation", data_covers=covers),
        tag("div", " = ", value, class_="readout", data_covers=covers),
    )
    known = (
        ("This probability is also called ", tag("b", metric.name_in_sentence), ".")
        if metric
        else ()
    )
    words = _in_words(event, given, wanted, left)
    return (
        tag("div", *equation, class_="equation", data_part=_KEY),
        tag("p", words, class_="in-words", data_covers=covers, data_part="words")
        + tag("p", *known, class_="known", data_covers=_KEY, data_part="metric"),
    )
