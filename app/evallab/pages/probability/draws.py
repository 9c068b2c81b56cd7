"""Seeded flips, rolls and draws of items, and the events to watch among them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evalcore import CELLS
from evallab.core.data.dataset import ScoredSystem
from evallab.pages.probability.events import EVENTS, GIVENS
from evallab.widgets.chart.frame import figure, log_axis, rate_axis
from evallab.widgets.core.payload import Bulk

MOST_DRAWS = 10_000
_TICKS: dict[float, str] = {n: f"{n:,}" for n in (1, 10, 100, 1000, MOST_DRAWS)}
_DRAWS_AXIS = log_axis("Draws so far (logarithmic scale)", _TICKS)
_FIGURE = figure([], _DRAWS_AXIS, rate_axis("Frequency"), right_margin=16)


class Event(NamedTuple):
    """Counts the draws that are `wanted`, among those that are `given`."""

    name: str
    wanted: Sequence[str]
    given: Sequence[str]


class Experiment(NamedTuple):
    outcomes: Sequence[str]
    # For each outcome, how many equally likely things give it.
    ways: Sequence[int]
    events: Mapping[str, Event]


_SIDES = ("heads", "tails")
_FACES, _EVEN = tuple("123456"), tuple("246")
GAMES = {
    "coin": Experiment(_SIDES, [1, 1], {side: Event(side, [side], _SIDES) for side in _SIDES}),
    "die": Experiment(
        _FACES,
        [1] * 6,
        {
            "six": Event("six", ["6"], _FACES),
            "even": Event("even", _EVEN, _FACES),
            "six-if-even": Event("six | even", ["6"], _EVEN),
        },
    ),
}
_ITEM_EVENTS = {
    "positive": Event("positive", EVENTS["positive"], GIVENS["all"]),
    "flagged": Event("flagged", EVENTS["flagged"], GIVENS["all"]),
    "precision": Event("positive | flagged", ["tp"], GIVENS["flagged"]),
    "recall": Event("flagged | positive", ["tp"], GIVENS["positive"]),
}


def item_draw(system: ScoredSystem) -> Experiment:
    counts = system.at(system.threshold)
    return Experiment(CELLS, [getattr(counts, cell) for cell in CELLS], _ITEM_EVENTS)


def draw(experiment: Experiment, seed: int) -> NDArray[np.intp]:
    """Draws with replacement, and returns each draw's position in `outcomes`."""
    # RandomState, unlike Generator, keeps its stream in every numpy version: links stay the same.
    things = np.random.RandomState(seed).randint(sum(experiment.ways), size=MOST_DRAWS)
    return np.searchsorted(np.cumsum(experiment.ways), things, side="right")


def draws_bulk(experiment: Experiment, seed: int) -> Bulk:
    outcomes, ways, events = experiment
    position = outcomes.index
    numbered = {
        key: {"name": name, "wanted": [*map(position, wanted)], "given": [*map(position, given)]}
        for key, (name, wanted, given) in events.items()
    }
    content = {"outcomes": outcomes, "ways": ways, "events": numbered, "figure": _FIGURE}
    return Bulk({**content, "draws": draw(experiment, seed)})
