"""The main metrics of each system, and the ways on to the other pages."""

from collections.abc import Iterator
from weakref import proxy

from markupsafe import Markup

from evallab.data.dataset import MOST_GROUPS_DRAWN, Dataset
from evallab.data.other_pages import as_shown_on
from evallab.findings.tables import main_tables
from evallab.ui.elements import download, html, link_to, notice, row, tag
from evallab.ui.own_dataset import UPLOAD
from evallab.ui.pages.your_data import closer_look, controls
from evallab.ui.pages.your_data.attempt import Attempt
from evallab.ui.pages.your_data.measures import metrics_csv
from evallab.ui.pages.your_data.own_data import OwnData
from evallab.ui.pages.your_data.result_tables import offer_files, show_table
from evallab.ui.sitemap import all_pages

# The parameter by which a page is told the positive class.
_NAMES_POSITIVE = {"classes": "class", "baselines": "positive"}
_MAIN_PAGES = ("threshold", "compare", "classes", "baselines")
_OTHER_PAGES = ("costs", "probability", "calibration", "groups")


def _has_columns_for(route: str, dataset: Dataset) -> bool:
    is_scored = bool(dataset.scored)
    return {
        "compare": is_scored or len(dataset.labelling) > 1,
        "classes": bool(dataset.labelling),
        "baselines": True,
        "groups": is_scored and any(len(g.names) <= MOST_GROUPS_DRAWN for g in dataset.groups),
    }.get(route, is_scored)


def _lack(route: str, dataset: Dataset) -> str:
    if not _has_columns_for(route, dataset):
        lacking = {"classes": "a column of predictions", "compare": "scores, or a second system"}
        return f"Needs {lacking.get(route, 'a column of scores')}."
    shown = as_shown_on(route, dataset)
    return "" if shown and _has_columns_for(route, shown) else "Needs an answer for every item."


def suited_pages(dataset: Dataset) -> list[str]:
    """The routes that the menu opens on this data."""
    return [route for route in (*_MAIN_PAGES, *_OTHER_PAGES) if not _lack(route, dataset)]


def _ways_on(dataset: Dataset, positive: str | None) -> Iterator[Markup]:
    for route in _MAIN_PAGES:
        if (lack := _lack(route, dataset)) and dataset.project:
            continue
        parameter = _NAMES_POSITIVE.get(route)
        page = all_pages()[route]
        words = tag("b", page.title), tag("span", lack or page.question)
        query = {"data": UPLOAD, **({parameter: positive} if parameter and positive else {})}
        yield tag("div", *words) if lack else link_to(route, *words, query=query)


def show_results(own: OwnData, shown: Attempt) -> None:
    if not (findings := shown.findings):
        return
    tables = list(main_tables(findings))
    with row():
        if findings.has_results_by_row:
            html(tag("h2", tables[-1].title), style="results")
        # Streamlit keeps a button's arguments, which must not keep removed data alive.
        download("Download the metrics (CSV)", "metrics.csv", metrics_csv, proxy(findings))
    for limit in findings.limits_met:
        notice(f"{limit} Mark some as “Not used” above.", style="results")
    if ways_on := list(_ways_on(findings.dataset, findings.positive)):
        html(tag("nav", *ways_on, class_="columns ways-on", aria_label="Explore your data"))
    if findings.dataset.scored:
        controls.threshold(own, findings.dataset.scored)
    if findings.has_results_by_row:
        show_table(tables[-1], "results")
    what = "Save these tables as" if tables[1:] else "Save this table as"
    offer_files(findings, what, "results", tables.copy)
    closer_look.show_figure(own, findings)
    closer_look.show_tests(own, findings)
    closer_look.show_parts(own, findings)
    closer_look.show_one_system(own, shown, findings)
