"""What `evallab report` says as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from evalcore import Counts, Interval, auc_interval
from evalcore.values import float_or_none
from evallab.core.data.dataset import NO_CLASS
from evallab.core.data.projects import LabelSets
from evallab.core.display.significance import Method, PairedTest
from evallab.report import Report, SystemReport
from evallab.report.parts import Split
from evallab.report.projects import CLASS_RATES


def _applicable(**fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def _detail(counts: Counts) -> dict[str, Any]:
    cells = {"tp": counts.tp, "fp": counts.fp, "fn": counts.fn}
    return cells | {key: float_or_none(counts.rate(key)) for key in CLASS_RATES}


def _system(report: Report, system: SystemReport) -> dict[str, Any]:
    is_plain = not (report.headline or report.dataset.repeats)
    area = auc_interval(system.scored.sweep) if system.scored and is_plain else None
    return _applicable(
        name=system.name,
        threshold=system.scored and system.scored.threshold,
        unanswered=system.unanswered
        if NO_CLASS in report.dataset.classes and not system.people
        else None,
        counts=system.counts and asdict(system.counts),
        details={name: _detail(counts) for name, counts in system.details.items()} or None,
        metrics={key: float_or_none(value) for key, value in system.values.items()},
        roc_auc_interval=list(area) if isinstance(area, Interval) else None,
        intervals={k: list(i) for k, i in system.intervals.items() if isinstance(i, Interval)},
    )


def _tests(tests: Sequence[PairedTest]) -> list[dict[str, Any]]:
    return [
        {"a": test.a, "b": test.b, "p_value": float_or_none(test.p_value)}
        | ({} if test.adjusted is None else {"p_holm": float_or_none(test.adjusted)})
        | ({} if test.method in (Method.MCNEMAR, Method.DELONG) else {"method": test.method})
        for test in tests
    ]


def _split(report: Report, split: Split) -> dict[str, Any]:
    groups = [
        {"name": part.name, "n": part.n, "systems": [_system(report, s) for s in part.systems]}
        for part in split.parts
    ]
    spreads = [
        {
            "name": system.name,
            "mean": {key: float_or_none(each.value) for key, each in spread.items()},
            "sd": {
                key: float_or_none(each.deviation)
                for key, each in spread.items()
                if each.deviation is not None
            },
        }
        for system, spread in zip(report.systems, split.spreads, strict=True)
    ]
    return {"by": split.by, "groups": groups, "over_groups": spreads}


def as_json(report: Report) -> dict[str, Any]:
    dataset, project = report.dataset, report.dataset.project
    return _applicable(
        n=dataset.items,
        repeats=dataset.repeats and dataset.repeats.count,
        positive=report.positive,
        classes=list(project.labels if isinstance(project, LabelSets) else dataset.real_classes),
        systems=[_system(report, system) for system in report.systems],
        comparisons=_tests(report.delong) or None,
        mcnemar=_tests(report.mcnemar) or None,
        **(_split(report, report.split) if report.split else {}),
    )
