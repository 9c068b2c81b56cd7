"""A hall at work under a cap on memory, whose server is killed and restarted in the middle.

It fails if a page fails, the cap is passed, a visitor is not served again, or an answer that was
checked during the outage is lost. Needs Linux and Chromium.
"""

import asyncio
import time
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles

from playwright.async_api import Page, async_playwright, expect
from websockets.exceptions import WebSocketException

from benchmarks.large_files import large_file
from benchmarks.uploads import resident
from benchmarks.varied_links import varied_link
from benchmarks.visitor import Visitor
from tests.browser.harness import CHROMIUM_FLAGS, Server, chromium_path

STUDENTS, UPLOADERS, FILE_BYTES = 300, 10, 20_000_000
MOST_SECONDS_TO_THINK = 30
SECONDS_EACH_HALF = 45
CAP_MB, UPLOAD_MB = 1000, 400
LIMIT_SECONDS = 300


@dataclass
class Record:
    waits: list[float] = field(default_factory=list)
    # When each visitor who had lost the connection had their view again.
    returns: list[float] = field(default_factory=list)
    peak: float = 0


async def _take_part(url: str, random: Random, file: bytes | None, record: Record) -> None:
    link, was_cut_off = "your-data" if file else varied_link(random), False
    await asyncio.sleep(random.uniform(0, MOST_SECONDS_TO_THINK))
    while True:
        visitor = Visitor(url)
        try:
            await visitor.arrive(link)
            if was_cut_off:
                record.returns.append(time.perf_counter())
                was_cut_off = False
            if file:
                await visitor.upload("predictions.csv", file)
            while True:
                await visitor.linger(random.uniform(0, MOST_SECONDS_TO_THINK))
                link, start = link if file else varied_link(random), time.perf_counter()
                await visitor.open(link)
                record.waits.append(time.perf_counter() - start)
        except (OSError, WebSocketException):
            was_cut_off = True
            await asyncio.sleep(random.uniform(0.5, 2))


async def _under_cap(server: Server, record: Record) -> None:
    """For one half. A container would end the server on passing the cap, and so does this."""
    end = time.perf_counter() + SECONDS_EACH_HALF
    while time.perf_counter() < end:
        record.peak = max(record.peak, resident(server, "VmHWM"))
        if record.peak > CAP_MB:
            raise RuntimeError(f"The server passed its cap, with {record.peak:.0f} MB.")
        await asyncio.sleep(0.1)


async def _run(server: Server, student: Page) -> None:
    record, file = Record(), large_file("narrow", FILE_BYTES)
    precision = student.locator('[data-question="a.precision"]')
    await student.goto(f"{server.url}/worksheets?sheet=handout")
    await precision.wait_for()
    async with asyncio.timeout(LIMIT_SECONDS), asyncio.TaskGroup() as hall:
        visitors = [
            hall.create_task(_take_part(server.url, Random(i), brought, record))
            for i, brought in enumerate([None] * STUDENTS + [file] * UPLOADERS)
        ]
        await _under_cap(server, record)
        server.kill()
        killed = time.perf_counter()
        await precision.get_by_role("textbox").fill("7/20")
        await student.keyboard.press("Enter")
        await asyncio.to_thread(server.start)
        restarted = time.perf_counter()
        await _under_cap(server, record)
        await expect(precision).to_contain_text("7/20 is recall", timeout=60_000)
        for visitor in visitors:
            visitor.cancel()
    if "Traceback" in server.log or len(record.returns) != len(visitors):
        raise SystemExit(f"{len(record.returns)} of {len(visitors)} came back.\n{server.log}")
    print(
        f"{len(record.waits):,} views: median {median(record.waits):.2f} s, "
        f"p95 {quantiles(record.waits, n=20)[-1]:.2f} s. Peak {record.peak:.0f} of {CAP_MB} MB.\n"
        f"The restart took {restarted - killed:.0f} s, and {max(record.returns) - restarted:.0f} s "
        f"later all {len(visitors)} had their views. The answer was marked."
    )


async def main() -> None:
    with Server("--upload-memory", UPLOAD_MB) as server:
        async with async_playwright() as driver:
            browser = await driver.chromium.launch(
                executable_path=chromium_path(), args=CHROMIUM_FLAGS
            )
            await _run(server, await browser.new_page())


if __name__ == "__main__":
    asyncio.run(main())
