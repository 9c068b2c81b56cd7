"""Returns freed memory to the system, which the allocators would keep for later."""

import ctypes
import platform

import pyarrow as pa

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8
# Parts of Arrow go on using this one, whatever is set.
_ARROWS_OWN = pa.default_memory_pool()


def use_one_heap() -> None:
    """Each run has a thread of its own. Given a heap each, one cannot reuse what another freed."""
    pa.set_memory_pool(pa.system_memory_pool())
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def trim_heap() -> None:
    _ARROWS_OWN.release_unused()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
