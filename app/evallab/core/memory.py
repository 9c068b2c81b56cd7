"""How much memory visitors' uploads may take."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

VARIABLE = "EVALLAB_UPLOAD_MEMORY"
LEAST_MEGABYTES = 16
# Enough to read any one legal file.
ENOUGH_MEGABYTES = 2048

# The server with its caches full.
_SERVER_MEGABYTES = 350
_OWN_GROUPS, _ALL_GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")


def _group_limits() -> Iterator[int]:
    """Linux limits a container or a service by its control group, or by one above that."""
    for line in _OWN_GROUPS.read_text().splitlines():
        _, controllers, group = line.split(":", 2)
        name = "memory.limit_in_bytes" if controllers else "memory.max"
        for folder in (Path(group), *Path(group).parents):
            # A group without a limit has no such file, or "max" in it.
            with suppress(OSError, ValueError):
                yield int((_ALL_GROUPS / controllers / folder.relative_to("/") / name).read_text())


def _limits() -> Iterator[int]:
    """In bytes. Windows tells none."""
    if sys.platform != "win32":
        import resource

        yield os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
        own = (resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA))
        yield from (limit for limit in own if limit != resource.RLIM_INFINITY)
    if _OWN_GROUPS.exists():
        yield from _group_limits()


def upload_megabytes() -> int:
    """By default half of what the server leaves free. The rest is for Teach's workers."""
    halves = ((limit // 2**20 - _SERVER_MEGABYTES) // 2 for limit in _limits())
    chosen = int(os.environ.get(VARIABLE) or min([ENOUGH_MEGABYTES, *halves]))
    return max(chosen, LEAST_MEGABYTES)
