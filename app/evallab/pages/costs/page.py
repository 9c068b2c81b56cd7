"""Put a price on a miss and on a false alarm, and watch the cheapest threshold move."""

from typing import NamedTuple

from evallab.core.link import finite_number
from evallab.host.elements import (
    choices,
    current_link,
    heading,
    lead,
    link_to,
    note,
    part,
    row,
    show,
    try_this,
)
from evallab.host.elements.control_markup import LinkChanges
from evallab.pages.costs.cheapest import PRICES, cheapest_row, costs_bulk
from evallab.pages.costs.pandemic import pandemic
from evallab.pages.costs.prompts import prompts
from evallab.pages.shared.dataset_picker import DatasetPicker, system_menu
from evallab.pages.shared.datasets import system_in
from evallab.widgets.core.payload import Widget
from evallab.widgets.strip.sweep_table import rows_at


class Viewpoint(NamedTuple):
    data: str
    miss: int
    alarm: int
    reason: str


VIEWPOINTS = {
    "Spam filter": Viewpoint(
        "spam", 1, 10, "Spam is annoying, but losing a real message is worse."
    ),
    "Card fraud": Viewpoint(
        "fraud", 50, 1, "A false alarm costs a phone call. A miss costs the whole payment."
    ),
    "Pandemic: the individual": Viewpoint(
        "pandemic", 1, 5, "After a false alarm, a healthy person must stay at home for days."
    ),
    "Pandemic: public health": Viewpoint(
        "pandemic", 20, 1, "After a miss, an infected person may infect other people."
    ),
}


def _changes(viewpoint: str) -> LinkChanges:
    data, miss, alarm, _ = VIEWPOINTS[viewpoint]
    return {"data": data, "miss": miss, "alarm": alarm, "system": None, "t": None}


heading()
link = current_link()
picker = DatasetPicker("spam", simulated=False, also=[pandemic()])
dataset = picker.chosen
miss = link.integer("miss", 1, 1, PRICES[-1])
alarm = link.integer("alarm", 10, 1, PRICES[-1])
own: float | None = link.parsed("t", finite_number, None)
on_this_data = {name: each for name, each in VIEWPOINTS.items() if each.data == dataset.key}
taken = (name for name, v in on_this_data.items() if (v.miss, v.alarm) == (miss, alarm))

lead(dataset.story)
with part("viewpoints"):
    # Unmarked while the line is the student's own, so that choosing it puts the line back.
    shown = next(taken, None) if own is None else None
    names = list(VIEWPOINTS)
    choices(
        "Viewpoints", "viewpoint", names, shown, labelled=False, changes=_changes, in_place=False
    )
system = system_in(link, dataset)
start = {
    "classes": {
        "positive": system.positive,
        "negative": dataset.negative_name(system.positive),
    },
    "prices": {"miss": miss, "alarm": alarm},
    "cheapest": cheapest_row(system, miss, alarm),
    "own": None if own is None else rows_at(system.sweep, system.sign * own),
    "magnified": link.flag("magnify"),
    "reasons": {f"{each.miss}:{each.alarm}": each.reason for each in on_this_data.values()},
}
show(Widget("pages/costs/costs", start, costs_bulk(system)))
with row():
    picker.menu(resets=("system", "t"))
    system_menu(dataset, resets=("t",))

try_this(*prompts())
note(
    "The costs are only examples, and you can use any unit. To find the cheapest threshold, we "
    "count the errors at every score. So the scores do not have to be probabilities. We chose "
    "the threshold on these same items, so ",
    link_to("train-test", "it will probably cost more on new items"),
    ".",
)
note(dataset.credit)
