"""Drag a threshold over scored items."""

import streamlit as st

from evallab.ui.dataset_picker import (
    DatasetPicker,
    data_download,
    following_sliders,
    simulation_sliders,
    system_menu,
)
from evallab.ui.elements import (
    current_link,
    downloads,
    heading,
    lead,
    note,
    show,
    try_this,
)
from evallab.ui.linked_items import linked_items
from evallab.ui.pages.threshold.downloads import metrics_csv, table_csv
from evallab.ui.pages.threshold.prompts import prompts
from evallab.widgets.threshold.data import threshold_widgets

link = current_link()
picker = DatasetPicker("handout")
if linked := linked_items(link):
    picker.instead(linked)

with heading():
    dataset = picker.menu(resets=("system", "t", "gold", "scores"))
    system = system_menu(dataset, resets=("t",))
lead(dataset.story)
simulation_sliders(dataset)

threshold = link.number("t", system.threshold)
widgets = threshold_widgets(dataset, system, threshold, magnified=link.flag("magnify"))
explorer, every_threshold, items = (following_sliders(dataset, each) for each in widgets)
show(explorer)

try_this(*prompts())

st.header("Every threshold at once", anchor=False)
st.caption(
    "As the line moves right, recall never rises. Precision usually does, but not always. "
    "Each row of the table is one point of the ROC curve."
)
show(every_threshold)
with downloads():
    data_download(
        "Download the threshold table (CSV)", "thresholds.csv", table_csv, dataset, system
    )
    data_download(
        "Download these metrics (CSV)", "metrics.csv", metrics_csv, dataset, system, threshold
    )

st.header("The items behind the numbers", anchor=False)
show(items)
note(dataset.credit)
