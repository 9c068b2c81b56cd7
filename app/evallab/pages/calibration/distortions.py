"""Ways to change every score while keeping their order."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from evalcore.inputs import Floats


class Distortion(NamedTuple):
    title: str
    slider: str
    explanation: str
    # The amount 1 changes nothing.
    stops: tuple[float, ...]
    # Weights for the positive and the negative class. Both are kept, since a score that is pushed
    # close to 1 would round to it, and 1 − score to 0.
    weights: Callable[[Floats, float | Floats], tuple[Floats, Floats]]

    def probabilities(self, scores: Floats, amount: float | Floats) -> tuple[Floats, Floats]:
        positive, negative = self.weights(scores, amount)
        return positive / (positive + negative), negative / (positive + negative)


def _raised(scores: Floats, power: float | Floats) -> tuple[Floats, Floats]:
    with np.errstate(divide="ignore"):
        return scores**power, -np.expm1(power * np.log(scores))


_POWERS = (0.25, *(i / 10 for i in range(3, 20)), *(i / 5 for i in range(10, 21)))
_FACTORS = tuple(
    float(f"{digits}e{power}") for power in range(-3, 2) for digits in (1, 1.5, 2, 3, 5, 7)
)

DISTORTIONS = {
    "power": Distortion(
        "Power",
        "Raise each score to the power",
        "With the power 2, each score is squared: 0.8 becomes 0.64.",
        _POWERS,
        _raised,
    ),
    "boldness": Distortion(
        "Boldness",
        "Boldness",
        "Above 1, the scores move towards 0 and 1. Below 1, they move towards 0.5.",
        _POWERS,
        lambda scores, power: (scores**power, (1 - scores) ** power),
    ),
    "odds": Distortion(
        "Odds",
        "Multiply the odds by",
        "The odds are score/(1 − score). If you double them, the score 0.5 becomes 0.67.",
        (*_FACTORS, 100),
        lambda scores, factor: (factor * scores, 1 - scores),
    ),
}
