"""How much memory something holds."""

import gc
import sys
from types import BuiltinFunctionType, FunctionType, ModuleType

import numpy as np

_PART_OF_THE_PROGRAM = (type, ModuleType, FunctionType, BuiltinFunctionType)


def deep_sizeof(*things: object) -> int:
    """The bytes of these and of all that they refer to. What they share counts once."""
    seen: set[int] = set()
    queue, total = list(things), 0
    while queue:
        thing = queue.pop()
        if id(thing) in seen or isinstance(thing, _PART_OF_THE_PROGRAM):
            continue
        seen.add(id(thing))
        total += sys.getsizeof(thing)
        if not isinstance(thing, np.ndarray):
            queue += gc.get_referents(thing)
        elif thing.base is not None:
            queue.append(thing.base)
    return total
