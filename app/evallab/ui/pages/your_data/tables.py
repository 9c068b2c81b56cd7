"""The tables of each part of the results, as the page shows them and as they are saved."""

from typing import Literal

from evallab.display.notation import Notation
from evallab.display.result_table import ResultTable
from evallab.findings.metric_tables import parts_table, spread_table
from evallab.findings.pair_tables import delong_table, mcnemar_table
from evallab.findings.system_tables import class_table, matrix_table, mistakes_table
from evallab.findings.tables import main_tables
from evallab.ui.pages.your_data.attempt import has_slow_tests
from evallab.ui.pages.your_data.own_data import OwnData

# Each is also the name of its file.
Part = Literal["results", "tests", "parts", "classes", "misclassified"]

MOST_MISTAKES_SAVED = 10_000


def tables_of(
    part: Part, own: OwnData, notation: Notation, most_mistakes: int = MOST_MISTAKES_SAVED
) -> list[ResultTable]:
    """Empty if the table on the page has no such part."""
    if not ((shown := own.shown) and shown.loaded and (findings := shown.findings)):
        return []
    dataset, system = findings.dataset, own.system(findings)
    match part:
        case "results":
            return list(main_tables(findings))
        case "tests":
            tables = [mcnemar_table(findings.mcnemar)] if findings.mcnemar else []
            if findings.scored_pairs and (own.view.get("aucs") or not has_slow_tests(findings)):
                tables.append(delong_table(findings.delong))
            return tables
        case "parts" if split := findings.split:
            return [spread_table(findings, split), parts_table(findings, split)]
        case "classes" if findings.has_results_by_row:
            return [class_table(dataset, system), matrix_table(dataset, system, notation)]
        case "misclassified" if dataset.texts:
            lines = shown.table.lines[shown.loaded.kept]
            return [mistakes_table(dataset, system, lines, most_mistakes)]
    return []
