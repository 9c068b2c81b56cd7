"""Seeded flips, rolls and draws of items, and the events to watch among them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evalcore import CELLS, Ratio, Undefined
from evallab.api.encoding import Payload
from evallab.core.data.dataset import ScoredSystem
from evallab.pages.probability.events import EVENTS, GIVENS
from evallab.pages.probability.figures import frequency_frame
from evallab.widgets.core.payload import Bulk, cache_per_object
from evallab.widgets.worked.values import shown

MOST_DRAWS = 10_000
_FRAME = frequency_frame(MOST_DRAWS)


class Event(NamedTuple):
    """Counts the draws that are `wanted`, among those that are `given`."""

    name: str
    wanted: Sequence[str]
    given: Sequence[str]


class Experiment(NamedTuple):
    outcomes: Sequence[str]
    # Equally likely things to draw, each as its position in `outcomes`.
    things: NDArray[np.int8]
    events: Mapping[str, Event]


_SIDES = ("heads", "tails")
_FACES, _EVEN = tuple("123456"), tuple("246")
GAMES = {
    "coin": Experiment(
        _SIDES,
        np.arange(2, dtype=np.int8),
        {side: Event(side, [side], _SIDES) for side in _SIDES},
    ),
    "die": Experiment(
        _FACES,
        np.arange(6, dtype=np.int8),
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


@cache_per_object
def item_draw(system: ScoredSystem) -> Experiment:
    counts = system.at(system.threshold)
    sizes = [getattr(counts, cell) for cell in CELLS]
    return Experiment(CELLS, np.repeat(np.arange(4, dtype=np.int8), sizes), _ITEM_EVENTS)


def draw(experiment: Experiment, seed: int) -> NDArray[np.int8]:
    """With replacement, and from anywhere among the things, so that their order does not matter."""
    # RandomState, unlike Generator, keeps its stream in every numpy version: links stay the same.
    places = np.random.RandomState(seed).randint(len(experiment.things), size=MOST_DRAWS)
    return experiment.things[places]


def _probability(ways: int, all_ways: int) -> Payload:
    if not all_ways:
        return {**shown(Undefined("nothing meets the condition")), "value": None}
    return {**shown(Ratio(ways, all_ways)), "value": ways / all_ways}


def _counted(experiment: Experiment, event: Event, ways: Sequence[int]) -> Payload:
    """The event's probability, and that of each outcome which its condition leaves."""
    wanted, given = (
        [*map(experiment.outcomes.index, each)] for each in (event.wanted, event.given)
    )
    top, bottom = (sum(ways[outcome] for outcome in each) for each in (wanted, given))
    return {
        "name": event.name,
        "wanted": wanted,
        "given": given,
        "ways": (top, bottom),
        "probability": _probability(top, bottom),
        "outcomes": [_probability(n, bottom) if i in given else None for i, n in enumerate(ways)],
    }


def draws_bulk(experiment: Experiment, seed: int) -> Bulk:
    ways = np.bincount(experiment.things, minlength=len(experiment.outcomes)).tolist()
    return Bulk(
        {
            "outcomes": experiment.outcomes,
            "events": {key: _counted(experiment, e, ways) for key, e in experiment.events.items()},
            "draws": draw(experiment, seed),
            "figure": _FRAME,
        }
    )
