"""One system's scores, with a threshold to drag."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from numbers import Real

import numpy as np

from evalcore import Counts, Ratio
from evalcore.inputs import Labels, Scores
from evallab.api.encoding import Payload
from evallab.core.display.notation import Notation
from evallab.views.scores import scored_dataset
from evallab.views.view import NotationKey, View
from evallab.widgets.core.payload import Widget
from evallab.widgets.strip.sweep_table import scale
from evallab.widgets.threshold.data import threshold_widgets


@dataclass(frozen=True)
class ThresholdState:
    """Where the threshold stands, and the matrix of flagging each `score >= threshold`."""

    threshold: float
    counts: Counts


class ThresholdView(View[ThresholdState]):
    """Drag a threshold over scored items, and watch the matrix, the rates and both curves.

    `gold` and `scores` are lists, arrays or Series, paired by position. Higher scores mean
    `positive`, and every other class counts as negative. Bad input raises ValueError.

    >>> ThresholdView(["spam", "ham", "spam"], [0.9, 0.6, 0.4], positive="spam")
    <ThresholdView of 3 items, positive 'spam', threshold 0.5>
    """

    _title = "Threshold"

    def __init__(
        self,
        gold: Labels,
        scores: Scores,
        positive: Hashable = 1,
        *,
        threshold: float = 0.5,
        notation: NotationKey | None = None,
    ) -> None:
        super().__init__(notation)
        self._dataset = scored_dataset(gold, {"Scores": scores}, positive)
        (self._system,) = self._dataset.scored
        given: object = threshold
        if not isinstance(given, Real | Ratio) or math.isnan(given):
            raise ValueError(f"threshold must be a number, not {threshold!r}.")
        # By its digits, as the scores are.
        self._threshold = float(str(threshold) if isinstance(given, np.floating) else threshold)
        # `Sweep.best_threshold` says +inf for flagging nothing, which is the slider's last stop.
        if math.isinf(threshold):
            self._threshold = float(scale(self._system).stops[-1 if threshold > 0 else 0])

    def __repr__(self) -> str:
        about = f"positive {self._system.positive!r}, threshold {self._threshold}"
        return f"<ThresholdView of {self._dataset.n:,} items, {about}>"

    def _state(self, changes: Payload) -> ThresholdState:
        threshold = float(changes.get("t", self._threshold))
        return ThresholdState(threshold, self._system.at(threshold))

    def _widget(self, changes: Payload, notation: Notation) -> Widget:
        threshold, magnified = self._state(changes).threshold, "magnify" in changes
        widgets = threshold_widgets(self._dataset, self._system, threshold, magnified=magnified)
        return widgets.explorer
