"""What follows the table of results: a figure, the paired tests, the parts, and one system."""

from dataclasses import replace

import streamlit as st

from evallab.core.display.notation import short_name
from evallab.host.elements import current_link, html, section, show, tag
from evallab.host.elements.controls import checkbox
from evallab.report import Report
from evallab.report.metric_tables import main_keys
from evallab.report.system_tables import MISTAKES_LISTED
from evallab.widgets.core.payload import Widget
from evallab.your_data.attempt import has_slow_tests
from evallab.your_data.controls import menu
from evallab.your_data.first_matrix import system_menu
from evallab.your_data.intervals import MOST_DRAWN, drawable, intervals_figure
from evallab.your_data.own_data import OwnData
from evallab.your_data.result_tables import offer_files, show_titled
from evallab.your_data.tables import MOST_MISTAKES_SAVED, tables_of


def show_figure(own: OwnData, report: Report) -> None:
    systems = report.systems
    keys = [
        key
        for key in main_keys(systems)
        if any(key in each.intervals for each in systems)
        and 2 <= len(drawable(systems, key)) <= MOST_DRAWN
    ]
    if keys:
        key = own.view["figure"] if own.view.get("figure") in keys else keys[0]
        title = f"{short_name(key)} with 95% confidence intervals"
        with st.container(key="figure"):
            menu("Figure of", "figure", {each: short_name(each) for each in keys}, key)
            figure = intervals_figure(systems, key, title)
            st.plotly_chart(figure, theme=None, key=f"covers-{key}", config={"staticPlot": True})
            show(Widget("your_data/intervals", {"title": title, "metric": key}))


def show_tests(own: OwnData, report: Report) -> None:
    if not report.mcnemar and not report.scored_pairs:
        return
    lead = (
        "Intervals may overlap although one system is better. A paired test compares item by item."
    )
    with section("Is the difference luck?", lead):
        if has_slow_tests(report):
            label = "Compare the AUCs too, which takes a while"
            checkbox(label, "aucs", bool(own.view.get("aucs")), to_link=False)
        if tables := tables_of("tests", own, current_link().notation):
            for each in tables:
                show_titled(each, "tests")
            offer_files("Save the tests as", "tests")


def show_parts(own: OwnData, report: Report) -> None:
    if not (groups := [each.name for each in report.dataset.groups]):
        return
    with section("By fold or group"):
        menu("Split by", "by", {"": "Nothing"} | {name: name for name in groups}, report.by)
        if tables := tables_of("parts", own, current_link().notation):
            show_titled(tables[0], "spread")
            show_titled(tables[1], "parts")
            offer_files("Save these tables as", "parts")


def show_one_system(own: OwnData, report: Report) -> None:
    if not report.has_results_by_row and not report.dataset.texts:
        return
    are_people, notation = own.system(report).people, current_link().notation
    with section("Where do they differ?" if are_people else "Where does it go wrong?"):
        system_menu(own, report, "Results of" if are_people else "System")
        if tables := tables_of("classes", own, notation):
            show_titled(tables[0], "per-class")
            offer_files("With its matrix, as", "classes")
        if tables := tables_of("misclassified", own, notation, MISTAKES_LISTED):
            show_titled(replace(tables[0], caveats=()), "mistakes")
            if tables[0].rows:
                offer_files(f"Up to {MOST_MISTAKES_SAVED:,}, as", "misclassified")
        else:
            advice = "To read the misclassified items, give a column the role “Text” above."
            html(tag("p", advice, class_="note"))
