"""A condition greys out part of the matrix, and what is left is a metric."""

from evallab.host.elements import block, caption, choices, current_link, html, row, show, try_this
from evallab.host.elements.control_markup import swap_button
from evallab.pages.probability.answer import show_answer
from evallab.pages.probability.events import EVENTS, GIVENS, WORDS, conditional
from evallab.pages.probability.items import item_menus, item_note, item_picker
from evallab.pages.probability.prompts import condition_prompts
from evallab.widgets.core.payload import Widget


def show_condition() -> None:
    link, picker = current_link(), item_picker()
    event = link.choice("event", EVENTS, "positive")
    given = link.choice("given", GIVENS, "flagged")

    caption(
        "Draw one item at random. A condition rules some items out, and you count again among "
        "those that are left. Flagged means predicted positive."
    )
    with block("condition"):
        left, right = block(), block()
    with right:
        for_matrix = block()
        with row():
            system = item_menus(picker)
    counts = system.at(system.threshold)

    with left:
        choices("The chance that it is", "event", WORDS, event)
        choices("Given that it is", "given", {"all": "any item", **WORDS}, given)
        html(swap_button("Swap the two", "event", "given"))
        show_answer(event, given, counts, link.notation)

    lit = {"counts": vars(counts), "lit": conditional(event, given)._asdict()}
    with for_matrix:
        negative = picker.chosen.negative_name(system.positive)
        classes = {"positive": system.positive, "negative": negative}
        show(Widget("pages/probability/lit-matrix", {**lit, "classes": classes}))
    show(Widget("pages/probability/lit-items", lit))

    try_this(*condition_prompts())
    item_note(picker.chosen, system)
