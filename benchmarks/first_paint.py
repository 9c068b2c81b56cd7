"""A first visit to the threshold page with an empty cache, against the stock build."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.stock import stock_server
from tests.browser.first_visit import WATCH, Traffic
from tests.browser.harness import Server, launch_chromium

RUNS = 5
# Long enough for what a page fetches when it is idle.
QUIET_MS = 3000


class Device(NamedTuple):
    name: str
    width: int
    megabits: float
    latency_ms: int
    slowdown: int


DEVICES = (Device("A laptop", 1366, 20, 20, 1), Device("A slow phone", 390, 5, 100, 4))


def slow_down(page: Page, device: Device) -> Traffic:
    rate = device.megabits * 1e6 / 8
    line = {"latency": device.latency_ms, "downloadThroughput": rate, "uploadThroughput": rate}
    traffic = Traffic(page)
    traffic.session.send("Network.emulateNetworkConditions", {"offline": False, **line})
    traffic.session.send("Emulation.setCPUThrottlingRate", {"rate": device.slowdown})
    # A burst of requests just after the emulation starts can stall it for over half a minute.
    page.wait_for_timeout(QUIET_MS)
    return traffic


def first_visit(browser: Browser, link: str, device: Device) -> tuple[float, float, float]:
    """Seconds to the numbers and to both curves, and all the megabytes that the page loads."""
    with browser.new_page(viewport={"width": device.width, "height": 768}) as page:
        traffic = slow_down(page, device)
        page.add_init_script(WATCH)
        page.goto(link, wait_until="commit")
        page.wait_for_function("seen.curves && seen.numbers", timeout=180_000)
        seen = page.evaluate("seen")
        traffic.wait_until_quiet(QUIET_MS)
    return seen["numbers"] / 1000, seen["curves"] / 1000, traffic.bytes / 1e6


def medians(browser: Browser, link: str, device: Device) -> list[float]:
    first_visit(browser, link, DEVICES[0])  # the browser is cold, but the server is not
    runs = [first_visit(browser, link, device) for _ in range(RUNS)]
    return [median(column) for column in zip(*runs, strict=True)]


def main() -> None:
    with Server() as ours, stock_server() as stock, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        links = (f"{ours.url}/threshold?data=spam", stock.url)
        for device in DEVICES:
            print(
                f"{device.name}: {device.megabits} Mbit/s, {device.latency_ms} ms a round trip,"
                f" CPU throttled {device.slowdown}×"
            )
            results = [medians(browser, link, device) for link in links]
            for what, mine, theirs in zip(("numbers, s", "curves, s", "MB"), *results, strict=True):
                print(f"{what:<12} {mine:6.2f}, stock {theirs:6.2f}: {mine / theirs:.0%} of stock")


if __name__ == "__main__":
    main()
