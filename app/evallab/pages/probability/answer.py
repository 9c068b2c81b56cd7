"""A conditional probability, worked out and put in words."""

from collections.abc import Collection

from markupsafe import Markup

from evalcore import Counts, Ratio
from evallab.core.display.notation import Notation, decimal
from evallab.core.markup import fraction
from evallab.host.elements import html, tag, term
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
        space = f"Knowing that the item is {WORDS[given]} leaves {left:,} that it could be."
    elif left > 1:
        space = f"With no condition, all {left:,} items can be drawn."
    else:
        space = "There is only one item to draw."
    if left == 1:
        return f"{space} That one is {WORDS[event if wanted else _OPPOSITES[event]]}."
    return f"{space} Of these, {wanted:,} {'is' if wanted == 1 else 'are'} {WORDS[event]}."


def show_answer(event: str, given: str, counts: Counts, notation: Notation) -> None:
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
    known = ("As a metric, this is ", tag("b", metric.name_in_sentence), ".") if metric else ()
    html(
        tag("div", *equation, class_="equation"),
        tag("p", _in_words(event, given, wanted, left), class_="in-words", data_covers=covers),
        tag("p", *known, class_="known", data_covers=_KEY),
        style="answer",
    )
