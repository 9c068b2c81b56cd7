"""A lecture hall arrives at once: its wait against the stock build, and the server's memory.

Run with `python -m benchmarks.crowd [VISITORS]`.
"""

import asyncio
import json
import sys
import time
from collections.abc import Awaitable, Callable
from statistics import quantiles

from benchmarks.posting import post
from benchmarks.stock import stock_server
from benchmarks.visitor import Visitor
from tests.browser.harness import Server, Service

VISITORS = int(sys.argv[1]) if __name__ == "__main__" and sys.argv[1:] else 300
INTERACTIONS = 10_000
LIMIT_SECONDS = 300
THRESHOLD = "threshold?data=spam"
WORKSHEET = "worksheets?sheet=handout"


async def all_at_once(room: list[Visitor], act: Callable[[Visitor], Awaitable[None]]) -> float:
    """The 95th percentile of the wait, in seconds. Any error ends the benchmark."""
    start = time.perf_counter()

    async def wait(visitor: Visitor) -> float:
        await act(visitor)
        return time.perf_counter() - start

    async with asyncio.timeout(LIMIT_SECONDS):
        return quantiles(await asyncio.gather(*map(wait, room)), n=20)[-1]


async def fill_room(server: Service, link: str) -> tuple[list[Visitor], float, float]:
    """The visitors, their wait, and the megabytes that each adds to the server."""
    lecturer = Visitor(server.url)
    await lecturer.arrive(link)
    await lecturer.leave()
    before = server.megabytes
    room = [Visitor(server.url) for _ in range(VISITORS)]
    wait = await all_at_once(room, lambda visitor: visitor.arrive(link))
    return room, wait, (server.megabytes - before) / VISITORS


async def keep_dragging(server: Service, room: list[Visitor]) -> list[float]:
    """The server's megabytes after each fifth of the interactions."""
    memory = []
    rounds = -(-INTERACTIONS // (5 * VISITORS))
    for turn in range(5 * rounds):
        links = {v: f"{THRESHOLD}&t={(turn * VISITORS + i) / 12_000}" for i, v in enumerate(room)}
        await all_at_once(room, lambda visitor: visitor.open(links[visitor]))  # noqa: B023
        if (turn + 1) % rounds == 0:
            memory.append(server.megabytes)
    return memory


async def check_an_answer(server: Service, room: list[Visitor]) -> float:
    """Everyone gives recall for precision, and has to be told so."""
    exercise = json.loads(room[0].messages[0])["data"]["paper"]["exercises"][0]
    untouched = {"answer": "", "checked": False, "hints": 0, "solution_seen": False}
    progress = {
        q["id"]: {"fingerprint": q["fingerprint"], **untouched} for q in exercise["questions"]
    }
    progress["a.precision"] |= {"answer": "7/20", "checked": True}

    async def check(_: Visitor) -> None:
        body = {"sheet": "handout", "seed": 0, "questions": progress}
        if b"7/20 is recall" not in await post(server.port, "worksheets/check", **body):
            raise RuntimeError("An answer was not marked.")

    return await all_at_once(room, check)


async def main() -> None:
    with stock_server() as server:
        room, stock, each = await fill_room(server, "")
        await all_at_once(room, Visitor.leave)
    print(f"stock page: p95 {stock:.1f} s, {each:.2f} MB a visitor")

    def report(what: str, wait: float) -> None:
        print(f"{what}: p95 {wait:.2f} s, {stock / wait:.1f}× sooner")

    with Server() as server:
        room, wait, each = await fill_room(server, THRESHOLD)
        report(f"threshold page, {each:.2f} MB a visitor", wait)
        memory = await keep_dragging(server, room)
        print(f"MB over {INTERACTIONS:,} releases:", ", ".join(f"{size:.0f}" for size in memory))
        await all_at_once(room, Visitor.leave)
    with Server() as server:
        room, wait, each = await fill_room(server, WORKSHEET)
        report(f"worksheet, {each:.2f} MB a visitor", wait)
        report("checking an answer", await check_an_answer(server, room))
        links = {visitor: f"{WORKSHEET}&seed={i}" for i, visitor in enumerate(room, start=1)}
        report("a new variant each", await all_at_once(room, lambda v: v.open(links[v])))
        await all_at_once(room, Visitor.leave)


if __name__ == "__main__":
    asyncio.run(main())
