"""The server's one view of the worksheets: the bundled ones and the lecturer's folder."""

import math
import threading
import time

from evallab.classroom import holds
from evallab.ui import hosting
from evallab.worksheets import Library, open_library

FRESH_SECONDS = 2.0


class _Latest:
    def __init__(self) -> None:
        self._library = Library({}, (), None)
        self._read_at = -math.inf
        self._records: dict[str, bytes] = {}
        # A room full of visitors arriving together should read the files once between them.
        self._lock = threading.Lock()

    def _is_stale(self) -> bool:
        return time.monotonic() - self._read_at >= FRESH_SECONDS

    def get(self) -> Library:
        # A changed sheet may take seconds to check. Meanwhile the others get what there was.
        if self._is_stale() and self._lock.acquire(blocking=self._read_at == -math.inf):
            try:
                if self._is_stale():
                    self._read()
            finally:
                self._lock.release()
        return self._library

    def read_now(self) -> Library:
        with self._lock:
            self._read()
            return self._library

    def _read(self) -> None:
        folder, withheld = hosting.served_worksheets(), self._library.withheld
        if records := holds.records(folder) if folder else {}:
            released = {name for name, mark in records.items() if mark != self._records.get(name)}
            held = {name for name, mark in records.items() if not mark}
            withheld = (withheld or frozenset()) - released | held
            self._records |= records
        self._library = open_library(folder, withheld)
        self._read_at = time.monotonic()


_latest = _Latest()


def library_read_now() -> Library:
    """Before and after a write, so that it shows at once."""
    return _latest.read_now()


def library() -> Library:
    """Fresh every two seconds. An unchanged sheet stays the same object, so it can key a cache.

    A `Worksheet` holds its key: check `withhold` before anything but its `Paper` is sent.
    """
    return _latest.get()
