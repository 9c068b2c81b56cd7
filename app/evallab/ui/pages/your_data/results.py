"""The main metrics of each system, and the ways on to the other pages."""

from collections.abc import Iterator

from markupsafe import Markup

from evallab.data.dataset import Dataset
from evallab.findings.tables import main_tables
from evallab.ui.elements import download_button, html, link_to, notice, row, tag
from evallab.ui.pages.your_data import closer_look, controls
from evallab.ui.pages.your_data.attempt import Attempt
from evallab.ui.pages.your_data.other_pages import MAIN_PAGES, lack
from evallab.ui.pages.your_data.own_data import OwnData
from evallab.ui.pages.your_data.result_tables import offer_files, show_table
from evallab.ui.sitemap import all_pages
from evallab.ui.stored_dataset import UPLOAD

# The parameter by which a page is told the positive class.
_NAMES_POSITIVE = {"classes": "class", "baselines": "positive"}


def _ways_on(dataset: Dataset, positive: str | None) -> Iterator[Markup]:
    for route in MAIN_PAGES:
        if (lacking := lack(route, dataset)) and dataset.project:
            continue
        parameter = _NAMES_POSITIVE.get(route)
        page = all_pages()[route]
        words = tag("b", page.title), tag("span", lacking or page.question)
        query = {"data": UPLOAD, **({parameter: positive} if parameter and positive else {})}
        yield tag("div", *words) if lacking else link_to(route, *words, query=query)


def show_results(own: OwnData, shown: Attempt) -> None:
    if not (findings := shown.findings):
        return
    tables = list(main_tables(findings))
    with row():
        if findings.has_results_by_row:
            html(tag("h2", tables[-1].title), style="results")
        html(download_button("Download the metrics (CSV)", "your-data/metrics"))
    for limit in findings.limits_met:
        notice(f"{limit} Mark some as “Not used” above.", style="results")
    if ways_on := list(_ways_on(findings.dataset, findings.positive)):
        html(tag("nav", *ways_on, class_="columns ways-on", aria_label="Explore your data"))
    if findings.dataset.scored:
        controls.threshold(findings.dataset.scored)
    if findings.has_results_by_row:
        show_table(tables[-1], "results")
    what = "Save these tables as" if tables[1:] else "Save this table as"
    offer_files(what, "results")
    closer_look.show_figure(own, findings)
    closer_look.show_tests(own, findings)
    closer_look.show_parts(own, findings)
    closer_look.show_one_system(own, findings)
