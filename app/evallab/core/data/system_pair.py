"""Two systems' labels for the same items: the counts of each pair, and where they differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from evalcore import Pairing
from evallab.core.display.significance import Method, PairedTest

MOST_LISTED = 40


class Disagreement(NamedTuple):
    """An item that only one of the two systems gets right."""

    number: int
    text: str
    true_class: str
    wrong_label: str


@dataclass(frozen=True, eq=False)
class SystemPair:
    names: tuple[str, str]
    pairing: Pairing
    # For each system, the first of the items that it alone gets right.
    disagreements: tuple[list[Disagreement], list[Disagreement]]
    test: PairedTest

    @property
    def n(self) -> int:
        return sum(self.pairing.cells.values())

    @property
    def only_right(self) -> dict[str, int]:
        counts = self.pairing.only_first, self.pairing.only_second
        return dict(zip(self.names, counts, strict=True))


def system_pair(
    classes: Sequence[str],
    gold: NDArray[Any],
    outputs: dict[str, NDArray[Any]],
    texts: Sequence[str] | None = None,
    positive: str | None = None,
) -> SystemPair:
    """Counts and tests two systems' labels, given as positions in `classes`.

    `positive` is one of exactly two classes.
    """
    (a, first), (b, second) = outputs.items()
    shape = (len(classes),) * 3
    sizes = np.bincount(np.ravel_multi_index((gold, first, second), shape))
    filled = np.flatnonzero(sizes)
    cells = {
        (classes[truth], classes[one], classes[other]): int(size)
        for truth, one, other, size in zip(
            *np.unravel_index(filled, shape), sizes[filled], strict=True
        )
    }
    is_named = any(positive in labels for labels in cells)

    def disagreements(right: NDArray[Any], wrong: NDArray[Any]) -> list[Disagreement]:
        rows = np.flatnonzero((right == gold) & (wrong != gold))[:MOST_LISTED].tolist()
        return [
            Disagreement(
                row + 1, texts[row] if texts else "", classes[gold[row]], classes[wrong[row]]
            )
            for row in rows
        ]

    pairing = Pairing(cells, positive if is_named else None)
    only = pairing.only_first, pairing.only_second
    test = PairedTest(a, b, (only[0] - only[1]) / len(gold), pairing.p_value, Method.MCNEMAR, only)
    return SystemPair(
        (a, b), pairing, (disagreements(first, second), disagreements(second, first)), test
    )
