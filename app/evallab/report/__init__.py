"""What there is to report on a dataset. `/your-data` and `evallab report` both show this."""

from evallab.core.display.significance import PairedTest
from evallab.report.pairs import MOST_COMPARED
from evallab.report.parts import Part, Split, Spread
from evallab.report.systems import SystemFindings
from evallab.report.whole import Report, examine

__all__ = [
    "MOST_COMPARED",
    "PairedTest",
    "Part",
    "Report",
    "Split",
    "Spread",
    "SystemFindings",
    "examine",
]
