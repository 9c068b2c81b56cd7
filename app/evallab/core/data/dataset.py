"""The one shape that bundled, simulated and uploaded data all take."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from evalcore import ConfusionMatrix, Counts, Sweep, Undefined
from evallab.core.cache import ARRAYS
from evallab.core.data.projects import LabelSets, Project

# Positions in Dataset.classes.
Codes = NDArray[np.int8]
# A grouping with more names does not open on /groups.
MOST_GROUPS_DRAWN = 20
# The last of Dataset.classes, if some answer is empty or names no single class. No item has it.
NO_CLASS = "(no class)"


@dataclass(frozen=True, eq=False)
class ScoredSystem:
    """A system that gives each item a score for one class against the rest."""

    name: str
    positive: str
    is_positive: NDArray[np.bool_]
    # Ratings and other small whole numbers may be kept as such. `ranking` is always of floats.
    scores: NDArray[np.float64 | np.int16]
    # Where a page opens, on the scale of `scores`.
    threshold: float = 0.5
    lower_is_positive: bool = False

    @property
    def sign(self) -> int:
        """Multiply a score or a threshold by this to move to or from the sweep's scale."""
        return -1 if self.lower_is_positive else 1

    @property
    def ranking(self) -> NDArray[np.float64]:
        """The scores, turned so that higher always means positive."""
        scores = self.scores.astype(np.float64, copy=False)
        return -scores if self.lower_is_positive else scores

    @property
    @ARRAYS.each
    def sweep(self) -> Sweep:
        return Sweep.from_scores(self.is_positive, self.ranking, True)

    @property
    def is_flagged(self) -> NDArray[np.bool_]:
        """For each item, at the system's own threshold."""
        return self.ranking >= self.sign * self.threshold

    def at(self, threshold: float) -> Counts:
        return self.sweep.at(self.sign * threshold)


@dataclass(frozen=True, eq=False)
class LabellingSystem:
    """A system that names a class for each item."""

    name: str
    predicted: Codes
    # It is no column of the file, but the class with the highest score.
    is_derived: bool = False


@dataclass(frozen=True, eq=False)
class Grouping:
    """One way to split the items, such as by age band."""

    name: str
    names: tuple[str, ...]
    # Each item's position in `names`.
    codes: NDArray[np.integer]


@dataclass(frozen=True, eq=False)
class Repeats:
    """An item has several rows, as in repeated cross-validation or in runs with several seeds."""

    # How many different items there are, and how many rows most of them have.
    items: int
    count: int
    # Each row's item, numbered from 0. None if the file does not show it.
    item: NDArray[np.integer] | None
    # Each row's test set, numbered from 0: one fold of one repeat or, without folds, one repeat.
    test_set: NDArray[np.integer]


@dataclass(frozen=True, eq=False)
class Dataset:
    """Items with a true class, and what one or more systems made of them."""

    key: str
    title: str
    story: str
    credit: str
    classes: tuple[str, ...]
    gold: Codes
    scored: tuple[ScoredSystem, ...] = ()
    labelling: tuple[LabellingSystem, ...] = ()
    texts: Sequence[str] | None = None
    groups: tuple[Grouping, ...] = ()
    repeats: Repeats | None = None
    project: Project | None = None
    # Sentences that every table of its results must carry, such as which rows were left out.
    caveats: tuple[str, ...] = ()

    @property
    def n(self) -> int:
        return len(self.gold)

    @property
    def items(self) -> int:
        """How many different items there are. One may have a row for each label or repeat."""
        if self.repeats:
            return self.repeats.items
        return self.n // len(self.project.labels) if isinstance(self.project, LabelSets) else self.n

    @property
    def real_classes(self) -> tuple[str, ...]:
        return tuple(name for name in self.classes if name != NO_CLASS)

    @property
    def why_not_independent(self) -> Undefined | None:
        """Why the usual intervals and tests would be too sure. A project opens with none."""
        return Undefined("the same items come in several rows") if self.repeats else None

    @cached_property
    def class_sizes(self) -> dict[str, int]:
        sizes = np.bincount(self.gold, minlength=len(self.classes))
        return dict(zip(self.classes, sizes.tolist(), strict=True))

    def negative_name(self, positive: str) -> str:
        others = [name for name in self.classes if name not in (positive, NO_CLASS)]
        return others[0] if len(others) == 1 else f"not {positive}"

    def is_right(self, system: ScoredSystem | LabellingSystem) -> NDArray[np.bool_]:
        if isinstance(system, LabellingSystem):
            return np.asarray(system.predicted == self.gold)
        return np.asarray(system.is_flagged == system.is_positive)

    def matrix(self, system: LabellingSystem) -> ConfusionMatrix:
        size = len(self.classes)
        pairs = np.bincount(self.gold.astype(np.intp) * size + system.predicted, minlength=size**2)
        return ConfusionMatrix(pairs.reshape(size, size).tolist(), self.classes)
