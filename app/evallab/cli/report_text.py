"""What `evallab report` says, laid out for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from evalcore import METRICS, ConfusionMatrix, Counts, Interval, Undefined
from evallab.cli.output import printable
from evallab.core.data.projects import LabelSets
from evallab.core.display.notation import Notation, decimal
from evallab.core.display.result_table import ResultTable, in_one_line, written_ends
from evallab.core.display.working import Working, work_counts, work_matrix, work_sweep
from evallab.importing.limits import clipped
from evallab.report import Report, SystemReport
from evallab.report.headlines import extent
from evallab.report.projects import CLASS_RATES
from evallab.report.system_tables import matrix_table

_NOTE_WIDTH = 100
_LONGEST_CELL = 100


def _aligned(rows: Sequence[Sequence[object]], left: Sequence[int] = (0,)) -> Iterator[str]:
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    pads = [str.ljust if at in left else str.rjust for at in range(len(widths))]
    for row in cells:
        padded = (pad(cell, width) for pad, cell, width in zip(pads, row, widths, strict=True))
        yield f"  {'   '.join(padded)}".rstrip()
    yield ""


def _corner(notation: Notation) -> str:
    return f"{notation.row_axis} ↓  {notation.column_axis} →"


def _two_by_two(counts: Counts, positive: str, negative: str, notation: Notation) -> Iterator[str]:
    names = (positive, negative) if notation.positive_first else (negative, positive)
    rows: list[list[object]] = [[_corner(notation), *names, "Total"]]
    for name, cells, total in zip(names, notation.grid, notation.row_totals, strict=True):
        shown = (f"{notation.symbols[cell]} = {getattr(counts, cell)}" for cell in cells)
        rows.append([name, *shown, getattr(counts, total)])
    rows.append(["Total", *(getattr(counts, total) for total in notation.column_totals), counts.n])
    return _aligned(rows)


def _whole_matrix(matrix: ConfusionMatrix, table: ResultTable, notation: Notation) -> Iterator[str]:
    counts = [[cell for cell in row if isinstance(cell, int)] for row in table.rows]
    rows: list[list[object]] = [[_corner(notation), *table.heads[1:], "Total"]]
    rows += [[name, *row, sum(row)] for name, row in zip(table.column(0), counts, strict=True)]
    rows.append(["Total", *map(sum, zip(*counts, strict=True)), matrix.n])
    yield from _aligned(rows)
    rows = [["Class", *(METRICS[key].short_name for key in CLASS_RATES)]]
    for name, own in matrix.per_class.items():
        values = map(own.rate, CLASS_RATES)
        shown = (decimal(v) if isinstance(v, Undefined) else f"{v} = {decimal(v)}" for v in values)
        rows.append([name, *shown])
    yield from _aligned(rows)


def _working(key: str, system: SystemReport, notation: Notation) -> Working:
    if system.scored and key not in system.sources:
        return work_sweep(key, system.scored.sweep)
    source = system.sources[key]
    if isinstance(source, Counts):
        return work_counts(key, source, notation)
    return work_matrix(key, source)


def _system(system: SystemReport, report: Report, notation: Notation) -> Iterator[str]:
    name = f"{system.name}, {report.headline.by_row}" if report.headline else system.name
    if system.scored:
        yield f"{name}: predicts {system.positive} when the score is {system.rule}"
    else:
        yield f"{name}: predicted classes"
    yield ""
    if system.matrix and not system.is_two_class:
        table = matrix_table(report.dataset, system, notation)
        yield from _whole_matrix(system.matrix, table, notation)
    if system.counts and system.positive and not system.unanswered:
        negative = report.dataset.negative_name(system.positive)
        yield from _two_by_two(system.counts, system.positive, negative, notation)
    workings = (_working(key, system, notation) for key in system.values if key in METRICS)
    lines = {working.name: str(working) for working in workings}
    if isinstance(interval := system.intervals.get("roc_auc"), Interval):
        lines["95% interval of the AUC"] = " to ".join(written_ends(interval))
    width = max(map(len, lines))
    yield from (f"  {name.ljust(width)}  {line}" for name, line in lines.items())
    yield ""


def _wrapped(sentences: Sequence[str]) -> list[str]:
    text = printable(" ".join(sentences))
    return textwrap.wrap(text, _NOTE_WIDTH, initial_indent="  ", subsequent_indent="  ")


def _table(table: ResultTable) -> Iterator[str]:
    yield from (table.title, *_wrapped(table.caveats), "")
    cells = ([clipped(in_one_line(entry), _LONGEST_CELL) for entry in row] for row in table.rows)
    rows = [table.heads, *cells]
    if table.rows:
        yield from _aligned(rows, [at for at in range(len(table.heads)) if table.is_text(at)])
    if table.notes:
        yield from (*_wrapped(table.notes), "")


def as_text(
    report: Report,
    gold: str,
    notices: Sequence[str],
    notation: Notation,
    tables: Iterable[ResultTable],
) -> str:
    dataset = report.dataset
    lines = [f"{dataset.title}: {extent(dataset)}"]
    if report.has_results_by_row:
        sizes = (f"{name} ({dataset.class_sizes[name]:,})" for name in dataset.real_classes)
        lines.append(f'True classes, from "{gold}": {", ".join(sizes)}')
    elif isinstance(dataset.project, LabelSets):
        lines.append(f'True labels, from "{gold}": {", ".join(dataset.project.labels)}')
    if report.positive:
        lines.append(f"Positive class: {report.positive}")
    lines += [*(f"Note: {notice}" for notice in (*notices, *report.caveats)), ""]
    systems = report.systems if report.has_results_by_row else []
    worked = [line for system in systems for line in _system(system, report, notation)]
    tabled = [line for table in tables for line in _table(table)]
    lines += tabled + worked if report.headline else worked + tabled
    return "\n".join(map(printable, lines)).rstrip()
