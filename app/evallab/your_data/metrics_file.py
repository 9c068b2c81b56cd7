"""Every system's metrics as a file."""

from evalcore import CELLS, METRICS, Interval
from evallab.core.spreadsheet import csv_bytes
from evallab.report import Report, SystemReport


def _ends(system: SystemReport, key: str) -> tuple[float | None, float | None]:
    interval = system.intervals.get(key)
    return interval if isinstance(interval, Interval) else (None, None)


def metrics_csv(report: Report) -> bytes:
    """A row for each system. What is undefined, or does not apply to a system, is empty."""
    systems = report.systems
    known = dict.fromkeys([*(report.headline.names if report.headline else ()), *METRICS])
    keys = [key for key in known if any(key in system.values for system in systems)]
    names = ["agreement", "kappa"] if any(system.people for system in systems) else keys
    bounded = [key for key in keys if any(key in system.intervals for system in systems)]
    rows = [
        [
            system.name,
            system.positive,
            system.scored and system.scored.threshold,
            system.scored and system.scored.lower_is_positive,
            *(getattr(system.counts, cell, None) for cell in CELLS),
            *(float(system.values[key]) if key in system.values else None for key in keys),
            report.dataset.title,
            *(end for key in bounded for end in _ends(system, key)),
            system.unanswered,
            " ".join(report.caveats),
        ]
        for system in systems
    ]
    heads = ["system", "positive", "threshold", "lower_is_positive", *CELLS, *names, "data"]
    ends = (f"{key}_{end}" for key in bounded for end in ("low", "high"))
    return csv_bytes([[*heads, *ends, "unanswered", "caveats"], *rows])
