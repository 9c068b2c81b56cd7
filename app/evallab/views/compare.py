"""Several systems' scores for the same items."""

import reprlib
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from evalcore import Counts
from evalcore.inputs import Labels, Scores, listed
from evallab.api.encoding import Payload
from evallab.core.display.notation import TRUTH_ROWS, Notation
from evallab.views.scores import scored_dataset
from evallab.views.view import NotationKey, View
from evallab.widgets.compare.data import RECALL_STOPS, comparison, rows_reaching_each_recall
from evallab.widgets.core.payload import Widget


@runtime_checkable
class Systems(Protocol):
    """A dict of scores by each system's name, or a DataFrame with a column for each."""

    def items(self) -> Iterable[tuple[Hashable, Scores]]: ...


@dataclass(frozen=True)
class CompareState:
    """The recall asked for, and by name each system's highest threshold that reaches it."""

    recall: float
    thresholds: dict[str, float]
    counts: dict[str, Counts]
    # The systems that are ticked, and so on the plots.
    shown: tuple[str, ...]


class CompareView(View[CompareState]):
    """Several systems' curves and areas, and what each pays for the same recall.

    Every system scores the items of `gold`, in their order. Higher scores mean `positive`, and
    every other class counts as negative. Bad input raises ValueError.

    >>> CompareView([1, 0, 1], {"forest": [0.9, 0.6, 0.4], "logistic": [0.8, 0.1, 0.7]})
    <CompareView of 'forest', 'logistic' on 3 items>
    """

    _title = "Compare systems"

    def __init__(
        self,
        gold: Labels,
        systems: Systems,
        positive: Hashable = 1,
        *,
        notation: NotationKey | None = None,
    ) -> None:
        super().__init__(notation)
        pairs = list(systems.items()) if isinstance(systems, Systems) else []
        # A Series has items too, but each is one score.
        if not any(isinstance(scores, Iterable) for _, scores in pairs):
            raise ValueError(
                'systems must give scores by name, as in {"forest": scores}, '
                f"not {reprlib.repr(systems)}."
            )
        self._names = [str(name) for name, _ in pairs]
        if len(set(self._names)) < len(pairs):
            raise ValueError(f"A system is named twice among {listed(self._names)}.")
        named = {str(name): scores for name, scores in pairs}
        self._dataset = scored_dataset(gold, named, positive)

    def __repr__(self) -> str:
        return f"<CompareView of {listed(self._names)} on {self._dataset.n:,} items>"

    def _widget(self, changes: Payload, notation: Notation = TRUTH_ROWS) -> Widget:
        stop = min(max(round(changes.get("recall", 0.5) * RECALL_STOPS), 1), RECALL_STOPS)
        ticked = str(changes.get("show")).split(",")
        drawn = [i for i in range(len(self._names)) if str(i + 1) in ticked]
        return comparison(
            self._dataset, drawn=drawn if "show" in changes else None, stop=stop, areas=True
        )

    def _state(self, changes: Payload) -> CompareState:
        data, systems = self._widget(changes).data, self._dataset.scored
        stop = round(data["recall"] * RECALL_STOPS)
        thresholds = {
            each.name: float(each.sweep.thresholds[rows_reaching_each_recall(each.sweep)[stop - 1]])
            for each in systems
        }
        counts = {each.name: each.at(thresholds[each.name]) for each in systems}
        shown = tuple(self._names[i] for i in data["drawn"])
        return CompareState(data["recall"], thresholds, counts, shown)
