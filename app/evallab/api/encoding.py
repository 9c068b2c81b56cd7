"""The JSON that is sent to the browser."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np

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
