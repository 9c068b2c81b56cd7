"""Has runs take turns. Hundreds of threads at once would spend their time handing Python round."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from queue import PriorityQueue

# A run that takes longer goes on beside the next, so that it holds nobody up.
_TURN_SECONDS = 0.05
# Runs that share Python get longer turns, or each would overrun and let in yet another.
_MOST_SHARES = 5

_line: PriorityQueue[tuple[float, int, threading.Event, threading.Event]] = PriorityQueue()
_arrivals = count()


def _call_up() -> None:
    under_way: list[threading.Event] = []
    while True:
        *_, begun, finished = _line.get()
        under_way = [run for run in under_way if not run.is_set()] + [finished]
        begun.set()
        finished.wait(_TURN_SECONDS * min(len(under_way), _MOST_SHARES))


threading.Thread(target=_call_up, name="turns", daemon=True).start()


@contextmanager
def in_turn(last_served: float) -> Iterator[None]:
    """Whoever was served longest ago goes first, so that busy visitors wait only for each other."""
    begun, finished = threading.Event(), threading.Event()
    _line.put((last_served, next(_arrivals), begun, finished))
    try:
        begun.wait()
        yield
    finally:
        finished.set()
