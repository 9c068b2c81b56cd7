"""What Python hands to a widget."""

import hashlib
from typing import NamedTuple

from evallab.api.encoding import Payload, encode
from evallab.core.cache import RESULTS


class Bulk:
    """Large, slow-changing data: encoded once, and not sent again while it stays the same."""

    def __init__(self, payload: Payload) -> None:
        content = encode(payload)
        self.id = hashlib.sha256(content).hexdigest()[:16]
        self.message = b'{"id":"%b","content":%b}' % (self.id.encode(), content)


class Widget(NamedTuple):
    # The script's path in the package, without ".js". See `Build` in core/types.d.ts.
    module: str
    data: Payload
    bulk: Bulk | None = None

    @property
    def name(self) -> str:
        return self.module.rpartition("/")[2]


# Caches a result while its first argument lives, so an upload's results leave with it.
cache_per_object = RESULTS.each
