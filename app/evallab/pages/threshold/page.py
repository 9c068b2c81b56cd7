"""Drag a threshold over scored items."""

from evallab.host.elements import (
    current_link,
    download_button,
    header,
    heading,
    html,
    lead,
    note,
    try_this,
)
from evallab.pages.shared.dataset_picker import (
    DatasetPicker,
    show_following,
    simulation_sliders,
    system_menu,
)
from evallab.pages.shared.linked_items import linked_items
from evallab.pages.shared.simulator.settings import SIMULATED
from evallab.pages.threshold.prompts import prompts
from evallab.pages.threshold.requests import DEFAULT_DATA, widgets_for

link = current_link()
picker = DatasetPicker(DEFAULT_DATA)
if linked := linked_items(link):
    picker.instead(linked)

with heading():
    dataset = picker.menu(resets=("system", "t", "gold", "scores"))
    system_menu(dataset, resets=("t",))
# A phone's first screen has room for the story or for the sliders.
if dataset.key != SIMULATED:
    lead(dataset.story, " The line is the threshold. Drag it.")
simulation_sliders(dataset)

widgets = widgets_for(link, dataset)
show_following(dataset, widgets.explorer)
if dataset.key == SIMULATED:
    lead(dataset.story)

try_this(*prompts())

header("All thresholds together")
lead(
    "When the line moves to the right, recall falls or stays the same. "
    "Precision usually rises, but not always. "
    "Each row of the table is one point of the ROC curve."
)
show_following(dataset, widgets.every_threshold)
html(
    download_button("Download the threshold table (CSV)", "threshold/table"),
    download_button("Download these metrics (CSV)", "threshold/metrics"),
    style="row prose",
)

header("A closer look at the items")
show_following(dataset, widgets.items)
note(dataset.credit)
