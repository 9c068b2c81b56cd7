"""The tables of a report, in order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from evallab.display.notation import TRUTH_ROWS, Notation
from evallab.display.result_table import ResultTable
from evallab.findings.metric_tables import headline_table, parts_table, results_table, spread_table
from evallab.findings.pair_tables import delong_table, mcnemar_table
from evallab.findings.system_tables import class_table, details_table, matrix_table
from evallab.findings.whole import Findings


def qualified(tables: Iterable[ResultTable], caveats: Sequence[str]) -> list[ResultTable]:
    """Every table that leaves the app passes through here."""
    return [replace(each, caveats=[*dict.fromkeys([*caveats, *each.caveats])]) for each in tables]


def main_tables(findings: Findings) -> Iterator[ResultTable]:
    if headline := findings.headline:
        yield headline_table(findings, headline)
        for system in findings.systems:
            if system.people:
                yield matrix_table(findings.dataset, system, TRUTH_ROWS)
            elif system.details:
                yield details_table(system, headline.detail)
    if findings.has_results_by_row:
        yield results_table(findings)


def _summary(findings: Findings) -> Iterator[ResultTable]:
    yield from main_tables(findings)
    if findings.mcnemar:
        yield mcnemar_table(findings.mcnemar)
    if findings.delong:
        yield delong_table(findings.delong)
    if findings.split:
        yield spread_table(findings, findings.split)
        yield parts_table(findings, findings.split)


def summary_tables(findings: Findings) -> list[ResultTable]:
    return qualified(_summary(findings), findings.caveats)


def all_tables(findings: Findings, notation: Notation) -> list[ResultTable]:
    dataset, tables = findings.dataset, list(_summary(findings))
    for system in findings.systems if findings.has_results_by_row else ():
        tables += [class_table(dataset, system), matrix_table(dataset, system, notation)]
    return qualified(tables, findings.caveats)
