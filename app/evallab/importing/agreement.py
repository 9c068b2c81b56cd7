"""How two columns go together. This may raise a question or order a proposal, and no more."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evalcore import Sweep
from evallab.importing.labels import is_yes_or_no, plain_key
from evallab.importing.names import says_probability
from evallab.importing.profile import Profile

# In fewer rows, columns match by chance.
ENOUGH_ROWS = 20
# On the scale of `agreement`.
MORE_THAN_CHANCE = 0.2


def share_known(column: Profile, truth: Profile) -> float:
    """The share of a column's filled cells that are one of the truth's classes."""
    if not (column.classes and truth.classes):
        return 0
    plain = {key: plain_key(key) for key in column.keys}
    if is_yes_or_no(plain.values()) and is_yes_or_no(truth.keys):
        return 1
    known = [key for key in plain if {key, plain[key]} & truth.keys]
    filled = column.sampled_keys[column.sampled_keys != ""]
    return float(np.isin(filled, known).mean()) if len(filled) else 0


def is_one_to_one(one: Profile, other: Profile) -> bool:
    pairs = set(zip(one.sampled_classes, other.sampled_classes, strict=True))
    return len(pairs) == len(dict(pairs)) == len({b for _, b in pairs}) > 1


def is_recoding(one: Profile, other: Profile) -> bool:
    """Whether two columns say the same in different words, as a class and its number do."""
    is_same = one.classes != other.classes or all(one.sampled_classes == other.sampled_classes)
    return is_same and is_one_to_one(one, other)


def kappa(truth: NDArray[Any], said: NDArray[Any]) -> float:
    chance = sum((truth == each).mean() * (said == each).mean() for each in set(truth))
    return float(((truth == said).mean() - chance) / (1 - chance)) if chance < 1 else 0


def gini(scores: Profile, truth: Profile, positive: str) -> float:
    """The Gini coefficient, 2 · AUC − 1: −1 for scores that run backwards, and 0 for chance."""
    rows = np.isfinite(scores.sampled_numbers) & (truth.sampled_classes != "")
    is_positive = truth.is_class(positive)[rows]
    if is_positive.all() or not is_positive.any():
        return 0
    return 2 * float(Sweep.from_scores(is_positive, scores.sampled_numbers[rows], True).roc_auc) - 1


def agreement(output: Profile, truth: Profile) -> float:
    """Cohen's kappa of classes, or the Gini coefficient of scores. Chance is 0, and perfect 1."""
    if share_known(output, truth) > 0.5:
        return kappa(truth.sampled_classes, output.sampled_classes)
    is_score = len(truth.classes) == 2 and output.is_numeric
    return abs(gini(output, truth, min(truth.keys))) if is_score else 0


def is_cut_from(column: Profile, score: Profile) -> bool:
    """Whether a column's two classes are just the two sides of 0.5 in a probability."""
    if len(column.classes) != 2 or not score.is_probability or len(score.whole) < ENOUGH_ROWS:
        return False
    sides = column.is_class(min(column.keys)) == (score.sampled_numbers > 0.5)
    return len(set(sides[np.abs(score.sampled_numbers - 0.5) > 0].tolist())) == 1


def is_never_below_chance(score: Profile, classes: int) -> bool:
    """As the highest of a row's probabilities is, but for rounding."""
    in_percent = score.is_numeric and says_probability(score.name) and max(score.values) <= 100
    whole = 1 if score.is_probability else 100
    return (score.is_probability or in_percent) and min(score.values) / whole > 1 / classes - 0.005


def changes_along(score: Profile, predicted: Profile) -> int:
    """Predictions made by a threshold on the score change just once along it."""
    pairs = zip(score.numbers, predicted.cells, strict=True)
    ranked = sorted(
        (number, said.casefold()) for number, said in pairs if number is not None and said
    )
    return sum(a[1] != b[1] for a, b in pairwise(ranked))
