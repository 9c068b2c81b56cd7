"""A cache with a limit in bytes, for what can be computed again."""

import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

from evallab.data.weight import weight

Compute = TypeVar("Compute", bound=Callable[..., Any])

# An entry's key, lock and weak reference.
_BYTES_OF_AN_ENTRY = 1_000
_PENDING = object()


class _Entry:
    def __init__(self, owner: weakref.ref[Any]) -> None:
        self.owner = owner
        self.result = _PENDING
        self.bytes = 0
        # A hall that arrives together computes it once, and waits for no other entry.
        self.lock = threading.Lock()


class Recent:
    """Past `most_bytes`, the results that were used longest ago make way. The last one stays."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self.bytes = 0
        self._wanted: weakref.WeakKeyDictionary[object, int] = weakref.WeakKeyDictionary()
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        # Dropping a result may end the owner of another.
        self._lock = threading.RLock()

    def each(self, compute: Compute) -> Compute:
        """Caches by the first argument's identity and the others' values.

        A result leaves with its first argument, to which neither it nor the others may refer.
        """

        @wraps(compute)
        def cached(owner: object, *others: Hashable) -> object:
            key = (compute, id(owner), *others)
            entry = self._entry(key, owner)
            with entry.lock:
                if entry.result is _PENDING:
                    entry.result = compute(owner, *others)
                    self._count(key, entry, weight(entry.result) + _BYTES_OF_AN_ENTRY)
            return entry.result

        return cast(Compute, cached)

    def make_room(self, owner: object, size: int) -> None:
        """The limit is at least the sum of these, so that large owners do not take turns."""
        with self._lock:
            self._wanted[owner] = size

    def _entry(self, key: Hashable, owner: object) -> _Entry:
        with self._lock:
            if key not in self._entries:
                self._entries[key] = _Entry(weakref.ref(owner, lambda _: self._drop(key)))
            self._entries.move_to_end(key)
            return self._entries[key]

    def _count(self, key: Hashable, entry: _Entry, size: int) -> None:
        with self._lock:
            if self._entries.setdefault(key, entry) is not entry:
                return
            entry.bytes = size
            self.bytes += size
            self._entries.move_to_end(key)
            limit = max(self._most_bytes, sum(self._wanted.values()))
            while self.bytes > limit and len(self._entries) > 1:
                _, oldest = self._entries.popitem(last=False)
                self.bytes -= oldest.bytes

    def _drop(self, key: Hashable) -> None:
        with self._lock:
            if entry := self._entries.pop(key, None):
                self.bytes -= entry.bytes


# Sweeps and the like, which grow with the items. One system of 2 million scores fits.
ARRAYS = Recent(64 * 2**20)
# What pages show. Apart from the arrays, so that a wide upload does not push it all out.
RESULTS = Recent(32 * 2**20)
