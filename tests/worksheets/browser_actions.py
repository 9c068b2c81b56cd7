"""What a student does on a worksheet."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.actions import wait_until_built


def question(page, name):
    return page.locator(f'[data-question="{name}"]')


def field(form, name=""):
    return form.locator(f'[data-field="{name}"]')


def press(scope, label):
    scope.get_by_role("button", name=label, exact=True).click()


def type_in(form, typed):
    """One text, or a text for each field."""
    for name, text in (typed if isinstance(typed, dict) else {"": typed}).items():
        field(form, name).fill(text)


def expect_verdict(form, verdict):
    expect(form).to_have_attribute("data-verdict", verdict)


def answer(page, name, typed, verdict):
    form = question(page, name)
    type_in(form, typed)
    page.keyboard.press("Enter")
    expect_verdict(form, verdict)
    return form


def click_roc(form, fpr, tpr):
    """Both axes run from -0.025 to 1.025."""
    overlay = form.locator(".overlay")
    box = overlay.bounding_box()
    x, y = (fpr + 0.025) / 1.05, 1 - (tpr + 0.025) / 1.05
    overlay.click(position={"x": x * box["width"], "y": y * box["height"]})


def expect_progress(scope, text):
    expect(scope.locator(".progress").first).to_have_text(text)


def download_hand_in(page, name):
    page.get_by_label("Your name").fill(name)
    with page.expect_download() as download:
        press(page, "Download hand-in")
    return Path(download.value.path()).read_bytes()


def load_file(page, content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "work.json", "mimeType": "application/json", "buffer": content}
    page.locator('.lab input[type="file"]').set_input_files(file)


def received_frames(page):
    """Reloads the page, and from then on gathers what the server sends, files aside."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda one: frames.append(one)))

    def record(route):
        reply = route.fetch()
        frames.append(reply.body())
        route.fulfill(response=reply)

    page.route("**/lab/api/**", record)
    page.reload()
    wait_until_built(page)
    return frames


def scroll_position(page):
    return page.evaluate("document.querySelector('.stMain').scrollTop")
