"""Room in the server's budget for reading a table, and for keeping it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from evallab.data.weight import weight
from evallab.ui.bridge.budget import budget
from evallab.ui.pages.your_data.attempt import Attempt

# Reading takes several times a file's size, so large files go one by one, and small ones past them.
_LARGE, _SMALL = threading.Semaphore(1), threading.Semaphore(3)
_SECONDS_BETWEEN_LOOKS = 0.2
# What a page takes for a moment, as for a paired test or a reliability diagram.
_WORKING_BYTES_AN_ITEM = 100


@contextmanager
def room_to_read(holder: object, size: int, while_waiting: Callable[[], object]) -> Iterator[None]:
    """Waits for a turn, then claims `size` bytes for `holder`. The claim outlasts the block."""
    # What could never fit does not wait to be told.
    budget().check(size, freed=size)
    lane = _SMALL if budget().is_small(size) else _LARGE
    while not lane.acquire(timeout=_SECONDS_BETWEEN_LOOKS):
        while_waiting()
    try:
        budget().hold(holder, size)
        yield
    finally:
        lane.release()


def to_keep(shown: Attempt | None, kept: Attempt | None) -> int:
    items = kept.dataset.n if kept and kept.dataset else 0
    return weight(shown, kept) + _WORKING_BYTES_AN_ITEM * items if shown else 0
