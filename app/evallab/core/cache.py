"""Caches with a limit in bytes, for results that can be computed again."""

import math
import threading
import weakref
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

from cachetools import LRUCache, cached

from evallab.core.deep_sizeof import deep_sizeof

Compute = TypeVar("Compute", bound=Callable[..., Any])

# An entry's key and weak reference.
_BYTES_OF_AN_ENTRY = 1_000


class _Entry(NamedTuple):
    result: object
    bytes: int
    # Its callback drops the entry.
    owner: weakref.ref[Any]


class BoundedCache(LRUCache[Hashable, _Entry]):
    """Past `most_bytes` it evicts the least recently used results, but never the newest."""

    def __init__(self, most_bytes: int) -> None:
        # LRUCache's own limit cannot grow, and would refuse a result that is larger.
        super().__init__(math.inf, getsizeof=lambda entry: entry.bytes)
        self._most_bytes = most_bytes
        self._wanted: weakref.WeakKeyDictionary[object, int] = weakref.WeakKeyDictionary()
        self._lock = threading.Condition()

    def __setitem__(self, key: Hashable, entry: _Entry) -> None:
        super().__setitem__(key, entry)
        limit = max(self._most_bytes, sum(self._wanted.values()))
        while self.currsize > limit and len(self) > 1:
            # The garbage collector may drop an entry in the middle of this call.
            with suppress(KeyError, RuntimeError):
                self.popitem()

    def each(self, compute: Compute) -> Compute:
        """Caches by the first argument's identity and the others' values.

        Callers who want the same result at once wait for one computation. A result leaves with its
        first argument, to which neither it nor the others may refer.
        """

        @cached(self, key=lambda key, _: key, condition=self._lock)
        def entry(key: tuple[Hashable, ...], owner: object) -> _Entry:
            result = compute(owner, *key[2:])
            size = deep_sizeof(result) + _BYTES_OF_AN_ENTRY
            return _Entry(result, size, weakref.ref(owner, lambda _: self._drop(key)))

        @wraps(compute)
        def result(owner: object, *others: Hashable) -> object:
            return entry((compute, id(owner), *others), owner).result

        return cast(Compute, result)

    def make_room(self, owner: object, size: int) -> None:
        """Raises the limit to at least the sum of these sizes, while their owners live."""
        with self._lock:
            self._wanted[owner] = size

    def _drop(self, key: Hashable) -> None:
        with self._lock:
            self.pop(key, None)


# Sweeps and the like, which grow with the items. One system of 2 million scores fits.
ARRAYS = BoundedCache(64 * 2**20)
# What pages show. A cache of its own, so that the arrays of a wide upload do not evict it all.
RESULTS = BoundedCache(32 * 2**20)
