"""Flip, roll or draw, and watch a frequency approach the probability that counting gives."""

from evallab.host.elements import choices, current_link, lead, note, part, row, show, try_this
from evallab.pages.probability.draws import GAMES, MOST_DRAWS, draws_bulk, item_draw
from evallab.pages.probability.items import item_menus, item_note, item_picker
from evallab.pages.probability.prompts import sampling_prompts
from evallab.widgets.core.payload import Widget

SOURCES = {"coin": "Flip a coin", "die": "Roll a die", "data": "Draw an item"}
VERBS = {"coin": "Flip", "die": "Roll", "data": "Draw"}
LARGEST_SEED = 10**9


def show_sampling() -> None:
    link = current_link()
    source = link.choice("source", SOURCES, "coin")
    seed = link.integer("seed", 1, 0, LARGEST_SEED)
    picker = item_picker() if source == "data" else None

    lead(
        "A probability counts equally likely outcomes. The frequency is the share of your draws "
        "in which the event happened. With more draws, the two usually get closer."
        + (" “Flagged” means predicted positive." if picker else "")
    )
    with part("source"), row():
        choices(
            "Experiment",
            "source",
            SOURCES,
            source,
            labelled=False,
            changes=lambda chosen: {"source": chosen, "watch": None},
            in_place=False,
        )
        system = item_menus(picker) if picker else None
    experiment = item_draw(system) if system else GAMES[source]
    start = {
        "verb": VERBS[source],
        "n": link.integer("n", 100, 0, MOST_DRAWS),
        "watch": link.choice("watch", experiment.events, next(iter(experiment.events))),
        "nextSeed": (seed + 1) % (LARGEST_SEED + 1),
    }
    show(Widget("pages/probability/sampling", start, draws_bulk(experiment, seed)))

    try_this(*sampling_prompts())
    note(
        f"This is run {seed}. Its link always gives the same draws.",
        system and " Each item is put back before the next is drawn.",
    )
    if picker and system:
        item_note(picker.chosen, system)
