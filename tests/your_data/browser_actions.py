"""Bringing data and moving on with it, as a visitor does."""

from playwright.sync_api import expect

from tests.browser.actions import wait_until_built


def upload(page, content, name="mine.csv"):
    buffer = content.encode() if isinstance(content, str) else content
    file = {"name": name, "mimeType": "text/csv", "buffer": buffer}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".read h2, .refusal").filter(has_text=name)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-own-data", "ready")
    # Streamlit takes the last run's elements away only when this one has ended.
    expect(page.locator('[data-stale="true"]')).to_have_count(0)


def _arrive(page, route):
    page.locator(f".st-key-page-{route}").wait_for()
    wait_until_built(page)


def move_to(page, route):
    """By the menu, which keeps the visit."""
    page.locator(f'.masthead a[href*="/{route}"]').first.dispatch_event("click")
    _arrive(page, route)


def explore(page, route):
    page.locator(f'.page-links a[href*="/{route}"]').click()
    _arrive(page, route)
