"""The tables of each part of the results, as the page shows them and as they are saved."""

from typing import Literal

from evallab.core.display.notation import Notation
from evallab.core.display.result_table import ResultTable
from evallab.report.metric_tables import parts_table, spread_table
from evallab.report.pair_tables import delong_table, mcnemar_table
from evallab.report.system_tables import class_table, matrix_table, mistakes_table
from evallab.report.tables import main_tables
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
    dataset, system = report.dataset, own.system(report)
    match part:
        case "results":
            return list(main_tables(report))
        case "tests":
            tables = [mcnemar_table(report.mcnemar)] if report.mcnemar else []
            if report.scored_pairs and (own.view.get("aucs") or not has_slow_tests(report)):
                tables.append(delong_table(report.delong))
            return tables
        case "parts" if split := report.split:
            return [spread_table(report, split), parts_table(report, split)]
        case "classes" if report.has_results_by_row:
            return [class_table(dataset, system), matrix_table(dataset, system, notation)]
        case "misclassified" if dataset.texts:
            lines = shown.table.lines[shown.loaded.kept]
            return [mistakes_table(dataset, system, lines, most_mistakes)]
    return []
