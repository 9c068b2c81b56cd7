"""Facts from lists of labels or scores. As in drawing.py, the order of the draws is fixed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np

from evalcore import ConfusionMatrix
from evallab.core.data.dataset import ScoredSystem
from evallab.worksheets.model.errors import FieldError, unknown
from evallab.worksheets.model.facts import Facts, System
from evallab.worksheets.model.schema.data import LabelsData, ScoresData, VaryLabels, VaryScores
from evallab.worksheets.model.schema.parts import MAX_CLASSES
from evallab.worksheets.variants.number_source import NumberSource

Entry = TypeVar("Entry")

_MOST_DRAWN = 40
# Added to a positive's random rank, on a scale of 100, when the items are put in order of score.
_POSITIVE_BONUS = 35


def _own_outputs(
    gold: Sequence[str] | None,
    single: tuple[Entry, ...] | None,
    systems: Mapping[str, tuple[Entry, ...]],
    key: str,
) -> dict[str, tuple[Entry, ...]]:
    """The lists as written, by system; none if the sheet leaves them all to `vary`."""
    if single and systems:
        raise FieldError(f"Give either {key} or systems.", "systems")
    outputs = {"": single} if single else dict(systems)
    if bool(gold) != bool(outputs):
        raise FieldError("This is missing.", key if gold else "gold")
    for name, output in outputs.items():
        if gold and len(output) != len(gold):
            place = ("systems", name) if name else (key,)
            raise FieldError(
                f"This has {len(output)} items, but gold has {len(gold)}.",
                *place,
                in_form=f"The lengths differ: {len(output)} here, and {len(gold)} in True labels.",
            )
    return outputs


def labels_facts(data: LabelsData, numbers: NumberSource) -> Facts:
    outputs = _own_outputs(data.gold, data.predicted, data.systems, "predicted")
    gold = data.gold or ()
    found = tuple(dict.fromkeys(label for labels in (gold, *outputs.values()) for label in labels))
    if not found and not (data.vary and data.classes):
        raise FieldError("Give gold and predicted, or else classes and vary.", "gold")
    classes = tuple(dict.fromkeys(data.classes or found))
    if not 2 <= len(classes) <= MAX_CLASSES:
        raise FieldError(f"Use 2 to {MAX_CLASSES} classes; there are {len(classes)}.", "classes")
    if unlisted := [label for label in found if label not in classes]:
        raise FieldError(f'"{unlisted[0]}" is in the lists, but not in the classes.', "classes")
    if numbers.draws_lists(data.vary is not None, bool(gold)) and data.vary:
        gold = _draw_gold(data.vary, classes, gold, numbers)
        outputs = {
            name: _draw_labels(data.vary, classes, gold, numbers) for name in outputs or [""]
        }
    systems = tuple(
        System(name, ConfusionMatrix.from_labels(gold, labels, classes), labels)
        for name, labels in outputs.items()
    )
    return Facts({name: gold.count(name) for name in classes}, systems, data.positive, gold)


def _draw_gold(
    vary: VaryLabels, classes: tuple[str, ...], own: tuple[str, ...], numbers: NumberSource
) -> tuple[str, ...]:
    """Every class at least once, and the rest about as uneven as in the sheet's own list."""
    items = numbers.take(vary.items)
    if not len(classes) <= items <= _MOST_DRAWN:
        raise FieldError(f"Draw {len(classes)} to {_MOST_DRAWN} items.", "vary", "items")
    rest = [numbers.random.pick(own or classes) for _ in range(items - len(classes))]
    return tuple(numbers.random.sample([*classes, *rest], items))


def _draw_labels(
    vary: VaryLabels, classes: tuple[str, ...], gold: tuple[str, ...], numbers: NumberSource
) -> tuple[str, ...]:
    errors = numbers.take(vary.errors)
    if errors > len(gold):
        raise FieldError("There are more errors than items.", "vary", "errors")
    labels = list(gold)
    for item in numbers.random.sample(range(len(gold)), errors):
        labels[item] = numbers.random.pick([name for name in classes if name != gold[item]])
    return tuple(labels)


def scores_facts(data: ScoresData, numbers: NumberSource) -> Facts:
    written = _own_outputs(data.gold, data.scores, data.systems, "scores")
    outputs = {name: [float(score) for score in scores] for name, scores in written.items()}
    gold, threshold = data.gold or (), float(data.threshold)
    if not gold and not data.vary:
        raise FieldError("Give gold and scores, or else vary.", "gold")
    others = [label for label in dict.fromkeys(gold) if label != data.positive]
    if len(others) > 1 and data.positive not in gold:
        raise FieldError(unknown("class", data.positive, others), "positive")
    negative = others[0] if others else "0" if data.positive == "1" else f"not {data.positive}"
    if numbers.draws_lists(data.vary is not None, bool(gold)) and data.vary:
        # A sheet that puts an item on the threshold does so to teach >=, so its variants do too.
        kept = threshold if any(threshold in scores for scores in outputs.values()) else None
        truths, outputs = _draw_scored_items(data.vary, list(outputs) or [""], kept, numbers)
        gold = tuple(data.positive if truth else negative for truth in truths)
    is_positive = np.array([label == data.positive for label in gold])
    systems = tuple(
        System(name, ScoredSystem(name, data.positive, is_positive, np.array(scores), threshold))
        for name, scores in outputs.items()
    )
    sizes = {negative: 0, data.positive: 0} | Counter(gold)
    return Facts(sizes, systems, data.positive, gold, threshold)


def _draw_scored_items(
    vary: VaryScores, names: Sequence[str], kept: float | None, numbers: NumberSource
) -> tuple[list[bool], dict[str, list[float]]]:
    """In the order of the first system's scores, highest first, as one would sort them by hand."""
    positives, negatives = numbers.take(vary.positives), numbers.take(vary.negatives)
    if not 2 <= positives + negatives <= _MOST_DRAWN:
        raise FieldError(f"The total must be from 2 to {_MOST_DRAWN} items.", "vary")
    truths = [True] * positives + [False] * negatives
    drawn = {name: _draw_scores(truths, vary.ties, kept, numbers) for name in names}
    order = sorted(range(len(truths)), key=lambda item: -drawn[names[0]][item])
    outputs = {name: [scores[item] for item in order] for name, scores in drawn.items()}
    return [truths[item] for item in order], outputs


def _draw_scores(
    truths: Sequence[bool], ties: bool, kept: float | None, numbers: NumberSource
) -> list[float]:
    step = 5 if len(truths) < 20 else 1
    grid = [hundredths / 100 for hundredths in range(step, 100, step) if hundredths / 100 != kept]
    fixed = [] if kept is None else [kept]
    values = sorted(fixed + numbers.random.sample(grid, len(truths) - len(fixed)))
    rank_keys = [
        (numbers.random.below(100) + _POSITIVE_BONUS * t, numbers.random.below(100)) for t in truths
    ]
    ranked = sorted(range(len(truths)), key=rank_keys.__getitem__)
    scores = dict(zip(ranked, values, strict=True))
    if ties and (mixed := [(a, b) for a, b in pairwise(ranked) if truths[a] != truths[b]]):
        low, high = numbers.random.pick(mixed)
        scores[low] = scores[high] = scores[low] if scores[low] == kept else scores[high]
    return [scores[item] for item in range(len(truths))]
