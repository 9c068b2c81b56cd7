"""Reads the simulator's settings from a link, and caches the datasets that they give."""

import threading
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache

from evallab.api.encoding import Payload
from evallab.core.data.dataset import Dataset
from evallab.core.data.simulated import LARGEST_SIZE, simulate
from evallab.core.link import Link

SIMULATED = "simulated"
SIMULATION_PARAMETERS = ("separation", "spread", "prevalence", "size", "seed")

# An item takes about 75 bytes with its sweep. Two caches, so that neither size evicts the other.
LARGEST_SMALL_SIZE = 10_000
_simulate_small = lru_cache(maxsize=64)(simulate)
_simulate_large = lru_cache(maxsize=2)(simulate)
_large_simulations = threading.Lock()


def settings_in(link: Link) -> Payload:
    return {
        "separation": link.number("separation", 1.5, -2, 6),
        "spread": link.number("spread", 1, 0.25, 4),
        "prevalence": link.number("prevalence", 0.3, 0.001, 0.999),
        "size": link.integer("size", 300, 10, LARGEST_SIZE),
        "seed": link.integer("seed", 1, 0, 10**9),
    }


def is_large(link: Link) -> bool:
    return bool(settings_in(link)["size"] > LARGEST_SMALL_SIZE)


def simulation_in(link: Link) -> Dataset:
    return (_simulate_large if is_large(link) else _simulate_small)(**settings_in(link))


def large_simulation_lock(link: Link) -> AbstractContextManager[object]:
    """Lets one page at a time run with a large simulation. Many at once would fill the memory."""
    simulating = link.query.get("data") == SIMULATED
    return _large_simulations if simulating and is_large(link) else nullcontext()
