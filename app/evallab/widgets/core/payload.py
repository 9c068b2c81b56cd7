"""What Python hands to a widget."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from evallab.data.recent import RESULTS

Payload = Mapping[str, Any]


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return np.where(np.isnan(value), np.array(None), value).tolist()
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{type(value).__name__} cannot be sent to the browser.")


def encode(payload: Payload) -> bytes:
    """JSON that takes numpy values too. NaN inside an array becomes null."""
    return json.dumps(payload, default=_plain, allow_nan=False, separators=(",", ":")).encode()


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
    # Whether it uses `host.ask`. Listening costs every run a little.
    asks: bool = False

    @property
    def name(self) -> str:
        return self.module.rpartition("/")[2]


# Caches a result while its first argument lives, so an upload's results leave with it.
once_each = RESULTS.each
