"""The static site against the app and against bare Pyodide, each with an empty cache.

Targets: on the slow phone, a quarter of the app's time and at most 200 kB; on loopback, the first
answer within 1.5 times the start of bare Pyodide; and a runtime of at most 10 MB.
"""

import gzip
import subprocess
import tarfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.first_paint import DEVICES, QUIET_MS, RUNS, slow_down
from evallab.site.runtime import PYODIDE
from tests.browser.file_host import FileHost
from tests.browser.first_visit import WATCH
from tests.browser.harness import Server, launch_chromium
from tests.site.exporting import PYTHON_MS, evallab

WATCH_STEP = """requestAnimationFrame(function look() {
  if (document.querySelector('.view-lesson button')) window.stepShown = performance.now();
  else requestAnimationFrame(look);
});"""
# Each link with what gives the moment at which it has shown.
LINKS = {
    "threshold?data=spam": "seen.curves && seen.numbers && Math.max(seen.curves, seen.numbers)",
    "learn?lesson=1": "window.stepShown",
}
BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.started = performance.now());
</script>"""
BARE_WORKER = """import { loadPyodide } from "./package/pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""


def shown(browser: Browser, link: str, moment: str) -> tuple[float, float, float]:
    """Seconds until it shows on the slow phone; kB until then; and kB with the late fonts."""
    with browser.new_page(viewport={"width": DEVICES[1].width, "height": 768}) as page:
        traffic = slow_down(page, DEVICES[1])
        page.add_init_script(WATCH + WATCH_STEP)
        page.goto(link, wait_until="commit")
        seconds = page.wait_for_function(moment, timeout=PYTHON_MS).json_value() / 1000
        traffic.wait_until_quiet(QUIET_MS)
        if page.workers:
            raise SystemExit(f"{link} has started Python.")
        return seconds, _kilobytes_before(page, seconds), traffic.bytes / 1000


def _kilobytes_before(page: Page, seconds: float) -> float:
    files = page.evaluate("performance.getEntries().map((entry) => entry.toJSON())")
    early = (file for file in files if 0 < file.get("responseEnd", 0) <= seconds * 1000)
    return float(sum(file["transferSize"] for file in early) / 1000)


def first_answer(page: Page, url: str) -> float:
    """From opening the sheet until an answer that is given at once has its verdict."""
    page.goto(f"{url}/worksheets.html?sheet=handout", wait_until="commit")
    form = page.locator('[data-question="a.precision"]')
    form.get_by_role("textbox").fill("7/10")
    page.keyboard.press("Enter")
    marked = "document.querySelector('[data-verdict=right]') && performance.now()"
    return float(page.wait_for_function(marked, timeout=PYTHON_MS).json_value() / 1000)


def bare_start(page: Page, url: str) -> float:
    page.goto(f"{url}/index.html", wait_until="commit")
    return float(page.wait_for_function("window.started", timeout=PYTHON_MS).json_value() / 1000)


def write_bare(folder: Path) -> None:
    folder.mkdir()
    command = ["npm", "pack", "--ignore-scripts", f"pyodide@{PYODIDE}"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    with tarfile.open(folder / f"pyodide-{PYODIDE}.tgz") as archive:
        archive.extractall(folder, filter="data")
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "worker.js").write_text(BARE_WORKER)


def in_new_page(browser: Browser, measure: Callable[[Page, str], float], url: str) -> float:
    with browser.new_page() as page:
        return measure(page, url)


def compare(browser: Browser, app: str, site: str, bare: str) -> None:
    for link, moment in LINKS.items():
        addresses = (f"{site}/{link.replace('?', '.html?')}", f"{app}/{link}")
        runs = [[shown(browser, each, moment) for each in addresses] for _ in range(RUNS)]
        ours, apps = ([*map(median, zip(*side, strict=True))] for side in zip(*runs, strict=True))
        print(
            f"{link}: {ours[0]:.2f} s, the app {apps[0]:.2f} s: {ours[0] / apps[0]:.0%}. "
            f"{ours[1]:.0f} kB until then, and {ours[2]:.0f} kB with the fonts.",
            flush=True,
        )
    pairs = [
        (in_new_page(browser, first_answer, site), in_new_page(browser, bare_start, bare))
        for _ in range(RUNS)
    ]
    answer, start = map(median, zip(*pairs, strict=True))
    print(f"The first answer: {answer:.2f} s, bare Pyodide {start:.2f} s: {answer / start:.2f}×")


def main() -> None:
    with TemporaryDirectory() as top:
        site, bare = Path(top, "site"), Path(top, "bare")
        began = time.perf_counter()
        if (made := evallab("site", site)).exit_code:
            raise SystemExit(made.output)
        print(f"The export took {time.perf_counter() - began:.1f} s.")
        for name, pattern in (("The runtime", "*/*"), ("evallab's Python", "evallab-*")):
            files = (path.read_bytes() for path in (site / "python").glob(pattern))
            print(f"{name}: {sum(len(gzip.compress(each)) for each in files) / 1e6:.2f} MB")
        write_bare(bare)
        with (
            Server() as app,
            FileHost(Path(top), like_github=True) as host,
            sync_playwright() as playwright,
        ):
            compare(launch_chromium(playwright), app.url, f"{host.url}/site", f"{host.url}/bare")


if __name__ == "__main__":
    main()
