"""Scores drawn from two bell curves whose distance, width and sizes the student sets."""

import math

import numpy as np

from evallab.core.data.dataset import Dataset, ScoredSystem

LARGEST_SIZE = 1_000_000
_CLASSES = ("negative", "positive")
# The outermost shoulder, two standard deviations from a mean, lands on a score of 0.08 or 0.92.
_SHOULDER_LOG_ODDS = 2.5


def simulate(
    *, separation: float, spread: float, prevalence: float, size: int, seed: int
) -> Dataset:
    """Negatives have standard deviation 1 and positives `spread`; the means are `separation` apart.

    The draws depend on the seed alone, so changing a setting moves the same items. Their order is
    kept when they are squashed into 0 to 1, and the score 0.5 is halfway between the means.
    """
    _check(separation, spread, prevalence, size, seed)
    positives = min(max(round(size * prevalence), 1), size - 1)
    negatives = size - positives
    # RandomState, unlike Generator, keeps its stream in every numpy version: links stay the same.
    negative_draws = np.random.RandomState([seed, 0]).standard_normal(negatives)
    positive_draws = np.random.RandomState([seed, 1]).standard_normal(positives)
    half = separation / 2
    values = np.concatenate([negative_draws - half, spread * positive_draws + half])
    steepness = _SHOULDER_LOG_ODDS / (abs(half) + 2 * max(spread, 1))
    scores = 1 / (1 + np.exp(-steepness * values))
    is_positive = np.arange(size) >= negatives
    return Dataset(
        key="simulated",
        title="Your own simulation",
        story="The scores come from two bell curves, one for each class. You can change them.",
        credit=f"Simulated, with seed {seed}.",
        classes=_CLASSES,
        gold=is_positive.astype(np.int8),
        scored=(ScoredSystem("Simulated system", _CLASSES[1], is_positive, scores),),
    )


def _check(separation: float, spread: float, prevalence: float, size: int, seed: int) -> None:
    if not math.isfinite(separation):
        raise ValueError(f"The separation must be a finite number, not {separation}.")
    if not 0 < spread < math.inf:
        raise ValueError(f"The spread must be a finite number above 0, not {spread}.")
    if not 0 <= prevalence <= 1:
        raise ValueError(f"The prevalence must be from 0 to 1, not {prevalence}.")
    if not 2 <= size <= LARGEST_SIZE:
        raise ValueError(f"The size must be from 2 to {LARGEST_SIZE:,}, not {size:,}.")
    if not 0 <= seed < 2**32:
        raise ValueError(f"The seed must be from 0 to {2**32 - 1:,}, not {seed:,}.")
