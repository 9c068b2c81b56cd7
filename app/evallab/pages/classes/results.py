"""What the page shows for one system's k×k matrix."""

from dataclasses import dataclass
from functools import cached_property

from evalcore import ConfusionMatrix, Ratio
from evallab.api.encoding import Payload
from evallab.core.data.used_classes import on_used_classes
from evallab.core.display.notation import decimal
from evallab.core.display.working import Working, work_matrix
from evallab.widgets.worked.values import shown

RATES = ("precision", "recall", "f1")
_HEADLINE = ("accuracy", "error_rate")
_KEYS = (
    *_HEADLINE,
    *(f"{way}_{rate}" for way in ("macro", "micro", "weighted") for rate in RATES),
    "kappa",
    "mcc",
)


def _percentage(count: int, whole: int) -> str:
    """Only none reads as 0.0%, and only all as 100.0%."""
    if not whole:
        return "0/0"
    written = decimal(Ratio(100 * count, whole), 1)
    if 0 < 2000 * count < whole:
        return "<0.1%"
    return ">99.9%" if 0 < 2000 * (whole - count) <= whole else f"{written}%"


def _headline(working: Working) -> Payload:
    steps = {"key": working.key, "name": working.name, "numbers": working.numbers}
    return {**steps, **shown(working.value)}


@dataclass(frozen=True)
class Results:
    name: str
    matrix: ConfusionMatrix

    @cached_property
    def _averaged(self) -> ConfusionMatrix:
        return on_used_classes(self.matrix) if self.matrix.n else self.matrix

    @property
    def unused(self) -> list[str]:
        """The classes that are left out of this system's averages."""
        return [str(name) for name in self.matrix.classes if name not in self._averaged.classes]

    @cached_property
    def workings(self) -> dict[str, Working]:
        return {key: work_matrix(key, self._averaged) for key in _KEYS}

    @cached_property
    def payload(self) -> Payload:
        """A `System` of types.d.ts."""
        rows, predicted = self.matrix.rows, self.matrix.predicted_totals
        return {
            "name": self.name,
            "rows": rows,
            "headline": [_headline(self.workings[key]) for key in _HEADLINE],
            "shares": {
                "gold": [
                    [_percentage(count, whole) for count in row]
                    for row, whole in zip(rows, self.matrix.gold_totals, strict=True)
                ],
                "system": [list(map(_percentage, row, predicted)) for row in rows],
            },
        }
