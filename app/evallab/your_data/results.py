"""The results: the main metrics, links to other pages, a figure, tests, parts and one system."""

from collections.abc import Iterator

import streamlit as st
from markupsafe import Markup

from evallab.core.data.dataset import Dataset
from evallab.core.display.notation import short_name
from evallab.host.elements import (
    current_link,
    download_button,
    html,
    link_to,
    notice,
    row,
    section,
    show,
    tag,
)
from evallab.host.elements.controls import checkbox
from evallab.host.sitemap import all_pages
from evallab.pages.shared.stored_dataset import UPLOAD
from evallab.report import Report
from evallab.report.metric_tables import main_keys
from evallab.report.system_tables import MISTAKES_LISTED
from evallab.report.tables import main_tables
from evallab.widgets.core.payload import Widget
from evallab.your_data.attempt import Attempt, has_slow_tests
from evallab.your_data.controls import menu, threshold
from evallab.your_data.first_matrix import system_menu
from evallab.your_data.intervals import MOST_DRAWN, drawable, intervals_figure
from evallab.your_data.other_pages import MAIN_PAGES, lack
from evallab.your_data.own_data import OwnData
from evallab.your_data.result_tables import offer_files, show_table, show_titled
from evallab.your_data.tables import MOST_MISTAKES_SAVED, tables_of

# The parameter by which a page is told the positive class.
_NAMES_POSITIVE = {"classes": "class", "baselines": "positive"}


def _page_links(dataset: Dataset, positive: str | None) -> Iterator[Markup]:
    for route in MAIN_PAGES:
        if (lacking := lack(route, dataset)) and dataset.project:
            continue
        parameter = _NAMES_POSITIVE.get(route)
        page = all_pages()[route]
        words = tag("b", page.title), tag("span", lacking or page.question)
        query = {"data": UPLOAD, **({parameter: positive} if parameter and positive else {})}
        yield tag("div", *words) if lacking else link_to(route, *words, query=query)


def _show_figure(own: OwnData, report: Report) -> None:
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


def _show_tests(own: OwnData, report: Report) -> None:
    if not report.mcnemar and not report.scored_pairs:
        return
    lead = (
        "Two intervals can overlap even when one system is better. A paired test compares the two "
        "systems item by item."
    )
    with section("Could the difference be luck?", lead):
        if has_slow_tests(report):
            label = "Compare the AUCs too (this is slow)"
            checkbox(label, "aucs", bool(own.view.get("aucs")), to_link=False)
        if tables := tables_of("tests", own, current_link().notation):
            for each in tables:
                show_titled(each, "tests")
            offer_files("Save the tests as", "tests")


def _show_parts(own: OwnData, report: Report) -> None:
    if not (groups := [each.name for each in report.dataset.groups]):
        return
    with section("By fold or group"):
        menu("Split by", "by", {"": "Nothing"} | {name: name for name in groups}, report.by)
        if tables := tables_of("parts", own, current_link().notation):
            show_titled(tables[0], "spread")
            show_titled(tables[1], "parts")
            offer_files("Save these tables as", "parts")


def _show_one_system(own: OwnData, report: Report) -> None:
    if not report.has_results_by_row and not report.dataset.texts:
        return
    are_people, notation = own.system(report).people, current_link().notation
    with section(
        "Where do the annotators disagree?"
        if are_people
        else "Where does the system make mistakes?"
    ):
        system_menu(own, report, "Results of" if are_people else "System")
        if tables := tables_of("classes", own, notation):
            show_titled(tables[0], "per-class")
            offer_files("Save this table and the matrix as", "classes")
        if tables := tables_of("misclassified", own, notation, MISTAKES_LISTED):
            show_titled(tables[0], "mistakes")
            if tables[0].rows:
                offer_files(f"Save up to {MOST_MISTAKES_SAVED:,} items as", "misclassified")
        else:
            advice = (
                "To see the items with a wrong prediction, give a column the role “Text” above."
            )
            html(tag("p", advice, class_="note"))


def show_results(own: OwnData, shown: Attempt) -> None:
    if not (report := shown.report):
        return
    tables = list(main_tables(report))
    with row():
        if report.has_results_by_row:
            html(tag("h2", tables[-1].title), style="results")
        html(download_button("Download the metrics (CSV)", "your-data/metrics"))
    for limit in report.limits_met:
        notice(f"{limit} Mark some as “Not used” above.", style="results")
    if page_links := list(_page_links(report.dataset, report.positive)):
        html(tag("nav", *page_links, class_="columns page-links", aria_label="Explore your data"))
    if report.dataset.scored:
        threshold(report.dataset.scored)
    if report.has_results_by_row:
        show_table(tables[-1], "results")
    what = "Save these tables as" if tables[1:] else "Save this table as"
    offer_files(what, "results")
    _show_figure(own, report)
    _show_tests(own, report)
    _show_parts(own, report)
    _show_one_system(own, report)
