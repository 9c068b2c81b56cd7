"""A dataset's metrics, intervals and tests. `/your-data` and `evallab report` both show them."""

from evallab.report.build import Report, build_report
from evallab.report.systems import SystemReport

__all__ = ["Report", "SystemReport", "build_report"]
