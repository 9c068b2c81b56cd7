"""The server's memory while visitors come and go, and open links that differ.

Run with `python -m benchmarks.views [COUNT]`. It fails if the lowest of the last three readings
is over 3% above the lowest of the three before. The caches take some thousand views to fill.
"""

import asyncio
import time
from collections.abc import Iterator
from random import Random

import click

from benchmarks.varied_links import varied_link
from benchmarks.visitor import Visitor
from tests.browser.harness import Server

AT_ONCE = 4
MOST_VIEWS_A_VISIT = 30
MOST_GROWTH = 0.03
SECONDS_TO_SETTLE = 2.5


async def _come_and_go(url: str, links: Iterator[str], random: Random) -> None:
    for first in links:
        visitor = Visitor(url)
        await visitor.arrive(first)
        for _, link in zip(range(random.randrange(MOST_VIEWS_A_VISIT)), links, strict=False):
            await visitor.open(link)
        await visitor.leave()


async def _resident(server: Server, count: int) -> list[float]:
    random, sizes, start = Random(0), [], time.perf_counter()
    print("| Views | Resident memory | Seconds |\n|---|---|---|")
    print(f"| 0 | {server.megabytes:.0f} MB | 0 |")
    for tenth in range(1, 11):
        links = iter([varied_link(random) for _ in range(count // 10)])
        visits = (_come_and_go(server.url, links, Random(at + tenth)) for at in range(AT_ONCE))
        await asyncio.gather(*visits)
        await asyncio.sleep(SECONDS_TO_SETTLE)
        sizes.append(server.megabytes)
        seconds = time.perf_counter() - start
        print(f"| {count // 10 * tenth:,} | {sizes[-1]:.0f} MB | {seconds:.0f} |", flush=True)
    return sizes


@click.command()
@click.argument("count", type=click.IntRange(10, 200_000), default=20_000)
def main(count: int) -> None:
    with Server() as server:
        sizes = asyncio.run(_resident(server, count))
        if "Traceback" in server.log:
            raise SystemExit(f"A page failed:\n{server.log}")
    # A large simulation adds tens of MB until it makes way. A leak raises the floor.
    earlier, later = min(sizes[-6:-3]), min(sizes[-3:])
    print(f"\nLowest of the last three readings: {later:.0f} MB, after {earlier:.0f} MB.")
    if later > earlier * (1 + MOST_GROWTH):
        raise SystemExit("The memory is still rising.")


if __name__ == "__main__":
    main()
