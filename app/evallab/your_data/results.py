"""The main metrics of each system, and the ways on to the other pages."""

from collections.abc import Iterator

from markupsafe import Markup

from evallab.core.data.dataset import Dataset
from evallab.host.elements import download_button, html, link_to, notice, row, tag
from evallab.host.sitemap import all_pages
from evallab.pages.shared.stored_dataset import UPLOAD
from evallab.report.tables import main_tables
from evallab.your_data import closer_look, controls
from evallab.your_data.attempt import Attempt
from evallab.your_data.other_pages import MAIN_PAGES, lack
from evallab.your_data.own_data import OwnData
from evallab.your_data.result_tables import offer_files, show_table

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
    if not (report := shown.report):
        return
    tables = list(main_tables(report))
    with row():
        if report.has_results_by_row:
            html(tag("h2", tables[-1].title), style="results")
        html(download_button("Download the metrics (CSV)", "your-data/metrics"))
    for limit in report.limits_met:
        notice(f"{limit} Mark some as “Not used” above.", style="results")
    if ways_on := list(_ways_on(report.dataset, report.positive)):
        html(tag("nav", *ways_on, class_="columns ways-on", aria_label="Explore your data"))
    if report.dataset.scored:
        controls.threshold(report.dataset.scored)
    if report.has_results_by_row:
        show_table(tables[-1], "results")
    what = "Save these tables as" if tables[1:] else "Save this table as"
    offer_files(what, "results")
    closer_look.show_figure(own, report)
    closer_look.show_tests(own, report)
    closer_look.show_parts(own, report)
    closer_look.show_one_system(own, report)
