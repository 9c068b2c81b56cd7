"""An exercise's data once its numbers are drawn, in one shape for every kind."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf, nextafter

import numpy as np

from evalcore import ConfusionMatrix, Counts
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.worksheets.model.answer_keys import Lights
from evallab.worksheets.model.errors import FieldError, unknown

OTHER_CLASS = {"tp": "tn", "tn": "tp", "fp": "fn", "fn": "fp"}
TRANSPOSED = {"tp": "tp", "tn": "tn", "fp": "fn", "fn": "fp"}


def score_text(score: float) -> str:
    return np.format_float_positional(score, trim="-")


def two_by_two(counts: Counts, classes: tuple[str, str] | None = None) -> ConfusionMatrix:
    """`classes` names the negative class and then the positive one."""
    return ConfusionMatrix([[counts.tn, counts.fp], [counts.fn, counts.tp]], classes)


@dataclass(frozen=True)
class System:
    name: str
    output: ConfusionMatrix | ScoredSystem
    # The class it named for each item, where the data lists them.
    labels: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Facts:
    sizes: Mapping[str, int]
    systems: tuple[System, ...] = ()
    positive: str | None = None
    # Each item's true class, where the data lists items.
    gold: tuple[str, ...] = ()
    threshold: float | None = None
    events: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Where TN is not known, the matrices hold 0 in its place.
    tn_known: bool = True
    dataset: Dataset | None = None
    # How often each word occurs in the messages of each class, in the order of `sizes`.
    words: Mapping[str, tuple[int, ...]] = field(default_factory=dict)

    def only(self, names: Sequence[str]) -> "Facts":
        return replace(self, systems=tuple(map(self.system, names))) if names else self

    @property
    def cells(self) -> Hashable | None:
        """Of a block that gives nothing but matrices, all that differs between its draws."""
        matrices = [one.output for one in self.systems if isinstance(one.output, ConfusionMatrix)]
        if self.gold or not matrices or len(matrices) < len(self.systems):
            return None
        return tuple(self.sizes.values()), *(matrix.rows for matrix in matrices)

    def system(self, name: str | None) -> System:
        names = [system.name for system in self.systems]
        if not names:
            raise FieldError("This data has no system, so it has no confusion matrix to ask about.")
        if name is None and len(names) > 1:
            raise FieldError(f"Say which system you mean: {', '.join(names)}.", "system")
        if name is not None and name not in names:
            raise FieldError(unknown("system", name, filter(None, names)), "system")
        return self.systems[0 if name is None else names.index(name)]

    def scored(self, name: str | None) -> ScoredSystem:
        output = self.system(name).output
        if not isinstance(output, ScoredSystem):
            raise FieldError("This question needs data with scores.", "ask")
        return output

    def view(
        self, system: str | None, label: str | None = None, threshold: float | None = None
    ) -> "View":
        chosen = self.system(system)
        output = chosen.output
        if isinstance(output, ConfusionMatrix):
            if threshold is not None:
                raise FieldError("Only data with scores has a threshold.", "threshold")
            return View(self, chosen.name, output, label)
        at = next(t for t in (threshold, self.threshold, output.threshold) if t is not None)
        others = [name for name in self.sizes if name != output.positive]
        classes = (others[0] if len(others) == 1 else f"not {output.positive}", output.positive)
        counts, above = output.at(at), output.at(nextafter(at, output.sign * inf))
        strict = None
        if above != counts:
            strict = View(self, chosen.name, two_by_two(above, classes), label)
        return View(self, chosen.name, two_by_two(counts, classes), label, at, strict)


@dataclass(frozen=True)
class View:
    """The one matrix that a question is about."""

    facts: Facts
    system: str
    matrix: ConfusionMatrix
    # The class that the question itself names.
    label: str | None = None
    threshold: float | None = None
    # What `>` would have given, where an item lies on the threshold.
    strict: "View | None" = None

    def __post_init__(self) -> None:
        if self.label is not None and self.label not in self.classes:
            raise FieldError(unknown("class", self.label, self.classes), "class")

    @cached_property
    def classes(self) -> tuple[str, ...]:
        return tuple(map(str, self.matrix.classes))

    @cached_property
    def is_two_by_two(self) -> bool:
        """Whether it is one class against the rest, and not the whole k×k matrix."""
        return self.label is not None or (len(self.classes) == 2 and bool(self.facts.positive))

    @property
    def positive(self) -> str:
        if positive := self.label or self.facts.positive:
            return positive
        raise FieldError(f"Say which class is positive: {', '.join(self.classes)}.", "class")

    @property
    def negative(self) -> str:
        others = [name for name in self.classes if name != self.positive]
        return others[0] if len(others) == 1 else f"not {self.positive}"

    @cached_property
    def counts(self) -> Counts:
        return self.matrix.one_vs_rest(self.positive)

    def lights(self, numerator: Sequence[str], denominator: Sequence[str] = ()) -> Lights:
        return Lights(self.system, self._places(numerator), self._places(denominator))

    def _places(self, cells: Sequence[str]) -> tuple[str, ...]:
        """Where these cells of one class against the rest lie in the data's own matrix."""
        if len(self.classes) == 2 and self.facts.positive:
            same = self.positive == self.facts.positive
            return tuple(cells if same else map(OTHER_CLASS.__getitem__, cells))
        own, size = self.classes.index(self.positive), range(len(self.classes))
        kinds = (("tn", "fp"), ("fn", "tp"))
        within = (f"g{g}s{s}" for g in size for s in size if kinds[g == own][s == own] in cells)
        return (*cells, *within)
