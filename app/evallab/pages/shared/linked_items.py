"""Items that a link spells out, as `gold=1,0&scores=0.9,0.4`."""

import numpy as np

from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.link import Link, finite_number

_MOST_ITEMS = 200


def _classes(text: str) -> list[bool]:
    labels = [label.strip() for label in text.split(",")]
    if len(labels) > _MOST_ITEMS or not set(labels) <= {"0", "1"}:
        raise ValueError(f"it must be up to {_MOST_ITEMS} ones and zeros, separated by commas")
    return [label == "1" for label in labels]


def _scores(text: str) -> list[float]:
    return [finite_number(score) for score in text.split(",")]


def linked_items(link: Link) -> Dataset | None:
    gold = link.parsed("gold", _classes, list[bool]())
    scores = link.parsed("scores", _scores, list[float]())
    if len(gold) != len(scores):
        link.notice(f"The link has {len(gold)} classes but {len(scores)} scores.")
    if not gold or len(gold) != len(scores):
        return None
    return Dataset(
        key="linked",
        title="Items from the link",
        story="These items and their scores come from the link.",
        credit="",
        classes=("negative", "positive"),
        gold=np.array(gold, dtype=np.int8),
        scored=(ScoredSystem("Scores", "positive", np.array(gold), np.array(scores)),),
    )
