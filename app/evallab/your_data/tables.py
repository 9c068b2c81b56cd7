"""The tables of each part of the results, as the page shows them and as they are saved."""

from typing import Literal

from evallab.core.display.notation import Notation
from evallab.core.display.result_table import ResultTable
from evallab.report.system_tables import mistakes_table
from evallab.report.tables import class_tables, main_tables, paired_test_tables, split_tables
from evallab.your_data.attempt import has_slow_tests
from evallab.your_data.own_data import OwnData

# Each is also the name of its file.
Part = Literal["results", "tests", "parts", "classes", "misclassified"]

MOST_MISTAKES_SAVED = 10_000


def tables_of(
    part: Part, own: OwnData, notation: Notation, most_mistakes: int = MOST_MISTAKES_SAVED
) -> list[ResultTable]:
    """Empty if the table on the page has no such part."""
    if not ((shown := own.shown) and shown.loaded and (report := shown.report)):
        return []
    system = own.system(report)
    match part:
        case "results":
            return [*main_tables(report)]
        case "tests":
            with_aucs = bool(own.view.get("aucs")) or not has_slow_tests(report)
            return [*paired_test_tables(report, with_aucs=with_aucs)]
        case "parts":
            return [*split_tables(report)]
        case "classes":
            return [*class_tables(report, system, notation)]
        case "misclassified" if report.dataset.texts:
            return [mistakes_table(report.dataset, system, shown.loaded.lines, most_mistakes)]
    return []
