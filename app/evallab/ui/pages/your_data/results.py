"""The main metrics of each system, and the ways on to the other pages."""

from collections.abc import Iterator
from weakref import proxy

from markupsafe import Markup

from evallab.data.dataset import MOST_GROUPS_DRAWN, Dataset
from evallab.findings.metric_tables import results_table
from evallab.ui.dataset_picker import UPLOAD
from evallab.ui.elements import download, html, link_to, notice, row, tag
from evallab.ui.pages.your_data import closer_look
from evallab.ui.pages.your_data.attempt import Attempt
from evallab.ui.pages.your_data.measures import metrics_csv
from evallab.ui.pages.your_data.own_data import OwnData
from evallab.ui.pages.your_data.result_tables import offer_files, show_table
from evallab.ui.sitemap import all_pages

# The parameter by which a page is told the positive class.
_NAMES_POSITIVE = {"classes": "class", "baselines": "positive"}


def _page_needs(dataset: Dataset) -> dict[str, str]:
    """For each of the main pages, what it lacks in this data."""
    no_scores = "" if dataset.scored else "Needs a column of scores."
    no_predictions = "" if dataset.labelling else "Needs a column of predictions."
    return {
        "threshold": no_scores,
        "compare": no_scores if len(dataset.labelling) < 2 else "",
        "classes": no_predictions,
        "baselines": "",
    }


def suited_pages(dataset: Dataset) -> list[str]:
    """The routes that the menu opens on this data."""
    routes = [route for route, lack in _page_needs(dataset).items() if not lack]
    if dataset.scored:
        routes += ["costs", "probability", "calibration"]
        routes += ["groups"] * any(len(each.names) <= MOST_GROUPS_DRAWN for each in dataset.groups)
    return routes


def _ways_on(dataset: Dataset, positive: str | None) -> Iterator[Markup]:
    for route, lack in _page_needs(dataset).items():
        parameter = _NAMES_POSITIVE.get(route)
        page = all_pages()[route]
        words = tag("b", page.title), tag("span", lack or page.question)
        query = {"data": UPLOAD, **({parameter: positive} if parameter and positive else {})}
        yield tag("div", *words) if lack else link_to(route, *words, query=query)


def show_results(own: OwnData, shown: Attempt) -> None:
    if not (findings := shown.findings):
        return
    results = results_table(findings)
    with row():
        html(tag("h2", results.title), style="results")
        # Streamlit keeps a button's arguments, which must not keep removed data alive.
        download("Download the metrics (CSV)", "metrics.csv", metrics_csv, proxy(findings))
    scored = (each for each in findings.systems if each.scored)
    if backwards := [each.name for each in scored if float(each.values["roc_auc"]) < 0.5]:
        notice(
            f"AUC is below 0.5 for {', '.join(backwards)}. Perhaps the other class is the "
            "positive one, or the scores run the other way.",
            style="results",
            covers="roc_auc",
        )
    for limit in findings.limits_met:
        notice(f"{limit} Mark some as “Not used” above.", style="results")
    ways_on = _ways_on(findings.dataset, findings.positive)
    html(tag("nav", *ways_on, class_="columns ways-on", aria_label="Explore your data"))
    show_table(results, "results")
    offer_files("Save this table as", "results", [results].copy)
    closer_look.show_figure(own, findings)
    closer_look.show_tests(own, findings)
    closer_look.show_parts(own, findings)
    closer_look.show_one_system(own, shown, findings)
