"""What uploads cost a bystander and the server's memory. Needs Linux.

Run with `python -m benchmarks.uploads [hall] [held] [budget]`. Each case fails if:

- hall: a bystander waits over 20 times as long as on the idle server while 100 students upload
  7 MB each, or one of them sees no results.
- held: a large file holds over three times its size.
- budget: the server outgrows --upload-memory, or a refusal is missing.
"""

import asyncio
import re
import sys
import time
from pathlib import Path

import click

from benchmarks.bystander import LIMIT_SECONDS, THRESHOLD, gather, waits_beside
from benchmarks.large_files import SHAPES, large_file
from benchmarks.visitor import Visitor
from evallab.importing import SAMPLE_FILE
from evallab.your_data import peak_memory
from tests.browser.harness import Server

# The server looks for expired uploads once a second.
SECONDS_TO_SETTLE = 2.5
MOST_TIMES_SIZE = 3
MOST_TIMES_IDLE = 20
STUDENTS_FILE = 7_000_000
CASES = ("hall", "held", "budget")
PAGES = ("threshold?data=yours", "compare?data=yours")
# Uploads expire after a second, in place of two minutes.
FORGETFUL = (
    sys.executable,
    "-c",
    "import sys; from evallab.api.uploads import UPLOADS; from evallab.cli import main;"
    "UPLOADS.expiry = 1; main(sys.argv[1:])",
)
CROWD, CROWDS_FILE, CROWDS_BUDGET = 10, 20_000_000, 400


def resident(server: Server, field: str = "VmRSS") -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(rf"{field}:\s+(\d+)", status)[0]) / 1024


async def _settled(server: Server) -> float:
    await asyncio.sleep(SECONDS_TO_SETTLE)
    return resident(server)


def _forget_peak(server: Server) -> None:
    Path(f"/proc/{server.process.pid}/clear_refs").write_text("5")


def _has_results(visitor: Visitor) -> bool:
    return "data-metric" in "".join(visitor.html)


async def _hall(server: Server, students: int) -> list[str]:
    room = await gather(server.url, students, "your-data")
    content = large_file("texts", STUDENTS_FILE)

    async def load() -> str:
        await asyncio.gather(*(visitor.upload("mine.csv", content) for visitor in room))
        return f"{sum(map(_has_results, room))} saw their results"

    worst, waits = await waits_beside(server.url, THRESHOLD, load)
    print(f"{students} students upload {len(content) / 1e6:.0f} MB each. A bystander: {waits}.")
    print(f"The server's peak was {resident(server, 'VmHWM'):.0f} MB.\n")
    checks = {
        f"A bystander waited over {MOST_TIMES_IDLE} times as long.": worst <= MOST_TIMES_IDLE,
        "Some students saw no results.": all(map(_has_results, room)),
    }
    return [fault for fault, is_met in checks.items() if not is_met]


async def _bring(server: Server, content: bytes) -> tuple[Visitor, str]:
    """The visitor, and the refusal if there is one."""
    visitor = Visitor(server.url)
    await visitor.arrive("your-data")
    refusal = await visitor.upload("predictions.csv", content)
    if not refusal and not _has_results(visitor):
        raise SystemExit("A file gave neither results nor a refusal.")
    return visitor, refusal


async def _look(server: Server, content: bytes) -> Visitor:
    visitor, refusal = await _bring(server, content)
    if refusal:
        raise SystemExit(refusal)
    for link in PAGES:
        await visitor.open(link)
    return visitor


async def _warmed(server: Server) -> float:
    """What the first upload of any size loads is not that file's."""
    await (await _look(server, SAMPLE_FILE)).leave()
    return await _settled(server)


async def _held(server: Server, shapes: tuple[str, ...], size: int) -> list[str]:
    faults, before = [], await _warmed(server)
    print(
        f"The server starts at {before:.0f} MB. Each file is opened on /threshold and /compare.\n"
    )
    print("| Shape | File | Held | Held / file | Peak | Claimed to read | Server after leaving |")
    print("|---" * 7 + "|")
    for shape in shapes:
        content = large_file(shape, size)
        file, claimed = len(content) / 2**20, peak_memory.to_read(content) / 2**20
        _forget_peak(server)
        visitor = await _look(server, content)
        held, peak = await _settled(server) - before, resident(server, "VmHWM") - before
        await visitor.leave()
        before = await _settled(server)
        print(
            f"| {shape} | {file:.0f} MB | {held:.0f} MB | {held / file:.1f}× | {peak:.0f} MB "
            f"| {claimed:.0f} MB | {before:.0f} MB |",
            flush=True,
        )
        if held > MOST_TIMES_SIZE * file:
            faults.append(f"{shape} holds over {MOST_TIMES_SIZE} times its size.")
    return faults


async def _crowded(server: Server) -> list[str]:
    before, content = await _warmed(server), large_file("narrow", CROWDS_FILE)
    _forget_peak(server)
    crowd = await asyncio.gather(*(_bring(server, content) for _ in range(CROWD)))
    while not (crowd[-1][1] or len(crowd) > 2 * CROWD):
        crowd.append(await _bring(server, content))
    start = time.perf_counter()
    _, refusal = await _bring(server, content)
    seconds = time.perf_counter() - start
    _, small_refusal = await _bring(server, SAMPLE_FILE)
    peak = resident(server, "VmHWM") - before
    for visitor, _ in crowd:
        await visitor.leave()
    await _settled(server)
    _, later_refusal = await _bring(server, content)
    print(
        f"\nWith --upload-memory {CROWDS_BUDGET}, {len(crowd)} visitors bring "
        f"{CROWDS_FILE // 10**6} MB each, {CROWD} of them at once. "
        f"{sum(not refused for _, refused in crowd)} get in, and the server grows by at most "
        f"{peak:.0f} MB. One more is told after {seconds:.1f} s:\n\n> {refusal}\n"
    )
    checks = {
        "The server outgrew its budget.": peak <= CROWDS_BUDGET,
        "A file past the budget was not refused.": "no room" in refusal,
        "A small file did not get in beside the large ones.": not small_refusal,
        "No room was freed when the others left.": not later_refusal,
    }
    return [fault for fault, is_met in checks.items() if not is_met]


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(CASES))
@click.option("--students", type=click.IntRange(1, 300), default=100, help="For hall.")
@click.option("--shape", "shapes", multiple=True, type=click.Choice(list(SHAPES)), help="For held.")
@click.option("--megabytes", type=click.IntRange(20, 100), default=98, help="For held.")
def main(cases: tuple[str, ...], students: int, shapes: tuple[str, ...], megabytes: int) -> None:
    cases, faults = cases or CASES, []
    if "hall" in cases:
        with Server() as server:
            faults += asyncio.run(asyncio.wait_for(_hall(server, students), LIMIT_SECONDS))
    if "held" in cases:
        with Server(command=FORGETFUL) as server:
            faults += asyncio.run(_held(server, shapes or tuple(SHAPES), megabytes * 10**6))
    if "budget" in cases:
        with Server("--upload-memory", CROWDS_BUDGET, command=FORGETFUL) as server:
            faults += asyncio.run(_crowded(server))
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
