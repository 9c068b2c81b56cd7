"""Each student opens another variant: the server's CPU time, against opening a cached one."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path

from benchmarks.visitor import Visitor
from tests.browser.harness import Server

STUDENTS = 300
HANDOUT = "worksheets?sheet=handout"


def cpu_seconds(server: Server) -> float:
    """Of all its threads, in the program and in the kernel. Linux only."""
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def main() -> None:
    with Server() as server:
        room = [Visitor(server.url) for _ in range(STUDENTS)]
        await asyncio.gather(*(visitor.arrive(HANDOUT) for visitor in room))

        async def milliseconds_each(seed_of: Callable[[int], int]) -> float:
            before = cpu_seconds(server)
            links = (f"{HANDOUT}&seed={seed_of(student)}" for student in range(STUDENTS))
            await asyncio.gather(*map(Visitor.open, room, links))
            return 1000 * (cpu_seconds(server) - before) / STUDENTS

        cached = await milliseconds_each(lambda _: 0)
        new = await milliseconds_each(lambda student: 1000 + student)
        await asyncio.gather(*map(Visitor.leave, room))
    print(f"the cached handout: {cached:.1f} ms of CPU each")
    print(f"a new variant each: {new:.1f} ms of CPU each, {new / cached:.1f}× the cached handout")


if __name__ == "__main__":
    asyncio.run(main())
