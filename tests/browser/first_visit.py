"""Watches what a page loads and when it shows what, for the tests and the benchmarks."""

from typing import Any

from playwright.sync_api import Page

# Notes the first frame with numbers, and the first with two charts that each have labelled axes
# and a curve: a line of more than two points, which chance is not. It looks just before the paint,
# when every other ResizeObserver has had its turn, since a new one is the last to be called.
WATCH = """
  window.seen = {};
  const hasCurve = (layer) =>
    layer.closest('.main-svg').querySelector('.xtick text') &&
    [...layer.querySelectorAll('.js-line')].some(
      (line) => line.getAttribute('d').match(/[MLHV]/g).length > 2 && line.getBBox().width > 50,
    );
  const look = () => {
    const now = performance.now();
    if (document.querySelector('[data-metric], [data-testid=stMetricValue]')) seen.numbers ??= now;
    const charts = [...document.querySelectorAll('.scatterlayer')];
    if (charts.filter(hasCurve).length >= 2) seen.curves ??= now;
  };
  requestAnimationFrame(function eachFrame() {
    const beforePaint = new ResizeObserver(() => {
      beforePaint.disconnect();
      look();
    });
    beforePaint.observe(document.documentElement);
    if (!(seen.numbers && seen.curves)) requestAnimationFrame(eachFrame);
  });
"""


class Traffic:
    """All that a page receives from now on, as it crosses the wire."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.bytes = 0
        self.addresses: list[str] = []
        self._open: set[str] = set()
        self.session = page.context.new_cdp_session(page)
        self.session.on("Network.requestWillBeSent", self._began)
        self.session.on("Network.loadingFinished", self._ended)
        self.session.on("Network.loadingFailed", self._ended)
        self.session.send("Network.enable")
        page.on("websocket", lambda socket: socket.on("framereceived", self._framed))

    def _began(self, event: dict[str, Any]) -> None:
        self.addresses.append(event["request"]["url"])
        self._open.add(event["requestId"])

    def _ended(self, event: dict[str, Any]) -> None:
        self.bytes += event.get("encodedDataLength", 0)
        self._open.discard(event["requestId"])

    def _framed(self, message: str | bytes) -> None:
        self.bytes += len(message)

    def wait_until_quiet(self, milliseconds: int) -> None:
        """Until nothing is on its way, and nothing has been asked for in that long."""
        asked = -1
        while self._open or asked != len(self.addresses):
            asked = len(self.addresses)
            self.page.wait_for_timeout(milliseconds)
