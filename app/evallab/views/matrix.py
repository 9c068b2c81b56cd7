"""A 2×2 matrix to type in."""

import reprlib
from collections.abc import Hashable
from dataclasses import dataclass

from evalcore import CELLS, ConfusionMatrix, Counts
from evalcore.inputs import listed
from evallab.api.encoding import Payload
from evallab.core.display.notation import Notation
from evallab.views.scores import class_names
from evallab.views.view import NotationKey, View
from evallab.widgets.core.payload import Widget
from evallab.widgets.matrix_editor.data import MOST_ITEMS_A_CELL, MOST_PINS, matrix_editor


@dataclass(frozen=True)
class MatrixState:
    """The matrix as it was last typed, and those pinned in ROC space."""

    counts: Counts
    pins: tuple[Counts, ...]


def _one_vs_rest(matrix: ConfusionMatrix, positive: Hashable) -> tuple[Counts, dict[str, str]]:
    if positive is None and set(matrix.classes) != {0, 1}:
        raise ValueError(
            f"Say which of the classes {listed(matrix.classes)} is positive, with positive=. "
            "The view shows that class against the rest."
        )
    positive = 1 if positive is None else positive
    counts, others = matrix.one_vs_rest(positive), list(matrix.classes)
    return counts, class_names(others.pop(others.index(positive)), others)


def _pin(text: str) -> Counts:
    tp, fp, fn, tn = map(int, text.split("."))
    return Counts(tp=tp, fp=fp, fn=fn, tn=tn)


class MatrixView(View[MatrixState]):
    """Type in a confusion matrix, and watch its metrics and its point in ROC space.

    A ConfusionMatrix is shown as the class `positive` against the rest; only the classes 0 and 1
    need none. With Counts, `positive` just names that class. Bad input raises ValueError.

    >>> MatrixView(ConfusionMatrix([[5, 1, 0], [2, 6, 1], [0, 0, 4]], "abc"), positive="b")
    <MatrixView of Counts(tp=6, fp=1, fn=3, tn=9)>
    """

    _title = "Confusion matrix"

    def __init__(
        self,
        counts: Counts | ConfusionMatrix,
        positive: Hashable = None,
        *,
        notation: NotationKey | None = None,
    ) -> None:
        super().__init__(notation)
        self._classes = None if positive is None else class_names(positive, ())
        if isinstance(counts, ConfusionMatrix):
            counts, self._classes = _one_vs_rest(counts, positive)
        if not isinstance(counts, Counts):
            raise ValueError(
                f"counts must be Counts or a ConfusionMatrix, not {reprlib.repr(counts)}. "
                "For rows of true classes, as from scikit-learn, use ConfusionMatrix(rows)."
            )
        if max(vars(counts).values()) > MOST_ITEMS_A_CELL:
            raise ValueError(f"A cell of the view holds up to {MOST_ITEMS_A_CELL:,} items.")
        self._counts = counts

    def __repr__(self) -> str:
        return f"<MatrixView of {self._counts}>"

    def _state(self, changes: Payload) -> MatrixState:
        cells = {cell: changes.get(cell, getattr(self._counts, cell)) for cell in CELLS}
        pins = str(changes.get("pins", "")).split("_")[:MOST_PINS]
        return MatrixState(Counts(**cells), tuple(_pin(text) for text in pins if text))

    def _widget(self, changes: Payload, notation: Notation) -> Widget:
        state = self._state(changes)
        return matrix_editor(
            state.counts,
            notation,
            pins=state.pins,
            more="more" in changes,
            examples={"As given": self._counts},
            classes=self._classes,
        )
