"""The one store for what visitors upload, and for what is made of it. It lies in memory only.

Each browser tab has its own entries, under its secret token. They are dropped once the tab has
had no connection for `expiry` seconds.
"""

import math
import threading
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from evallab.api.request import RefusedError
from evallab.core.memory import ENOUGH_MEGABYTES

# A large entry must leave this share free, so that small files still get in.
_KEPT_FOR_SMALL = 1 / 8
_LARGEST_SMALL = 1 / 32


class NoRoomError(RefusedError):
    def __init__(self, message: str) -> None:
        super().__init__(message, 507)


def _megabytes(size: float) -> str:
    return f"{math.ceil(size / 2**20):,} MB"


@dataclass
class _Tab:
    # Each value with its size, by its name.
    entries: dict[Hashable, tuple[Any, int]] = field(default_factory=dict)
    last_seen: float = 0


class UploadStore:
    def __init__(self, total: int = ENOUGH_MEGABYTES * 2**20, expiry: float = 120) -> None:
        self.total, self.expiry = total, expiry
        self.used = 0
        # Set when an entry is dropped or replaced, for whoever returns memory to the system.
        self.has_garbage = False
        self._tabs: dict[str, _Tab] = {}
        self._connections: Counter[str] = Counter()
        # Hold it to make several calls as one step.
        self.lock = threading.RLock()

    def _entry(self, token: str, name: Hashable) -> tuple[Any, int]:
        return self._tabs.get(token, _Tab()).entries.get(name, (None, 0))

    def get(self, token: str, name: Hashable) -> Any:
        """Returns the tab's value of this name, or None."""
        return self._entry(token, name)[0]

    def check(self, size: int, freed: int = 0) -> None:
        """Raises NoRoomError unless `size` bytes fit, once `freed` bytes are given back."""
        if size <= freed:
            return
        is_small = size <= self.total * _LARGEST_SMALL
        limit = self.total * (1 if is_small else 1 - _KEPT_FOR_SMALL)
        if size > limit:
            raise NoRoomError(
                f"It needs more memory than the {_megabytes(limit)} that this server allows one "
                "upload. Whoever runs it can raise --upload-memory; at "
                f"{ENOUGH_MEGABYTES}, any file within the limits can be read."
            )
        if size - freed + self.used > limit:
            raise NoRoomError(
                f"The server has no room for it now: too much of the {_megabytes(self.total)} for "
                "visitors' data is in use. Room is freed when you or others remove data or "
                "leave, so try again in a few minutes."
            )

    def put(self, token: str, name: Hashable, value: object, size: int) -> None:
        """Stores a value that takes `size` bytes, or raises NoRoomError and changes nothing."""
        if not token:
            raise RefusedError("The request has no token. Reload the page.", 400)
        with self.lock:
            earlier, freed = self._entry(token, name)
            self.check(size, freed)
            tab = self._tabs.setdefault(token, _Tab())
            tab.entries[name], tab.last_seen = (value, size), time.monotonic()
            self.used += size - freed
            self.has_garbage |= earlier is not None and earlier is not value

    def pop(self, token: str, name: Hashable) -> Any:
        """Removes the tab's value of this name, and returns it or None."""
        with self.lock:
            value, size = self._tabs.get(token, _Tab()).entries.pop(name, (None, 0))
            self.used -= size
            self.has_garbage |= value is not None
            return value

    @contextmanager
    def connected(self, token: str) -> Iterator[None]:
        """The tab's entries do not expire during this block."""
        with self.lock:
            self._connections[token] += 1
        try:
            yield
        finally:
            with self.lock:
                self._connections[token] -= 1
                if not self._connections[token]:
                    del self._connections[token]
                self._tabs.get(token, _Tab()).last_seen = time.monotonic()

    def drop_expired(self) -> None:
        with self.lock:
            for token, tab in list(self._tabs.items()):
                is_recent = time.monotonic() - tab.last_seen < self.expiry
                if not is_recent and token not in self._connections:
                    for name in list(tab.entries):
                        self.pop(token, name)
                    del self._tabs[token]


UPLOADS = UploadStore()
