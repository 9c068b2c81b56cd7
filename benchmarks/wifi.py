"""A hall loses its Wi-Fi for ten seconds. It fails if an upload is gone afterwards."""

import asyncio

from benchmarks.visitor import Visitor
from evallab.importing import SAMPLE_FILE
from tests.browser.harness import Server

TABS, UPLOADERS, SECONDS = 300, 30, 10


async def kept_after_a_break(url: str, tabs: int, uploaders: int, seconds: float) -> int:
    """Returns how many of the uploaders see their own file again."""
    hall = [Visitor(url) for _ in range(tabs)]
    await asyncio.gather(*(visitor.arrive("matrix") for visitor in hall))
    owners = {f"file-{n}.csv": visitor for n, visitor in enumerate(hall[:uploaders])}
    await asyncio.gather(*(visitor.upload(name, SAMPLE_FILE) for name, visitor in owners.items()))
    for visitor in hall:
        visitor.break_off()
    await asyncio.sleep(seconds)
    links = ["threshold?data=yours"] * uploaders + ["matrix"] * (tabs - uploaders)
    await asyncio.gather(*map(Visitor.arrive, hall, links))
    await asyncio.gather(*(visitor.leave() for visitor in hall))
    return sum(f"Yours: {name}" in "".join(visitor.html) for name, visitor in owners.items())


if __name__ == "__main__":
    with Server() as server:
        kept = asyncio.run(kept_after_a_break(server.url, TABS, UPLOADERS, SECONDS))
    print(f"{TABS} tabs were away for {SECONDS} s, and {kept} of {UPLOADERS} uploads were kept.")
    raise SystemExit(kept < UPLOADERS)
