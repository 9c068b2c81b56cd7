"""A caller's labels and scores, checked and put in the shape that the widgets take."""

from collections.abc import Hashable, Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from evalcore.inputs import Floats, Labels, Scores, as_labels, scored_items
from evallab.core.data.dataset import Dataset, ScoredSystem


def class_names(positive: Hashable, others: Iterable[Hashable]) -> dict[str, str]:
    """The negative class keeps its own name if there is only one."""
    names = {str(label) for label in others}
    negative = names.pop() if len(names) == 1 else f"not {positive}"
    return {"positive": str(positive), "negative": negative}


def _widened(scores: Floats) -> NDArray[np.float64]:
    """A copy. Short floats go by their digits, so that float32's 0.7 reaches the threshold 0.7."""
    return (scores if scores.dtype == np.float64 else scores.astype(str)).astype(np.float64)


def scored_dataset(gold: Labels, systems: Mapping[str, Scores], positive: Hashable) -> Dataset:
    labels = as_labels("gold", gold)
    is_positive, _ = scored_items(labels, np.zeros(len(labels)), positive)
    # As gold spells it: True, where the caller left the default of 1.
    spelt = labels[is_positive.argmax()] if is_positive.any() else positive
    names = class_names(spelt, set(labels[~is_positive].tolist()))
    scored = []
    for name, scores in systems.items():
        try:
            _, numbers = scored_items(is_positive, scores, bool(is_positive.any()))
        except ValueError as error:
            raise ValueError(f"In {name!r}: {error}" if len(systems) > 1 else str(error)) from None
        scored.append(ScoredSystem(name, names["positive"], is_positive, _widened(numbers)))
    if not len(labels):
        raise ValueError("There are no items: gold is empty.")
    return Dataset(
        key="view",
        title="",
        story="",
        credit="",
        classes=(names["negative"], names["positive"]),
        gold=is_positive.astype(np.int8),
        scored=tuple(scored),
    )
