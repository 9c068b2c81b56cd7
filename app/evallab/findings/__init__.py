"""What there is to report on a dataset. `/your-data` and `evallab report` both show this."""

from evallab.display.significance import PairedTest
from evallab.findings.pairs import MOST_COMPARED
from evallab.findings.parts import Part, Split, Spread
from evallab.findings.systems import SystemFindings
from evallab.findings.whole import Findings, examine

__all__ = [
    "MOST_COMPARED",
    "Findings",
    "PairedTest",
    "Part",
    "Split",
    "Spread",
    "SystemFindings",
    "examine",
]
