"""The classes that one system's averages run over."""

from collections.abc import Hashable, Sequence

from evalcore import ConfusionMatrix, Counts
from evalcore.values import Exact
from evallab.core.data.dataset import NO_CLASS


class PartlyAnswered(ConfusionMatrix):
    """A matrix whose last class is NO_CLASS. Its items are wrong, and it is in no average."""

    @property
    def per_class(self) -> dict[Hashable, Counts]:
        return {label: self.one_vs_rest(label) for label in self.classes[:-1]}

    def _mean(self, key: str, weights: Sequence[int]) -> Exact:
        return super()._mean(key, [*weights[:-1], 0])


def _submatrix(matrix: ConfusionMatrix, kept: Sequence[int]) -> ConfusionMatrix:
    names = [matrix.classes[i] for i in kept]
    kind = PartlyAnswered if NO_CLASS in names else ConfusionMatrix
    return kind([[matrix.rows[i][j] for j in kept] for i in kept], names)


def on_real_classes(matrix: ConfusionMatrix) -> ConfusionMatrix:
    """Drops NO_CLASS, unless this system gave such an answer."""
    answers = enumerate(zip(matrix.classes, matrix.predicted_totals, strict=True))
    return _submatrix(matrix, [i for i, (name, total) in answers if total or name != NO_CLASS])


def on_used_classes(matrix: ConfusionMatrix) -> ConfusionMatrix:
    """Drops the classes that only another system names. They would make averages undefined."""
    totals = enumerate(zip(matrix.gold_totals, matrix.predicted_totals, strict=True))
    return _submatrix(matrix, [i for i, sizes in totals if any(sizes)])
