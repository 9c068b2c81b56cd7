"""The first thing to see once a file is read: a confusion matrix, or a project's main results."""

from dataclasses import asdict

import pandas as pd

from evallab.display.notation import TRUTH_ROWS
from evallab.display.result_table import ResultTable, written
from evallab.findings import Findings, SystemFindings
from evallab.findings.headlines import Headline
from evallab.findings.metric_tables import headline_table
from evallab.findings.system_tables import details_table, matrix_table
from evallab.ui.elements import current_link, html, notice, show, table, tag
from evallab.ui.pages.your_data.controls import menu
from evallab.ui.pages.your_data.own_data import OwnData
from evallab.ui.pages.your_data.result_tables import show_titled
from evallab.widgets.core.payload import Widget


def _all_classes(shown: ResultTable) -> None:
    cells = [
        [
            tag("span", written(count), class_="right" if i == j else None)
            for j, count in enumerate(row[1:])
        ]
        for i, row in enumerate(shown.rows)
    ]
    down = pd.Index(shown.column(0), name=shown.heads[0])
    frame = pd.DataFrame(cells, down, list(shown.heads[1:]), dtype=object)
    table(frame, "Confusion matrix", style="all-classes")


def system_menu(own: OwnData, findings: Findings, label: str) -> SystemFindings:
    result = own.system(findings)
    if len(names := [each.name for each in findings.systems]) > 1:
        menu(label, "system", names, result.name)
    return result


def _show_caveats(findings: Findings) -> None:
    """Once for all the tables of the page."""
    for caveat in findings.caveats:
        notice(caveat, style="results", covers="roc_auc" if "AUC" in caveat else None)


def _show_headline(own: OwnData, findings: Findings, headline: Headline) -> None:
    show_titled(headline_table(findings, headline), "results headline")
    _show_caveats(findings)
    if any(each.people or each.details for each in findings.systems):
        result = system_menu(own, findings, "Counts of")
        if result.people:
            _all_classes(matrix_table(findings.dataset, result, TRUTH_ROWS))
        else:
            show_titled(details_table(result, headline.detail), "details")


def show_matrix(own: OwnData, findings: Findings, gold: str) -> None:
    if findings.headline:
        _show_headline(own, findings, findings.headline)
        return
    dataset, result = findings.dataset, system_menu(own, findings, "Matrix of")
    cut = result.rule.replace(" ", "\u00a0")
    rule = cut and f", which predicts {result.positive} at {cut}"
    words = ("The true classes in ", tag("b", gold), " against ", tag("b", result.name), rule)
    html(tag("p", *words, ".", class_="note"))
    if result.matrix and not result.is_two_class:
        _all_classes(matrix_table(dataset, result, current_link().notation))
    elif result.counts and result.positive:
        classes = {"positive": result.positive, "negative": dataset.negative_name(result.positive)}
        data = {"classes": classes, "counts": asdict(result.counts)}
        show(Widget("ui/pages/your_data/two-classes", data))
    _show_caveats(findings)
