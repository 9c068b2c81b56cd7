"""The kinds of record that describe a metric. The records themselves are in metrics.py."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from evalcore.formulas import Named, Part, over, weighted_cells
from evalcore.inputs import Floats


class Totals(NamedTuple):
    """Many matrices' diagonals, row totals and column totals: a row a matrix, a column a class."""

    right: Floats
    gold: Floats
    said: Floats

    @property
    def n(self) -> Any:
        # With few classes, this is several times faster than sum.
        return np.einsum("ij->i", self.gold)

    @property
    def cells(self) -> dict[str, Any]:
        """Each class against the rest."""
        return self.cells_among(self.n[:, None])

    def cells_among(self, items: Any) -> dict[str, Any]:
        fp, fn = self.said - self.right, self.gold - self.right
        return {"tp": self.right, "fp": fp, "fn": fn, "tn": items - self.gold - fp}


class Steps(NamedTuple):
    """How a metric is worked for a Sweep."""

    formula: Part
    # Gives the formula with the numbers put in, or "" where there are none to show.
    numbers: Callable[[Any], Part]


class MatrixSteps(NamedTuple):
    """How a metric is worked for a ConfusionMatrix, and its values for many at once."""

    formula: Part
    numbers: Callable[[Any], Part]
    values: Callable[[Totals], Any]


@dataclass(frozen=True, kw_only=True)
class Metric:
    """A metric's names, range, direction and working, and what a reader should know about it."""

    key: str
    name: str
    meaning: str
    misleads: str
    sklearn: str
    aliases: tuple[str, ...] = ()
    range: tuple[float, float] = (0, 1)
    better: Literal["higher", "lower"] | None = "higher"
    abbreviation: str = ""
    # Within a sentence: "Cohen's kappa" keeps its capital, and takes no "the".
    keeps_capital: bool = False
    takes_article: bool = True
    formula: Part = field(default="", repr=False, compare=False)
    # Equal formulas in other metrics' terms. The first is how it is taught; none gives the value.
    other_forms: tuple[Part, ...] = field(default=(), repr=False, compare=False)
    # A metric has these if it is an attribute of ConfusionMatrix, or of Sweep.
    of_matrix: MatrixSteps | None = field(default=None, repr=False, compare=False)
    of_sweep: Steps | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not self.formula and (steps := self.of_matrix or self.of_sweep):
            object.__setattr__(self, "formula", steps.formula)

    @property
    def short_name(self) -> str:
        """The name where space is tight."""
        return self.abbreviation or self.name

    @property
    def name_in_sentence(self) -> str:
        return self.name if self.keeps_capital else self.name[0].lower() + self.name[1:]


@dataclass(frozen=True, kw_only=True)
class CountsMetric(Metric):
    """A metric of the four cells. Its formula gives its value, its working and its curve."""

    # The reason to give when the formula divides by 0.
    undefined_when: str

    def __post_init__(self) -> None:
        if not self.formula:
            raise ValueError(f"The metric {self.key!r} needs a formula.")

    @property
    def term(self) -> Named:
        """This metric as a part of another's formula."""
        return Named(self.name_in_sentence, self.formula, self.undefined_when)


@dataclass(frozen=True, kw_only=True)
class Rate(CountsMetric):
    """A metric of the form (weighted cells) / (weighted cells). The weights give its formula."""

    numerator: Mapping[str, int]
    denominator: Mapping[str, int]

    def __post_init__(self) -> None:
        formula = over(weighted_cells(self.numerator), weighted_cells(self.denominator))
        object.__setattr__(self, "formula", formula)
