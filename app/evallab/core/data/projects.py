"""The kinds of project whose main result is not one class for each row."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Entities:
    """The rows are tokens in their order, and the classes are tags such as B-LOC and O."""

    starts_sentence: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Queries:
    """Each row is a document that was ranked for a query. The positive class is the relevant."""

    names: tuple[str, ...]
    # Each row's position in `names`.
    codes: NDArray[np.integer]


@dataclass(frozen=True, eq=False)
class LabelSets:
    """An item has a row for each label, in this order. The classes are "no" and "yes"."""

    labels: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Annotators:
    """Each labelling system is a person, and none is the truth. `gold` repeats the first.

    An item that someone passed over has NO_CLASS there.
    """


Project = Entities | Queries | LabelSets | Annotators
