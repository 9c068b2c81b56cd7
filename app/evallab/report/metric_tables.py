"""The tables of systems by metrics: on all items, in each part, and over the parts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from evalcore import Undefined
from evallab.core.display.notation import short_name
from evallab.core.display.result_table import NO_INTERVAL, Entry, Estimate, ResultTable
from evallab.report.build import Report
from evallab.report.headlines import Headline, extent
from evallab.report.intervals import about_intervals
from evallab.report.parts import Split
from evallab.report.projects import CLASS_RATES
from evallab.report.systems import SystemReport

_OF_ALL_CLASSES = ("macro_precision", "macro_recall", "macro_f1")
_OF_SCORES = ("roc_auc", "average_precision")
_MOST_REASONS = 3


def main_keys(systems: Sequence[SystemReport]) -> list[str]:
    return [
        "accuracy",
        *CLASS_RATES * any(each.counts is not None for each in systems),
        *_OF_ALL_CLASSES * any(each.counts is None for each in systems),
        *(_OF_SCORES if any(each.scored for each in systems) else ["kappa"]),
    ]


def _names(report: Report) -> Mapping[str, str]:
    """The main metrics' names, by key."""
    if report.headline:
        return report.headline.names
    return {key: short_name(key) for key in main_keys(report.systems)}


def _who(report: Report) -> str:
    return "Annotators" if any(each.people for each in report.systems) else "System"


def _estimates(system: SystemReport, keys: Iterable[str]) -> list[Entry]:
    values, intervals = system.values, system.intervals
    return [Estimate(k, values[k], intervals.get(k)) if k in values else None for k in keys]


def _about_gaps(rows: Sequence[Sequence[Entry]]) -> Iterator[str]:
    estimates = [entry for row in rows for entry in row if isinstance(entry, Estimate)]
    defined = [each for each in estimates if not isinstance(each.value, Undefined)]
    for word, gaps in (
        ("undefined", [each.value for each in estimates]),
        (NO_INTERVAL, [each.interval for each in defined]),
    ):
        if reasons := [*dict.fromkeys(gap.reason for gap in gaps if isinstance(gap, Undefined))]:
            yield f"“{word.capitalize()}” means that {', or that '.join(reasons[:_MOST_REASONS])}."


def _about_classes(report: Report) -> Iterator[str]:
    systems = report.systems
    if report.positive is not None:
        yield f"The positive class is “{report.positive}”."
    if len(report.dataset.real_classes) > 2 and any(each.counts is not None for each in systems):
        if any(each.matrix for each in systems):
            yield "For a system that predicts classes, accuracy covers all classes."
        if any(each.scored for each in systems):
            yield (
                "For a system with scores, all metrics compare one class with the rest. This "
                "includes accuracy."
            )


def headline_table(report: Report, headline: Headline) -> ResultTable:
    systems = report.systems
    rows: list[list[Entry]] = [[each.name, *_estimates(each, headline.names)] for each in systems]
    more: dict[str, list[Entry]] = {}
    if any(each.people for each in systems):
        more["Items"] = [each.matrix.n for each in systems if each.matrix]
    if not headline.by_row and any(each.scored for each in systems):
        more["Threshold"] = [each.rule or None for each in systems]
    return ResultTable(
        headline.title,
        [_who(report), *headline.names.values(), *more],
        [[*row, *rest] for row, *rest in zip(rows, *more.values(), strict=True)],
        [headline.about, *_about_gaps(rows)],
    )


def results_table(report: Report) -> ResultTable:
    """With one class for each row. In a project it follows the headline table, if at all."""
    systems, keys = report.systems, main_keys(report.systems)
    by_row = f" {report.headline.by_row}," if report.headline else ""
    settings: dict[str, list[Entry]] = {"System": [each.name for each in systems]}
    if any(each.positive != report.positive for each in systems):
        settings["Positive"] = [each.positive for each in systems]
    if any(each.scored for each in systems):
        settings["Threshold"] = [each.rule or None for each in systems]
    if any(each.unanswered for each in systems):
        settings["Unanswered"] = [each.unanswered for each in systems]
    rows = [
        [*setting, *_estimates(system, keys)]
        for system, *setting in zip(systems, *settings.values(), strict=True)
    ]
    return ResultTable(
        f"Results{by_row} on {extent(report.dataset)}",
        [*settings, *map(short_name, keys)],
        rows,
        [
            *_about_classes(report),
            *about_intervals(report.dataset, keys, report.resamples),
            *_about_gaps(rows),
        ],
    )


def parts_table(report: Report, split: Split) -> ResultTable:
    keys, dataset = _names(report), report.dataset
    size = "Rows" if dataset.repeats or (report.headline and report.headline.by_row) else "Items"
    rows: list[list[Entry]] = [
        [system.name, part.name, part.n, *_estimates(part.systems[position], keys)]
        for position, system in enumerate(report.systems)
        for part in split.parts
    ]
    return ResultTable(
        f"Results by “{split.by}”",
        [_who(report), split.by, size, *keys.values()],
        rows,
        [*about_intervals(dataset, list(keys), split.resamples), *_about_gaps(rows)],
    )


def spread_table(report: Report, split: Split) -> ResultTable:
    keys, parts = _names(report), len(split.parts)
    rows: list[list[Entry]] = [
        [system.name, *map(spread.get, keys)]
        for system, spread in zip(report.systems, split.spreads, strict=True)
    ]
    about = (
        "Small and large parts count the same, so a mean can differ from the result on all items. "
        "The number after ± is the sample standard deviation. It shows how much the parts differ. "
        "It is not a confidence interval."
    )
    return ResultTable(
        f"Mean and spread over the {parts} part{'s' * (parts != 1)} of “{split.by}”",
        [_who(report), *keys.values()],
        rows,
        [about, *_about_gaps(rows)],
    )
