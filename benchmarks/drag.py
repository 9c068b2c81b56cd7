"""What one move of the threshold costs, against the stock build, and how smooth a slow phone is."""

from itertools import product
from statistics import median

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks.stock import stock_server
from tests.browser.harness import Server, launch_chromium

DRAG_SECONDS = 4
STOCK_RELEASES = 7
# The most items, and the most dots.
HARDEST = ("threshold?data=simulated&size=1000000", "threshold?data=breast-cancer")
DRAGS = (
    *product(HARDEST, ["Threshold"], (390, 1366)),
    ("threshold?data=simulated", "Separation", 390),
    (HARDEST[0], "Separation", 390),
    ("base-rates", "Prevalence", 390),
    ("", "Threshold", 390),
)
# What this machine manages with next to nothing to do.
BARE_SLIDER = """<div role="slider" aria-label="Threshold" style="height: 9em; touch-action: none"
  onpointermove="this.textContent = event.clientX"></div>"""

# A move's cost is its handler, plus the style, layout and paint of the frame that shows it.
WATCH_OURS = """() => {
  window.costs = []; window.changes = 0;
  const slider = document.querySelector('[role=slider]');
  let start, last;
  addEventListener('pointermove', () => { start = performance.now(); }, true);
  addEventListener('pointermove', () => {
    const handler = performance.now() - start;
    requestAnimationFrame(() => {
      const frame = performance.now(), painted = new MessageChannel();
      painted.port1.onmessage = () => costs.push(handler + performance.now() - frame);
      painted.port2.postMessage(0);
      changes += slider.ariaValueNow !== last;
      last = slider.ariaValueNow;
    });
  });
}"""
WATCH_FRAMES = """() => {
  window.gaps = [];
  let last;
  requestAnimationFrame(function tick(now) {
    if (last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(tick);
  });
}"""
# From the release until the last of the three charts has been drawn again.
WATCH_STOCK = """() => {
  window.cost = null;
  let start;
  addEventListener('pointerup', () => { start = performance.now(); }, {capture: true, once: true});
  const marks = () => [...document.querySelectorAll('.js-plotly-plot')].map((plot) =>
    plot.querySelector('.shapelayer path, .scatterlayer .point')?.outerHTML);
  const before = marks();
  requestAnimationFrame(function look() {
    const moved = marks().filter((mark, i) => mark && mark !== before[i]);
    if (moved.length === before.length) cost = performance.now() - start;
    else requestAnimationFrame(look);
  });
}"""


def open_page(browser: Browser, link: str, width: int = 1366) -> Page:
    page = browser.new_page(viewport={"width": width, "height": 768})
    page.goto(link)
    page.locator(".view-start .strip, .main-svg:has(.trace)").first.wait_for(timeout=120_000)
    page.wait_for_timeout(3000)
    return page


def _place(track: Locator) -> tuple[float, float, float]:
    box = track.bounding_box()
    assert box is not None
    return box["x"], box["y"] + box["height"] / 2, box["width"]


def drag(page: Page, track: Locator, slowdown: int = 1, seconds: float = DRAG_SECONDS) -> None:
    """Chromium moves the finger by itself: Playwright's mouse has a cost of its own."""
    left, y, width = _place(track)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    start = {"x": left + 0.95 * width, "y": y, "gestureSourceType": "touch"}
    way = {"xDistance": -0.9 * width, "speed": round(width / seconds)}
    devtools.send("Input.synthesizeScrollGesture", {**start, **way})


def our_update(browser: Browser, link: str) -> tuple[float, int, int]:
    """The median milliseconds of a move, the moves that were painted, and all moves."""
    with open_page(browser, link) as page:
        page.evaluate(WATCH_OURS)
        drag(page, page.get_by_role("slider", name="Threshold"))
        costs = page.evaluate("costs")
        return median(costs), page.evaluate("changes"), len(costs)


def stock_update(browser: Browser, link: str) -> float:
    costs = []
    with open_page(browser, link) as page:
        left, y, width = _place(page.get_by_test_id("stSlider").get_by_role("group"))
        for share in (0.2 + 0.08 * release for release in range(STOCK_RELEASES)):
            page.evaluate(WATCH_STOCK)
            page.mouse.click(left + share * width, y)
            costs.append(page.wait_for_function("cost", timeout=60_000).json_value())
            page.wait_for_timeout(500)
    return float(median(costs))


def frame_rate(page: Page, slowdown: int, slider: str = "Threshold") -> float:
    """Frames a second, during a drag."""
    page.evaluate(WATCH_FRAMES)
    drag(page, page.get_by_role("slider", name=slider), slowdown)
    gaps: list[float] = page.evaluate("gaps")
    return 1000 * len(gaps) / sum(gaps)


def report_frame_rates(browser: Browser, url: str) -> None:
    with browser.new_page() as page:
        page.set_content(BARE_SLIDER)
        bare = frame_rate(page, 4)
    print(f"one bare number, CPU 1/4: {bare:.0f} frames a second")
    for (link, slider, width), slowdown in product(DRAGS, (1, 4)):
        with open_page(browser, f"{url}/{link}", width) as page:
            rate = frame_rate(page, slowdown, slider)
        print(f"{slider} on /{link}, {width} px, CPU 1/{slowdown}: {rate:.0f}, {rate / bare:.0%}")


def main() -> None:
    with Server() as ours, stock_server() as stock, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for size in (1000, 1_000_000):
            link = f"{ours.url}/threshold?data=simulated&size={size}"
            cost, painted, moves = our_update(browser, link)
            baseline = stock_update(browser, f"{stock.url}/?size={size}")
            print(
                f"{size:>9,} items: {cost:.1f} ms a move, {painted} of {moves} painted; "
                f"stock {baseline:.0f} ms a release; 1/{baseline / cost:.0f} of stock"
            )
        report_frame_rates(browser, ours.url)


if __name__ == "__main__":
    main()
