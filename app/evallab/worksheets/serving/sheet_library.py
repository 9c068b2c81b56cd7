"""The server's one view of the worksheets: the bundled ones and the lecturer's folder."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from evallab.core import hosting
from evallab.worksheets.loading.library import Library
from evallab.worksheets.serving.hidden_bundled_sheets import library_without_hidden

FRESH_SECONDS = 2.0
# After so long without a visitor, everyone waits for the files: a sheet may be withheld by now.
_USABLE_SECONDS = 10.0


class _Latest:
    def __init__(self) -> None:
        self._library = Library({}, ())
        self._read_at = -math.inf
        self._unrecorded: set[str] = set()
        # A room full of visitors arriving together should read the files once between them.
        self._lock = threading.Lock()

    def _is_stale(self) -> bool:
        return time.monotonic() - self._read_at >= FRESH_SECONDS

    def get(self) -> Library:
        # A changed sheet may take seconds to check. Meanwhile the others get what there was.
        must_wait = time.monotonic() - self._read_at > _USABLE_SECONDS
        if self._is_stale() and self._lock.acquire(blocking=must_wait):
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
        folders = hosting.state_path(), hosting.served_worksheets()
        self._library = library_without_hidden(*folders, self._unrecorded)
        self._read_at = time.monotonic()


_latest = _Latest()
_exported: ContextVar[Library | None] = ContextVar("exported", default=None)


def library_read_now() -> Library:
    """Before and after a write, so that it shows at once."""
    return _latest.read_now()


def library() -> Library:
    """Fresh every two seconds. An unchanged sheet stays the same object, so it can key a cache.

    A `Worksheet` holds its key: check `withhold` before anything but its `Paper` is sent.
    """
    return _exported.get() or _latest.get()


@contextmanager
def offering_only(offered: Library) -> Iterator[None]:
    """While the static site's pages are run."""
    before = _exported.set(offered)
    try:
        yield
    finally:
        _exported.reset(before)
