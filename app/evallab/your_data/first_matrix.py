"""The first thing to see once a file is read: a confusion matrix, or a project's main results."""

from dataclasses import asdict

from evallab.core.display.notation import TRUTH_ROWS
from evallab.core.display.result_table import ResultTable, written
from evallab.host.elements import current_link, html, notice, show, tag
from evallab.host.elements.tables import table_markup
from evallab.report import Report, SystemReport
from evallab.report.headlines import Headline
from evallab.report.metric_tables import headline_table
from evallab.report.system_tables import details_table, matrix_table
from evallab.widgets.core.payload import Widget
from evallab.your_data.controls import menu
from evallab.your_data.own_data import OwnData
from evallab.your_data.result_tables import show_titled


def _all_classes(shown: ResultTable) -> None:
    cells = [
        [
            tag("span", written(count), class_="right" if i == j else None)
            for j, count in enumerate(row[1:])
        ]
        for i, row in enumerate(shown.rows)
    ]
    rows = ([name, *row] for name, row in zip(shown.column(0), cells, strict=True))
    html(table_markup("Confusion matrix", shown.heads, rows), style="all-classes")


def system_menu(own: OwnData, report: Report, label: str) -> SystemReport:
    result = own.system(report)
    if len(names := [each.name for each in report.systems]) > 1:
        menu(label, "system", names, result.name)
    return result


def _show_caveats(report: Report) -> None:
    """Once for all the tables of the page."""
    for caveat in report.caveats:
        notice(caveat, style="results", covers="roc_auc" if "AUC" in caveat else None)


def _show_headline(own: OwnData, report: Report, headline: Headline) -> None:
    show_titled(headline_table(report, headline), "results headline")
    _show_caveats(report)
    if any(each.people or each.details for each in report.systems):
        result = system_menu(own, report, "Counts of")
        if result.people:
            _all_classes(matrix_table(report.dataset, result, TRUTH_ROWS))
        else:
            show_titled(details_table(result, headline.detail), "details")


def show_matrix(own: OwnData, report: Report, gold: str) -> None:
    if report.headline:
        _show_headline(own, report, report.headline)
        return
    dataset, result = report.dataset, system_menu(own, report, "Matrix of")
    cut = result.rule.replace(" ", "\u00a0")
    rule = cut and f". It predicts {result.positive} when the score is {cut}"
    words = (
        "This compares the true classes in ",
        tag("b", gold),
        " with the system ",
        tag("b", result.name),
        rule,
    )
    html(tag("p", *words, ".", class_="note"))
    if result.matrix and not result.is_two_class:
        _all_classes(matrix_table(dataset, result, current_link().notation))
    elif result.counts and result.positive:
        classes = {"positive": result.positive, "negative": dataset.negative_name(result.positive)}
        data = {"classes": classes, "counts": asdict(result.counts)}
        show(Widget("your_data/two-classes", data))
    _show_caveats(report)
