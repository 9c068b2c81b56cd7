"""The tables of a report, in order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from evallab.core.display.notation import TRUTH_ROWS, Notation
from evallab.core.display.result_table import ResultTable
from evallab.report.build import Report
from evallab.report.metric_tables import headline_table, parts_table, results_table, spread_table
from evallab.report.pair_tables import tests_table
from evallab.report.system_tables import class_table, details_table, matrix_table
from evallab.report.systems import SystemReport


def with_caveats(tables: Iterable[ResultTable], caveats: Sequence[str]) -> list[ResultTable]:
    """Gives each table the caveats. Every table that leaves the app passes through here."""
    return [replace(each, caveats=[*dict.fromkeys(caveats)]) for each in tables]


def main_tables(report: Report) -> Iterator[ResultTable]:
    if headline := report.headline:
        yield headline_table(report, headline)
        for system in report.systems:
            if system.people:
                yield matrix_table(report.dataset, system, TRUTH_ROWS)
            elif system.details:
                yield details_table(system, headline.detail)
    if report.has_results_by_row:
        yield results_table(report)


def paired_test_tables(report: Report, *, with_aucs: bool = True) -> Iterator[ResultTable]:
    if report.mcnemar:
        yield tests_table("Accuracy compared", "accuracy", report.mcnemar)
    if with_aucs and report.delong:
        yield tests_table("AUC compared", "roc_auc", report.delong)


def split_tables(report: Report) -> Iterator[ResultTable]:
    if report.split:
        yield spread_table(report, report.split)
        yield parts_table(report, report.split)


def class_tables(report: Report, system: SystemReport, notation: Notation) -> Iterator[ResultTable]:
    if report.has_results_by_row:
        yield class_table(report.dataset, system)
        yield matrix_table(report.dataset, system, notation)


def summary_tables(report: Report) -> list[ResultTable]:
    tables = chain(main_tables(report), paired_test_tables(report), split_tables(report))
    return with_caveats(tables, report.caveats)


def all_tables(report: Report, notation: Notation) -> list[ResultTable]:
    by_class = chain(*(class_tables(report, system, notation) for system in report.systems))
    return summary_tables(report) + with_caveats(by_class, report.caveats)
