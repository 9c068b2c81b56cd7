"""The tables of a report, in order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from evallab.core.display.notation import TRUTH_ROWS, Notation
from evallab.core.display.result_table import ResultTable
from evallab.report.metric_tables import headline_table, parts_table, results_table, spread_table
from evallab.report.pair_tables import delong_table, mcnemar_table
from evallab.report.system_tables import class_table, details_table, matrix_table
from evallab.report.whole import Report


def qualified(tables: Iterable[ResultTable], caveats: Sequence[str]) -> list[ResultTable]:
    """Every table that leaves the app passes through here."""
    return [replace(each, caveats=[*dict.fromkeys([*caveats, *each.caveats])]) for each in tables]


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


def _summary(report: Report) -> Iterator[ResultTable]:
    yield from main_tables(report)
    if report.mcnemar:
        yield mcnemar_table(report.mcnemar)
    if report.delong:
        yield delong_table(report.delong)
    if report.split:
        yield spread_table(report, report.split)
        yield parts_table(report, report.split)


def summary_tables(report: Report) -> list[ResultTable]:
    return qualified(_summary(report), report.caveats)


def all_tables(report: Report, notation: Notation) -> list[ResultTable]:
    dataset, tables = report.dataset, list(_summary(report))
    for system in report.systems if report.has_results_by_row else ():
        tables += [class_table(dataset, system), matrix_table(dataset, system, notation)]
    return qualified(tables, report.caveats)
