"""What a few busy visitors cost somebody else, as a multiple of that page's wait on an idle server.

Name cases to run only those: `python -m benchmarks.bystander simulator columns`.
"""

import asyncio
import io
import tempfile
import time
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path
from statistics import median

import click
import numpy as np

from benchmarks.visitor import Visitor
from tests.browser.harness import Server

IDLE_VISITS = 15
LOAD_SECONDS = 10
SECONDS_BETWEEN_MOVES = 1 / 8
SECONDS_BETWEEN_VISITS = 0.25
LIMIT_SECONDS = 300
SIMULATOR = "threshold?data=simulated"
THRESHOLD = "threshold?data=spam"

_EXERCISE = """
[[exercise]]
id = "e{}"
title = "Four counts"
question = [{{ ask = "precision" }}, {{ ask = "recall" }}, {{ ask = "fpr" }}, {{ ask = "f1" }}]
[exercise.data]
kind = "counts"
tp = {{ value = 18, from = 10, to = 40 }}
fn = {{ value = 12, from = 5, to = 30 }}
fp = {{ value = 6, from = 2, to = 20 }}
tn = {{ value = 64, from = 40, to = 90 }}
"""
LONG_SHEET = 'format = 1\ntitle = "Long"\n' + "".join(map(_EXERCISE.format, range(50)))


def wide_table(columns: int = 1000, rows: int = 2000) -> bytes:
    random = np.random.default_rng(0)
    gold = random.random(rows) < 0.3
    scores = 1 / (1 + np.exp(1 - 2 * gold - random.normal(size=(columns - 1, rows))))
    header = ",".join(["label", *(f"score_{i}" for i in range(1, columns))])
    file, formats = io.BytesIO(), ["%d", *["%.4f"] * (columns - 1)]
    np.savetxt(file, np.column_stack([gold, *scores]), formats, ",", header=header, comments="")
    return file.getvalue()


async def visit(url: str, link: str) -> float:
    """Seconds from connecting until the page's run has ended."""
    visitor, start = Visitor(url), time.perf_counter()
    await visitor.arrive(link)
    wait = time.perf_counter() - start
    await visitor.leave()
    return wait


async def waits_beside(
    url: str, link: str, load: Callable[[], Awaitable[object]]
) -> tuple[float, str]:
    """Visits the link again and again, first alone and then for as long as the load lasts.

    Returns the worst wait as a multiple of the idle one, and a line about all of them.
    """
    idle = median([await visit(url, link) for _ in range(IDLE_VISITS)])
    busy, waits, start = asyncio.ensure_future(load()), [], time.perf_counter()
    while not busy.done():
        waits.append(await visit(url, link))
        await asyncio.wait([busy], timeout=SECONDS_BETWEEN_VISITS)
    typical, worst = median(waits), max(waits)
    return worst / idle, (
        f"idle {idle:.3f} s; median {typical:.2f} s ({typical / idle:.1f}×), "
        f"worst of {len(waits)} {worst:.2f} s ({worst / idle:.1f}×), "
        f"over {time.perf_counter() - start:.0f} s; {await busy}"
    )


async def stand_by(url: str, link: str, load: Callable[[], Awaitable[object]]) -> str:
    return (await waits_beside(url, link, load))[1]


async def gather(url: str, visitors: int, link: str) -> list[Visitor]:
    room = [Visitor(url) for _ in range(visitors)]
    await asyncio.gather(*(visitor.arrive(link) for visitor in room))
    return room


async def _drag(visitor: Visitor, seed: int, *, waits_for_replies: bool) -> None:
    """Eight moves a second, each to a picture that nobody has had."""

    async def listen() -> None:
        while True:
            await visitor.listen()

    listening = None if waits_for_replies else asyncio.create_task(listen())
    end = time.perf_counter() + LOAD_SECONDS
    for move in count():
        # The finger's last place is sent too, once the line is free.
        has_stopped = time.perf_counter() > end
        link = f"{SIMULATOR}&seed={seed}&separation={move / 50}"
        await asyncio.gather(
            visitor.open(link) if waits_for_replies else visitor.say(link),
            asyncio.sleep(0 if has_stopped else SECONDS_BETWEEN_MOVES),
        )
        if has_stopped:
            break
    while not visitor.is_answered:
        await asyncio.sleep(0.01)
    if listening:
        listening.cancel()


async def _simulate(url: str, visitors: int, *, waits_for_replies: bool) -> str:
    room = await gather(url, visitors, SIMULATOR)

    async def load() -> str:
        end = time.perf_counter() + LOAD_SECONDS
        drags = (_drag(v, i, waits_for_replies=waits_for_replies) for i, v in enumerate(room))
        await asyncio.gather(*drags)
        return f"all answered {time.perf_counter() - end:.1f} s after they stopped"

    return await stand_by(url, THRESHOLD, load)


async def simulator(url: str) -> str:
    """Ten clients move the simulator's sliders, and do not wait for replies."""
    return await _simulate(url, 10, waits_for_replies=False)


async def draggers(url: str) -> str:
    """A hundred do so, each with one request in flight."""
    return await _simulate(url, 100, waits_for_replies=True)


async def variants(url: str) -> str:
    """Ten students open three new variants each of a sheet of 200 questions."""
    room = await gather(url, 10, "worksheets")

    async def work(visitor: Visitor, first_seed: int) -> None:
        for seed in range(first_seed, first_seed + 3):
            await visitor.open(f"worksheets?sheet=long&seed={seed}")
            if not any(b"e49.f1" in message for message in visitor.messages):
                raise RuntimeError("The sheet was not shown.")

    async def load() -> str:
        await asyncio.gather(*(work(visitor, 10 * i + 1) for i, visitor in enumerate(room)))
        return "all were shown"

    return await stand_by(url, "worksheets?sheet=handout", load)


async def columns(url: str) -> str:
    """One visitor uploads a table of 1,000 columns, and compares them."""
    (visitor,), table = await gather(url, 1, "your-data"), wide_table()

    async def load() -> str:
        await visitor.upload("wide.csv", table)
        await visitor.open("compare?data=yours")
        if not any(b"score_1" in message for message in visitor.messages):
            raise RuntimeError("The upload was not compared.")
        return "it was compared"

    return await stand_by(url, "compare", load)


CASES = {case.__name__: case for case in (simulator, draggers, variants, columns)}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(CASES)))
def main(names: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "long.toml").write_text(LONG_SHEET, encoding="utf-8")
        for name in names or CASES:
            with Server("--worksheets", folder) as server:
                result = asyncio.run(asyncio.wait_for(CASES[name](server.url), LIMIT_SECONDS))
            print(f"{name}: {result}", flush=True)


if __name__ == "__main__":
    main()
