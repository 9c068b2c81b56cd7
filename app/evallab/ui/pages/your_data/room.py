"""Room in the server's budget for reading a table, and for keeping it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from evallab.data.recent import ARRAYS
from evallab.data.weight import weight
from evallab.ui.bridge.budget import budget
from evallab.ui.pages.your_data.attempt import Attempt

# Reading takes several times a file's size, so large files go one by one, and small ones past them.
_LARGE, _SMALL = threading.Semaphore(1), threading.Semaphore(3)
_SECONDS_BETWEEN_LOOKS = 0.2
# For each item: one system's sweep and order, and what a page takes for a moment.
_SWEEP_BYTES, _WORKING_BYTES = 34, 66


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


def keep(holder: object, shown: Attempt | None, kept: Attempt | None, task: object = None) -> None:
    """Claims room for these in place of the claim of `task`, or raises NoRoomError."""
    items = kept.dataset.n if kept and kept.dataset else 0
    size = weight(shown, kept) + (_SWEEP_BYTES + _WORKING_BYTES) * items if shown else 0
    budget().hold(holder, size, instead_of=task)
    ARRAYS.make_room(holder, _SWEEP_BYTES * items)
