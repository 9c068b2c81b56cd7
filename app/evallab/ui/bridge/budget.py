"""The memory that all visitors' own data may take together, and who has how much of it."""

import math
import threading
from collections.abc import Callable
from functools import cache
from weakref import WeakKeyDictionary

from evallab.ui import hosting

# A large claim must leave this share free, so that small files still get in.
_KEPT_FOR_SMALL = 1 / 8
_LARGEST_SMALL = 1 / 32


class NoRoomError(Exception):
    """Its text gives the cause. Whoever shows it adds the ways on that suit the page."""


def _megabytes(size: float) -> str:
    return f"{math.ceil(size / 2**20):,} MB"


class Budget:
    """A holder is any object. Its claim ends when it does."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._claims: WeakKeyDictionary[object, int] = WeakKeyDictionary()
        self._lock = threading.RLock()
        # The bytes of files that have arrived, and that no page has taken yet.
        self.unclaimed: Callable[[], int] = lambda: 0

    @property
    def used(self) -> int:
        with self._lock:
            return sum(self._claims.values()) + self.unclaimed()

    def is_small(self, size: int) -> bool:
        return size <= self._total * _LARGEST_SMALL

    def check(self, size: int, freed: int = 0) -> None:
        """Raises NoRoomError unless `size` bytes fit, once `freed` bytes are given back."""
        limit = self._total * (1 if self.is_small(size) else 1 - _KEPT_FOR_SMALL)
        if size > limit:
            raise NoRoomError(
                f"Reading it takes more memory than the {_megabytes(limit)} that this server "
                "allows one upload. Whoever runs it can raise --upload-memory; at "
                f"{hosting.DEFAULT_UPLOAD_MEGABYTES}, any file within the limits can be read."
            )
        if size > freed and size - freed + self.used > limit:
            raise NoRoomError(
                f"The server has no room for it now: it needs about {_megabytes(size)}, and too "
                f"much of the {_megabytes(self._total)} for visitors' data is in use. Room is "
                "freed when you or others remove data or leave, so try again in a few minutes."
            )

    def hold(self, holder: object, size: int, instead_of: object = None) -> None:
        """Sets a holder's claim and ends that of `instead_of`, or raises and changes nothing."""
        with self._lock:
            ending = [each for each in (holder, instead_of) if each in self._claims]
            self.check(size, freed=sum(self._claims[each] for each in ending))
            for each in ending:
                del self._claims[each]
            self._claims[holder] = size

    def release(self, holder: object) -> None:
        with self._lock:
            self._claims.pop(holder, None)


@cache
def budget() -> Budget:
    return Budget(hosting.upload_megabytes() * 2**20)
