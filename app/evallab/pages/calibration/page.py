"""Check scores against what happened, and distort them without changing their order."""

from evallab.host.elements import (
    current_link,
    heading,
    html,
    lead,
    link_to,
    note,
    notice,
    prose,
    section,
    show,
    tag,
    try_this,
)
from evallab.pages.calibration.distortions import DISTORTIONS
from evallab.pages.calibration.frames import BINS, are_probabilities, first_bin, frames, frames_bulk
from evallab.pages.calibration.prompts import prompts
from evallab.pages.calibration.text import NUMBERS, outside_0_to_1
from evallab.pages.shared.dataset_picker import DatasetPicker, system_menu
from evallab.pages.shared.linked_items import linked_items
from evallab.widgets.core.payload import Widget

link = current_link()
picker = DatasetPicker("spam", simulated=False)
if linked := linked_items(link):
    picker.instead(linked)

with heading():
    dataset = picker.menu(resets=("system", "amount", "bin", "gold", "scores"))
    system = system_menu(dataset, resets=("amount", "bin"))

why = dataset.why_not_independent
if are_probabilities(system):
    lead(
        "Each dot is a bin: a group of items with similar scores. Calibrated scores are on the "
        "diagonal."
    )
    if system.lower_is_positive:
        notice("Here a low score means positive. So we use 1 − score as the probability.")
    way = link.choice("way", DISTORTIONS, "power")
    stops = DISTORTIONS[way].stops
    amount = link.number("amount", 1, stops[0], stops[-1])
    start = {
        "way": way,
        "hasIntervals": not why,
        "ways": {each.title: key for key, each in DISTORTIONS.items()},
        "amount": amount,
        "between": None if amount in stops else frames(system, way, amount)[0],
        "bin": link.integer("bin", first_bin(system), 1, BINS),
    }
    show(Widget("pages/calibration/calibration", start, frames_bulk(system, way)))
else:
    html(*outside_0_to_1(system), style="stack")

try_this(*prompts())

with prose(), section("What do the numbers say?"):
    html(
        *(tag("div", tag("h3", name), tag("p", text, class_="lead")) for name, text in NUMBERS),
        style="columns",
    )
    note(
        f"The dots have no intervals, because {why.reason}."
        if why
        else "The line through each dot is the 95% interval of its share.",
        " Calibration matters when people read a score as a probability. If you choose a "
        "threshold by ",
        link_to("costs", "counting its costs"),
        ", only the order of the scores matters. You can change scores to make them calibrated. "
        "If you do, choose the amount on validation data, not on the test set.",
    )
note(dataset.story, " ", dataset.credit)
