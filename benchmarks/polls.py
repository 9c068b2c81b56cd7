"""300 phones answer within a second: are all counted, and how soon does the projector say so?"""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.posting import post
from tests.browser.harness import Server, launch_chromium

PHONES = 300
ROUNDS = 5
SENDING_SECONDS = 1
PAUSE_SECONDS = 2
LIMIT_SECONDS = 60
# In the page, so that the time is that of the projector and not of this script.
_NOTE_FULL_COUNT = """(all) => {
  const count = document.querySelector("[data-poll-count]");
  window.fullAt = 0;
  const note = () => { if (count.textContent === String(all)) window.fullAt ||= Date.now(); };
  new MutationObserver(note).observe(count, { characterData: true, subtree: true });
}"""


async def hall(port: int, code: str) -> tuple[float, float, float]:
    """When the first and the last answer were sent, and when the last was acknowledged."""
    news = json.loads(await post(port, "polls/phone", room=code, voter="0"))
    sent = []

    async def follow(phone: int) -> None:
        await asyncio.sleep(PAUSE_SECONDS * phone / PHONES)
        while True:
            await post(port, "polls/phone", room=code, voter=str(phone), seen=news["version"])
            await asyncio.sleep(PAUSE_SECONDS)

    async def answer(phone: int) -> float:
        await asyncio.sleep(PAUSE_SECONDS + 0.95 * SENDING_SECONDS * phone / PHONES)
        sent.append(time.time())
        body = {"poll": news["poll"]["id"], "answer": "7/20" if phone % 3 else "0.7"}
        await post(port, "polls/answer", room=code, voter=str(phone), **body)
        return time.time()

    following = [asyncio.create_task(follow(phone)) for phone in range(PHONES)]
    async with asyncio.timeout(LIMIT_SECONDS):
        acknowledged = await asyncio.gather(*map(answer, range(PHONES)))
    for task in following:
        task.cancel()
    return min(sent), max(sent), max(acknowledged)


def one_poll(projector: Page, port: int) -> tuple[float, ...]:
    projector.keyboard.press("b")
    projector.get_by_role("button", name="Close voting").wait_for()
    code = projector.locator("[data-poll-code]").inner_text()
    projector.evaluate(_NOTE_FULL_COUNT, PHONES)
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        first, last, acknowledged = thread.submit(asyncio.run, hall(port, code)).result()
    shown = projector.wait_for_function("window.fullAt").json_value() / 1000
    start = time.time()
    projector.keyboard.press("PageDown")
    projector.get_by_text("67% gave recall").wait_for()
    revealing = time.time() - start
    projector.get_by_role("button", name="Done").click()
    projector.keyboard.press("3")
    return last - first, acknowledged - first, shown - first, revealing


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        projector = launch_chromium(playwright).new_page()
        projector.goto(f"{server.url}/matrix?cover=precision&present=1")
        projector.locator(".roc-space .main-svg").first.wait_for()
        rounds = [one_poll(projector, server.port) for _ in range(ROUNDS)]
    names = ("all sent", "all acknowledged", "all on the projector", "the reveal alone")
    print(f"{PHONES} of {PHONES} counted in each of {ROUNDS} polls. From the first answer sent:")
    for name, seconds in zip(names, zip(*rounds, strict=True), strict=True):
        print(f"{name}: median {median(seconds):.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
