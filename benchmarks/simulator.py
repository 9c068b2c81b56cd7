"""The pictures a second that follow a simulator's slider, and what draggers cost a bystander.

Targets: 20 pictures a second at the default size, and a bystander within 10× idle of ten draggers.
"""

import asyncio
import time
from itertools import count, product

from playwright.sync_api import Browser, sync_playwright

from benchmarks.bystander import LOAD_SECONDS, THRESHOLD, stand_by
from benchmarks.drag import drag, open_page
from benchmarks.posting import post
from evallab.pages.shared.simulator.settings import LARGEST_SMALL_SIZE
from tests.browser.harness import Server, launch_chromium

DEFAULT_SIZE = 300
DRAGGERS = 10
DRAGS = 3
FRAME_SECONDS = 1 / 60
# The widget whose pictures are counted, on each page.
FOLLOWERS = {"threshold": "threshold", "compare": "compare", "baselines": "scoreboard"}

COUNT_PICTURES = """(widget) => {
  window.pictures = window.milliseconds = 0;
  let start;
  addEventListener('pointerdown', () => { start = performance.now(); }, true);
  addEventListener('pointerup', () => {
    milliseconds += performance.now() - start;
    start = 0;
  }, true);
  // At most one a frame, since another would never be seen.
  let hasChanged = false;
  new MutationObserver(() => { hasChanged = true; }).observe(widget, { childList: true });
  requestAnimationFrame(function tick() {
    if (start && hasChanged) pictures++;
    hasChanged = false;
    requestAnimationFrame(tick);
  });
}"""


def picture_rate(browser: Browser, url: str, route: str, width: int, slowdown: int) -> float:
    """While a finger crosses the slider's 61 stops in a second."""
    with open_page(browser, f"{url}/{route}?data=simulated", width) as page:
        page.locator(f".view-{FOLLOWERS[route]}").evaluate(COUNT_PICTURES)
        for _ in range(DRAGS):
            drag(page, page.get_by_role("slider", name="Separation"), slowdown, seconds=1)
        return float(page.evaluate("1000 * pictures / milliseconds"))


async def dragger_rate(port: int, seed: int, size: int) -> float:
    """Asks for a new picture on every frame, with one request in flight. Returns their rate."""
    name = "threshold/simulate" + "-large" * (size > LARGEST_SMALL_SIZE)
    start = time.perf_counter()
    for move in count(1):
        settings = {"separation": move % 600 / 100, "seed": seed, "size": size}
        picture = post(port, name, settings=settings, query={})
        await asyncio.gather(picture, asyncio.sleep(FRAME_SECONDS))
        if (seconds := time.perf_counter() - start) > LOAD_SECONDS:
            break
    return move / seconds


async def beside_draggers(server: Server, sizes: list[int]) -> str:
    async def load() -> str:
        draggers = (dragger_rate(server.port, seed, size) for seed, size in enumerate(sizes))
        rates = list(zip(sizes, await asyncio.gather(*draggers), strict=True))
        slowest = (
            f"{min(rate for each, rate in rates if each == size):.1f} a second at {size:,} items"
            for size in sorted(set(sizes))
        )
        return f"the slowest dragger got {' and '.join(slowest)}; {server.megabytes:.0f} MB"

    return await stand_by(server.url, THRESHOLD, load)


def main() -> None:
    with Server() as server:
        with sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            for route, (width, slowdown) in product(FOLLOWERS, ((1366, 1), (390, 1), (390, 4))):
                rate = picture_rate(browser, server.url, route, width, slowdown)
                print(f"/{route}, {width} px, CPU 1/{slowdown}: {rate:.0f} pictures a second")
        for title, sizes in (
            ("Ten draggers", [DEFAULT_SIZE] * DRAGGERS),
            ("Ten with a million items, and one other", [10**6] * DRAGGERS + [DEFAULT_SIZE]),
        ):
            print(f"{title}: {asyncio.run(beside_draggers(server, sizes))}", flush=True)


if __name__ == "__main__":
    main()
