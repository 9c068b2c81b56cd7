"""What follows the table of results: a figure, the paired tests, the parts, and one system."""

from dataclasses import replace
from functools import partial
from weakref import proxy

import streamlit as st

from evallab.display.notation import short_name
from evallab.display.result_table import ResultTable
from evallab.findings import Findings, SystemFindings
from evallab.findings.metric_tables import main_keys, parts_table, spread_table
from evallab.findings.pair_tables import delong_table, mcnemar_table
from evallab.findings.system_tables import (
    MISTAKES_LISTED,
    class_table,
    matrix_table,
    mistakes_table,
)
from evallab.ui.elements import current_link, html, menu, row, section, show, tag
from evallab.ui.pages.your_data.attempt import Attempt
from evallab.ui.pages.your_data.first_matrix import system_menu, system_shown
from evallab.ui.pages.your_data.intervals import MOST_DRAWN, drawable, intervals_figure
from evallab.ui.pages.your_data.own_data import OwnData
from evallab.ui.pages.your_data.result_tables import offer_files, show_titled

# Pairs times items. Beyond it, DeLong's tests take seconds, and wait to be asked for.
_QUICK_TESTS = 3_000_000
_MOST_MISTAKES_SAVED = 10_000


def show_figure(own: OwnData, findings: Findings) -> None:
    systems = findings.systems
    keys = [
        key
        for key in main_keys(systems)
        if any(key in each.intervals for each in systems)
        and 2 <= len(drawable(systems, key)) <= MOST_DRAWN
    ]
    if keys:
        key = own.metric_drawn if own.metric_drawn in keys else keys[0]
        with st.container(key="figure"):
            titles = {each: short_name(each) for each in keys}
            menu("Figure of", "figure", titles, key, on_choose=own.draw_metric)
            show(intervals_figure(systems, key))


def show_tests(own: OwnData, findings: Findings) -> None:
    if not findings.mcnemar and not findings.scored_pairs:
        return
    lead = (
        "Intervals may overlap although one system is better. A paired test compares item by item."
    )
    with section("Is the difference luck?", lead):
        tables = [mcnemar_table(findings.mcnemar)] if findings.mcnemar else []
        pairs = len(findings.scored_pairs)
        if pairs and (
            pairs * findings.dataset.n <= _QUICK_TESTS
            or st.toggle(
                "Compare the AUCs too, which takes a while", key=f"aucs-{own.tables_shown}"
            )
        ):
            tables.append(delong_table(findings.delong))
        for each in tables:
            show_titled(each, "tests")
        if tables:
            offer_files(findings, "Save the tests as", "tests", tables.copy)


def show_parts(own: OwnData, findings: Findings) -> None:
    if not (groups := [each.name for each in findings.dataset.groups]):
        return
    with section("By fold or group"):
        with row():
            options = {"": "Nothing"} | {name: name for name in groups}
            menu("Split by", "by", options, findings.by, on_choose=lambda by: own.choose(by=by))
        if split := findings.split:
            tables = [spread_table(findings, split), parts_table(findings, split)]
            show_titled(tables[0], "spread")
            show_titled(tables[1], "parts")
            offer_files(findings, "Save these tables as", "parts", tables.copy)


def _mistakes(
    shown: Attempt, findings: Findings, system: SystemFindings, most: int
) -> list[ResultTable]:
    assert shown.loaded
    return [mistakes_table(findings.dataset, system, shown.table.lines[shown.loaded.kept], most)]


def show_one_system(own: OwnData, shown: Attempt, findings: Findings) -> None:
    dataset, system = findings.dataset, system_shown(own, findings)
    if not findings.has_results_by_row and not dataset.texts:
        return
    with section("Where do they differ?" if system.people else "Where does it go wrong?"):
        if len(findings.systems) > 1:
            with row():
                system_menu(own, findings, "Results of" if system.people else "System", "looked-at")
        if findings.has_results_by_row:
            notation = current_link().notation
            tables = [class_table(dataset, system), matrix_table(dataset, system, notation)]
            show_titled(tables[0], "per-class")
            offer_files(findings, "With its matrix, as", "classes", tables.copy)
        if dataset.texts:
            (listed,) = _mistakes(shown, findings, system, MISTAKES_LISTED)
            show_titled(replace(listed, caveats=()), "mistakes")
            if listed.rows:
                # Streamlit keeps a button's arguments, which must not keep removed data alive.
                weakly = (proxy(shown), proxy(findings), proxy(system))
                what = f"Up to {_MOST_MISTAKES_SAVED:,}, as"
                offer_files(
                    findings,
                    what,
                    "misclassified",
                    partial(_mistakes, *weakly, _MOST_MISTAKES_SAVED),
                )
        else:
            advice = "To read the misclassified items, give a column the role “Text” above."
            html(tag("p", advice, class_="note"))
