"""Returns freed memory to the system, which the allocators would keep for later."""

import ctypes
import os
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


def use_one_heap() -> None:
    """Call it before numpy and Arrow are imported, and before a thread is started."""
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # Linux would fill the gaps in a trimmed heap again, to make huge pages.
    os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")
    if _GLIBC:
        # Each run has a thread of its own. Given a heap each, one cannot reuse what another freed.
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def trim_heap() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
