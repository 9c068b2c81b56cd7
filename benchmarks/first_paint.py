"""A first visit to the threshold page at 20 Mbit/s with an empty cache, against the stock build."""

from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.stock import stock_server
from tests.browser.harness import Server, launch_chromium

RUNS = 5
NETWORK = {"offline": False, "latency": 20, "downloadThroughput": 2.5e6, "uploadThroughput": 2.5e6}

WATCH = """
  window.seen = {};
  const note = (name, selector, count) => {
    if (document.querySelectorAll(selector).length >= count) seen[name] ??= performance.now();
  };
  new MutationObserver(() => {
    note('numbers', '[data-metric], [data-testid=stMetricValue]', 1);
    note('charts', '.scatterlayer:has(.trace)', 2);
  }).observe(document, {childList: true, subtree: true});
"""


def first_visit(browser: Browser, link: str) -> tuple[float, float, float]:
    """Milliseconds to the numbers and to both curves, and the megabytes received."""
    received = []
    with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
        page.on("websocket", lambda ws: ws.on("framereceived", lambda m: received.append(len(m))))
        network = page.context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda e: received.append(e["encodedDataLength"]))
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", NETWORK)
        page.add_init_script(WATCH)
        page.goto(link, wait_until="commit")
        seen = page.wait_for_function("seen.charts && seen", timeout=90_000).json_value()
        page.wait_for_timeout(500)
    return seen["numbers"], seen["charts"], sum(received) / 1e6


def main() -> None:
    with Server() as ours, stock_server() as stock, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        results = []
        for link in (f"{ours.url}/threshold?data=spam", stock.url):
            first_visit(browser, link)  # the browser is cold, but the server is not
            runs = [first_visit(browser, link) for _ in range(RUNS)]
            results.append([median(column) for column in zip(*runs, strict=True)])
    for what, mine, theirs in zip(("numbers, ms", "curves, ms", "MB"), *results, strict=True):
        print(f"{what:<12} {mine:8.1f}, stock {theirs:8.1f}: {mine / theirs:.0%} of stock")


if __name__ == "__main__":
    main()
