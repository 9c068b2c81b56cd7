"""A condition greys out part of the matrix, and what is left is a metric."""

from evallab.host.elements import (
    block,
    choices,
    current_link,
    html,
    lead,
    part,
    row,
    show,
    try_this,
)
from evallab.host.elements.control_markup import swap_button
from evallab.pages.probability.answer import answer
from evallab.pages.probability.events import EVENTS, GIVENS, WORDS, conditional
from evallab.pages.probability.items import item_menus, item_note, item_picker
from evallab.pages.probability.prompts import condition_prompts
from evallab.pages.shared.datasets import system_in
from evallab.widgets.core.payload import Widget


def show_condition() -> None:
    link, picker = current_link(), item_picker()
    event = link.choice("event", EVENTS, "positive")
    given = link.choice("given", GIVENS, "flagged")
    system = system_in(link, picker.chosen)
    counts = system.at(system.threshold)
    lit = {"counts": vars(counts), "lit": conditional(event, given)._asdict()}
    negative = picker.chosen.negative_name(system.positive)
    classes = {"positive": system.positive, "negative": negative}
    equation, words = answer(event, given, counts, link.notation)

    lead(
        "Draw one item at random. With a condition, only some items count. "
        "“Flagged” means predicted positive."
    )
    with block("condition"):
        with part("condition"):
            with row():
                choices("The chance that it is", "event", WORDS, event)
                html(swap_button("Swap the two", "event", "given"), style="swap")
            choices("Given that it is", "given", {"all": "any item", **WORDS}, given)
        html(equation, style="answer")
        show(Widget("pages/probability/lit-matrix", {**lit, "classes": classes}))
        html(words, style="answer")
    show(Widget("pages/probability/lit-items", lit))
    with row():
        item_menus(picker)

    try_this(*condition_prompts())
    item_note(picker.chosen, system)
