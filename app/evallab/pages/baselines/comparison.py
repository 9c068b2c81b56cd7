"""The guessers and some real systems, scored on the same items."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from evalcore import ConfusionMatrix, Counts, Ratio, Undefined, baselines
from evalcore.values import Exact

ALWAYS_POSITIVE = "Always positive"
_MANY_CLASS_KEYS = ("accuracy", "balanced_accuracy", "macro_f1", "kappa")
_TWO_CLASS_KEYS = ("accuracy", "balanced_accuracy", "precision", "recall", "f1")


class Classifier(NamedTuple):
    """A guesser or a system. `matrix` holds the counts times `scale`, as in a Baseline."""

    name: str
    how: str
    matrix: ConfusionMatrix
    scale: int = 1


def two_class_matrix(counts: Counts, classes: tuple[str, str]) -> ConfusionMatrix:
    """The classes are the negative one, then the positive one."""
    return ConfusionMatrix([[counts.tn, counts.fp], [counts.fn, counts.tp]], classes)


@dataclass(frozen=True, eq=False)
class Comparison:
    """Without a positive class, all classes count at once. With one, it is the second of two."""

    sizes: Mapping[str, int]
    systems: Sequence[Classifier]
    positive: str | None
    # Why no lead can be tested.
    no_test: Undefined | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        return _MANY_CLASS_KEYS if self.positive is None else _TWO_CLASS_KEYS

    @property
    def majority(self) -> str:
        return max(self.sizes, key=self.sizes.__getitem__)

    @cached_property
    def guessers(self) -> list[Classifier]:
        words = {
            "majority": ("Majority class", f"always predicts “{self.majority}”"),
            "uniform": ("Uniform guess", "picks at random, each class equally often"),
            "proportional": ("Proportional guess", "picks at random, larger classes more often"),
        }
        guessers = [
            Classifier(*words[key], guesser.matrix, guesser.scale)
            for key, guesser in baselines(self.sizes).items()
        ]
        if self.positive is None:
            return guessers
        all_flagged = ConfusionMatrix([[0, size] for size in self.sizes.values()], self.sizes)
        how = f"always predicts “{self.positive}”"
        return [*guessers, Classifier(ALWAYS_POSITIVE, how, all_flagged)]

    @property
    def classifiers(self) -> list[Classifier]:
        return [*self.guessers, *self.systems]

    @property
    def rows(self) -> list[int]:
        """Each one's `row` in a link. Always positive is last, so links keep their systems."""
        rows = list(range(1, len(self.classifiers) + 1))
        if self.positive is not None:
            rows.insert(len(self.guessers) - 1, rows.pop())
        return rows

    @cached_property
    def scores(self) -> dict[str, list[Exact]]:
        """By metric, a value for each classifier."""
        sources = [
            each.matrix if self.positive is None else each.matrix.one_vs_rest(self.positive)
            for each in self.classifiers
        ]
        return {key: [getattr(source, key) for source in sources] for key in self.keys}

    def system_scores(self, key: str) -> list[Exact]:
        return self.scores[key][len(self.guessers) :]

    def best_guess(self, key: str) -> Ratio | None:
        """None if the metric is undefined for every guesser."""
        guesses = self.scores[key][: len(self.guessers)]
        defined = (value for value in guesses if isinstance(value, Ratio))
        return max(defined, key=lambda value: value.fraction, default=None)
