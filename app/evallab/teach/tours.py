"""The tours on offer, each with its file as a model for a lecturer's own."""

from urllib.parse import urlencode

import streamlit as st

from evallab.host.elements import download_button, html, show, tag
from evallab.teach.wording import counted
from evallab.tours.library import tours
from evallab.tours.tour_file import Tour, tour_table
from evallab.widgets.core.payload import Widget


def _show_tour(name: str, tour: Tour) -> None:
    html(tag("h3", tour.title), tag("p", tour.summary, class_="note prose"), style="tour-card")
    start = tag(
        "a",
        "Start the tour",
        href=f"./?{urlencode({'tour': name, 'present': 1})}",
        class_="button primary",
        aria_label=f"Start the tour: {tour.title}",
    )
    model = download_button("Download as a model", "teach/tour-model", name=name)
    html(start, tag("span", counted(len(tour.steps), "step"), class_="note"), model, style="row")


def list_tours() -> None:
    with st.container(key="tours"):
        for name, tour in tours().by_name.items():
            with st.container():
                _show_tour(name, tour)


def build_a_tour() -> None:
    models = {name: tour_table(tour) for name, tour in tours().by_name.items()}
    show(Widget("teach/tour-builder", {"tours": models}))
