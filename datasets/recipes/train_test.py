"""Decision trees and a spam filter, scored on their training items and on held-out items."""

from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.datasets import load_digits
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import KFold
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier

from recipes.sources import card_holders, text_messages
from recipes.training import SEED

_DEPTHS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20)
_SPLITS = 20
_TRAIN_SIZE = 1000
_TEST_SIZES = (20, 50, 200, 750)
# The digits are too few for a validation part beside the largest test part.
_VALIDATION_SIZES = (20, 50, 200)
_FOLD_COUNTS = (2, 5, 10)
_MESSAGES_LEARNED = (20, 50, 100, 200, 500, 1000, 2000, 4000)
_MESSAGES_TESTED = 1000

Array = NDArray[np.generic]
Positions = NDArray[np.intp]
Rows = Iterator[dict[str, int]]


def train_test(sources: Path) -> pd.DataFrame:
    return _on_each_dataset(_runs, sources)


def validation(sources: Path) -> pd.DataFrame:
    return _on_each_dataset(_validated_runs, sources)


def cross_validation(sources: Path) -> pd.DataFrame:
    return _on_each_dataset(_rounds, sources)


def training_size(sources: Path) -> pd.DataFrame:
    """Naive Bayes on more and more messages. A split's test messages stay the same throughout."""
    texts, gold = (np.array(each) for each in text_messages(sources))
    rows = []
    for split, size in product(range(_SPLITS), _MESSAGES_LEARNED):
        order = np.random.RandomState([SEED, split]).permutation(len(gold))
        parts = {"train": order[:size], "test": order[-_MESSAGES_TESTED:]}
        model = make_pipeline(CountVectorizer(), MultinomialNB())
        model.fit(texts[parts["train"]], gold[parts["train"]])
        row = {"split": split}
        for name, items in parts.items():
            row[f"{name}_right"] = int((model.predict(texts[items]) == gold[items]).sum())
            row[f"{name}_size"] = len(items)
        rows.append(row)
    return pd.DataFrame(rows)


def _on_each_dataset(make: Callable[[Array, Array], Rows], sources: Path) -> pd.DataFrame:
    datasets = {"credit-default": card_holders(sources), "digits": load_digits(return_X_y=True)}
    return pd.DataFrame(
        {"data": key, **row}
        for key, (items, classes) in datasets.items()
        for row in make(np.asarray(items), np.asarray(classes))
    )


def _split(items: int, split: int) -> tuple[Positions, Positions]:
    """The training items, and all the others."""
    order = np.random.RandomState([SEED, split]).permutation(items)
    return order[:_TRAIN_SIZE], order[_TRAIN_SIZE:]


def _is_right(features: Array, gold: Array, train: Positions, depth: int) -> NDArray[np.bool_]:
    """For every item, whether a tree that learns from `train` gives it its true class."""
    tree = DecisionTreeClassifier(max_depth=depth, random_state=SEED)
    return np.asarray(tree.fit(features[train], gold[train]).predict(features) == gold)


def _runs(features: Array, gold: Array) -> Rows:
    for split, depth in product(range(_SPLITS), _DEPTHS):
        train, rest = _split(len(gold), split)
        right = _is_right(features, gold, train, depth)
        for size in _TEST_SIZES:
            yield {
                "split": split,
                "depth": depth,
                "train_right": int(right[train].sum()),
                "train_size": _TRAIN_SIZE,
                "test_right": int(right[rest[:size]].sum()),
                "test_size": size,
            }


def _validated_runs(features: Array, gold: Array) -> Rows:
    """The same trees as in `_runs`, on a validation part and on all that no part has taken."""
    most = max(_VALIDATION_SIZES)
    for split, depth in product(range(_SPLITS), _DEPTHS):
        train, rest = _split(len(gold), split)
        right = _is_right(features, gold, train, depth)
        unused = rest[2 * most :]
        for size in _VALIDATION_SIZES:
            yield {
                "split": split,
                "depth": depth,
                "validation_right": int(right[rest[most : most + size]].sum()),
                "size": size,
                "unused_right": int(right[unused].sum()),
                "unused_size": len(unused),
            }


def _rounds(features: Array, gold: Array) -> Rows:
    """Cross-validation within the first split's training items, which are in random order."""
    items, _ = _split(len(gold), 0)
    for k, depth in product(_FOLD_COUNTS, _DEPTHS):
        for fold, (train, test) in enumerate(KFold(k).split(items)):
            right = _is_right(features, gold, items[train], depth)[items[test]]
            yield {
                "k": k,
                "depth": depth,
                "fold": fold,
                "right": int(right.sum()),
                "size": len(test),
            }
